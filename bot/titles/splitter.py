"""Split a message into shares, by their headers.

Every repetition in a header is bounded or possessive, and each stretch of text is scanned a fixed number of
times, so reading takes linear time.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import emoji

from bot.titles.squares import normalise
from bot.titles.title import Header, Title
from bot.titles.wordle import with_squares

_QUOTED = "\x1f"  # stands for a quote mark, and counts as a space
_QUOTE_MARK = re.compile(r"^[ \t]*+>++", re.M)
_QUOTED_REST = re.compile(r"^>>> .*", re.M | re.S)
_BLANKED = str.maketrans("*_|~`\\", " " * 6)
_LONGEST_BODY = 2000
_LOOK_BACK = 120


@dataclass(frozen=True)
class Piece:
    """One title's header, with the text around it."""

    title: Title
    header: Header
    before: str  # back to the previous header at most
    body: str  # up to the next header
    is_first: bool
    is_quoted: bool


def split(text: str, titles: Sequence[Title]) -> Iterator[Piece]:
    """Where two headers overlap, the title that is listed first has it."""
    if not re.search(r"\d", text):
        return
    text = _tidied(text)
    plain = without_markdown(text)
    claimed, headers = bytearray(len(text)), []
    for title in titles:
        for header in title.pattern.finditer(text if title.markdown else plain):
            if not any(claimed[header.start() : header.end()]):
                claimed[header.start() : header.end()] = b"\1" * len(header[0])
                headers.append((title, header))
    headers.sort(key=lambda found: found[1].start())
    edges = [0, *(edge for _, header in headers for edge in header.span()), len(text)]
    for index, (title, header) in enumerate(headers):
        previous_end, start, end, next_start = edges[2 * index : 2 * index + 4]
        line = text[max(0, start - _LOOK_BACK) : start].rpartition("\n")[2]
        yield Piece(
            title,
            header,
            before=plain[max(previous_end, start - _LOOK_BACK) : start],
            body=header.string[end : min(next_start, end + _LONGEST_BODY)],
            is_first=index == 0,
            is_quoted=line.startswith(_QUOTED),
        )


def without_markdown(text: str) -> str:
    """Every character keeps its place."""
    return text.translate(_BLANKED)


def _tidied(text: str) -> str:
    text = normalise(emoji.emojize(with_squares(normalise(text)), language="alias"))
    text = _QUOTED_REST.sub(lambda rest: rest[0].replace("\n", "\n>"), text)
    return _QUOTE_MARK.sub(_QUOTED, text)
