"""Small pieces of text that many screens share."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from bot.language import tr
from bot.members.rules import Palette
from bot.wordle.judge import MEANING
from solver import Turn, WordSet

_SQUARES = {
    Palette.STANDARD: str.maketrans("gyb", "🟩🟨⬛"),
    Palette.CONTRAST: str.maketrans("gyb", "🟧🟦⬛"),
}
_MARKDOWN = re.compile(r"([\\*_~`|>#\[\]()<:-])")
_CHANGES_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")


def squares(feedback: str, palette: Palette) -> str:
    """Write a feedback as coloured squares."""
    return feedback.translate(_SQUARES[palette])


def turn_line(turn: Turn, palette: Palette) -> str:
    """Write a turn as its squares and its word."""
    return f"{squares(turn.feedback, palette)} `{turn.guess.upper()}`"


def spoken(turn: Turn) -> str:
    """A turn for a screen reader: `CRANE: absent, elsewhere, absent, absent, right.`"""
    return labelled(turn.guess.upper(), ", ".join(tr(MEANING[colour]) for colour in turn.feedback)) + "."


def word_label(word_set: WordSet) -> str:
    """Write the label of a form's field for a guess, such as `A word of 5 letters`."""
    return tr("A word of {length} letters", length=word_set.length)


def score_text(score: int | None, hard: bool = False) -> str:
    """Write a score as a share does, such as `3/6` or `X/6*`."""
    star = "\\*" if hard else ""
    return f"{score or 'X'}/6{star}"


def escape(name: str) -> str:
    """A name as plain text: no markdown, link, emoji code or mention."""
    name = _CHANGES_DIRECTION.sub("", name)  # or the rest of the line would be reversed
    return _MARKDOWN.sub(r"\\\1", " ".join(name.split())).replace("@", "@\u200b")


def name_text(player: int, name: str) -> str:
    """Write a player's name, or a mention if only their id is known.

    The mention shows their name and pings nobody.
    """
    return escape(name) if name else f"<@{player}>"


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """A code block of columns, all but the first `left` right-aligned. A phone shows about 28 characters."""
    return lines("```", *aligned(rows, left), "```")


def aligned(rows: Sequence[Sequence[str]], left: int, gap: str = " ") -> list[str]:
    """Write rows as lines, padded to their columns' widths, with the first `left` cells flush left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        """Return a cell at its column's width."""
        return cell.ljust(widths[index]) if index < left else cell.rjust(widths[index])

    return [gap.join(padded(index, cell) for index, cell in enumerate(row)).rstrip() for row in rows]


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    found = []
    for part in parts:
        if isinstance(part, str):
            found.append(part)
        elif part:
            found.extend(part)
    return "\n".join(line for line in found if line)


def dotted(*parts: str | None) -> str:
    """Join the parts that aren't empty with dots, as in `Daily · 25 Dec · hard`."""
    return " · ".join(part for part in parts if part)


def labelled(label: str, text: str) -> str:
    """Put a label before a text, with the language's own colon, as in `Queens: 1:12`."""
    # Translators: only the colon and its spaces are yours.
    return tr("{label}: {text}", label=label, text=text)


def countdown(moment: datetime) -> str:
    """Write a moment so that Discord counts down to it, as in `in 4 minutes`."""
    return f"<t:{int(moment.timestamp())}:R>"
