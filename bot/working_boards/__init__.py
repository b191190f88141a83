"""The rows of a game that a member plays elsewhere."""
