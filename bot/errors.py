"""Errors whose message is written for the person who will read it."""


class Refusal(Exception):
    """A request that can't be met. Nothing has changed, and the message says why."""


def quote(typed: str) -> str:
    """Return typed text as a short code span, in which markdown and mentions stay text."""
    text = "".join(each if each.isprintable() else "�" for each in " ".join(typed.replace("`", "'").split()))
    return f"`{text[:24]}…`" if len(text) > 25 else f"`{text or ' '}`"
