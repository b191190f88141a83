"""The review of one finished game."""
