"""Errors whose message is written for the person who will read it."""

from collections.abc import Sequence


class Refusal(Exception):
    """A request that can't be met. Nothing has changed, and the message says why."""


def quote(typed: str) -> str:
    """Return typed text as a short code span, in which markdown and mentions stay text."""
    text = "".join(each if each.isprintable() else "�" for each in " ".join(typed.replace("`", "'").split()))
    return f"`{text[:24]}…`" if len(text) > 25 else f"`{text or ' '}`"


def listing(items: Sequence[str]) -> str:
    """Join items as in `D, F and K`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
