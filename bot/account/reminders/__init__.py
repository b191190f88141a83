"""The daily DM that a member can ask for."""
