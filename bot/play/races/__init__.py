"""Rounds in which everyone plays one word at once."""
