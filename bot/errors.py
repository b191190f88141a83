"""Errors whose message is written for the person who will read it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver import WordSet


class Refusal(Exception):
    """A request that can't be met. Nothing has changed, and the message says why."""

    def __init__(self, message: str, word_set: "WordSet | None" = None) -> None:
        super().__init__(message)
        self.word_set = word_set  # of the guesses that it names, which are masked by that set's list


def quote(typed: str) -> str:
    """Return typed text as a short code span, in which markdown and mentions stay text."""
    text = "".join(each if each.isprintable() else "�" for each in " ".join(typed.replace("`", "'").split()))
    return f"`{text[:24]}…`" if len(text) > 25 else f"`{text or ' '}`"
