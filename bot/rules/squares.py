"""Emoji squares. They are declared in `bot.titles`, and released under these names."""

from bot.titles.squares import ANY_SQUARE, MARKS, normalise

__all__ = ["ANY_SQUARE", "MARKS", "normalise"]
