"""Play on several boards at once."""
