"""Small pieces of text that many screens share."""

import re
from collections.abc import Iterable, Sequence

from bot.rules.errors import listing as listing
from bot.rules.judge import MEANING
from bot.rules.players import Palette
from solver import Turn

_SQUARES = {
    Palette.STANDARD: str.maketrans("gyb", "🟩🟨⬛"),
    Palette.CONTRAST: str.maketrans("gyb", "🟧🟦⬛"),
}
_MARKDOWN = re.compile(r"([\\*_~`|>#\[\]()<:-])")


def squares(feedback: str, palette: Palette) -> str:
    return feedback.translate(_SQUARES[palette])


def turn_line(turn: Turn, palette: Palette) -> str:
    return f"{squares(turn.feedback, palette)} `{turn.guess.upper()}`"


def spoken(turn: Turn) -> str:
    """A turn for a screen reader: `CRANE: absent, elsewhere, absent, absent, right.`"""
    return f"{turn.guess.upper()}: {', '.join(MEANING[mark] for mark in turn.feedback)}."


def score_text(score: int | None, hard: bool = False) -> str:
    star = "\\*" if hard else ""
    return f"{score or 'X'}/6{star}"


def escape(name: str) -> str:
    """A name as plain text: no markdown, link, emoji code or mention."""
    return _MARKDOWN.sub(r"\\\1", " ".join(name.split())).replace("@", "@\u200b")


def name_text(player: int, name: str) -> str:
    """Someone known only by id is mentioned, which shows their name and pings nobody."""
    return escape(name) if name else f"<@{player}>"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Rounded, but never to a certainty that isn't one."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """A code block of columns, all but the first `left` right-aligned. A phone shows about 28 characters."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    body = (
        " ".join(
            cell.ljust(width) if index < left else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )
    return lines("```", *body, "```")


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    groups = ([part] if isinstance(part, str) else part for part in parts if part)
    return "\n".join(line for group in groups for line in group if line)


def dotted(*parts: str | None) -> str:
    """`Daily · 25 Dec · hard`, leaving out the empty parts."""
    return " · ".join(part for part in parts if part)
