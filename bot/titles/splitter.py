"""Split a message into shares, by their headers.

Every repetition in a header is bounded or possessive, and each stretch of text is scanned a fixed number of
times, so reading takes linear time.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import emoji

from bot.titles.grids import has_letters
from bot.titles.squares import normalise
from bot.titles.title import Header, Title
from bot.titles.wordle import with_squares

_QUOTED = "\x1f"  # stands for a quote mark, and counts as a space
_QUOTE_MARK = re.compile(r"^[ \t]*+>++(?![_.]?<|:)", re.M)  # but not the faces >_< and >:(
_FENCE = "```"
_QUOTED_REST = re.compile(r"^[ \t]*+>>> .*", re.M | re.S)
_ARCHIVE = re.compile(r"archive\W{1,3}(?:\w{1,12}\W{1,3}){2}\d{1,4}\W*+\Z", re.I)
_BLANKED = str.maketrans("*_|~`\\", " " * 6)
_LONGEST_BODY = 2000
_LOOK_BACK = 120
_LONGEST_NAMED_BODY = 1000
_MOST_NAMINGS = 8  # of one game, that are looked at in a message
_NUMBER_FOLLOWS = re.compile(r"[^\w\n]{0,4}(?:day )?\d", re.I)


@dataclass(frozen=True, eq=False)
class Piece:
    """One title's header, with the text around it."""

    title: Title
    header: Header
    before: str  # back to the previous header at most
    body: str  # up to the next header
    start: int  # in the tidied message, with what its game prints before the header
    end: int  # of its header there
    is_first: bool
    is_quoted: bool  # by a quote mark, or in a code block

    @property
    def is_archive(self) -> bool:
        """Whether the share is of an old puzzle, played from the game's archive."""
        return bool(_ARCHIVE.search(self.before))


def split(text: str, titles: Sequence[Title]) -> Iterator[Piece]:
    """Split a message into a piece for each header. Of two that overlap, the title listed first wins."""
    if not re.search(r"\d", text):
        return
    text = tidied(text)
    plain = without_markdown(text)
    found = _headers(text, plain, titles)
    previous_end = 0
    is_quoted = False
    fences = 0
    for index, (title, header) in enumerate(found):
        start, end = header.span()
        is_last = index == len(found) - 1
        next_start = len(text) if is_last else found[index + 1][1].start()
        _, line_break, lead = text[previous_end:start].rpartition("\n")
        if index == 0 or line_break:
            is_quoted = lead.startswith(_QUOTED)
        fences += text.count(_FENCE, previous_end, start)
        before = plain[max(previous_end, start - _LOOK_BACK) : start]
        archive = _ARCHIVE.search(before)
        yield Piece(
            title,
            header,
            before=before,
            body=header.string[end : min(next_start, end + _LONGEST_BODY)],
            start=start - len(archive[0]) if archive else start,
            end=end,
            is_first=index == 0,
            is_quoted=is_quoted or fences % 2 == 1,
        )
        previous_end = end


def split_by_name(text: str, titles: Sequence[Title], others: Sequence[Piece]) -> Iterator[Piece]:
    """Yield each place that names one of these titles, in the text that `split`'s headers leave free.

    A name may be any word, so it never cuts another game's share short.
    """
    if not titles:
        return
    text = tidied(text)
    plain = without_markdown(text)
    starts = [0, *(piece.end for piece in others)]
    ends = [*(piece.start for piece in others), len(plain)]
    stretches = list(zip(starts, ends, strict=True))
    namings = {title: _namings(plain, title.pattern, stretches) for title in titles}
    for title, headers in namings.items():
        rivals = [header for other in titles if other is not title for header in namings[other]]
        for header in headers:
            before = plain[max(header.pos, header.start() - _LOOK_BACK) : header.start()]
            body = _named_body(header, headers, rivals)
            lead = _lead(header)
            yield Piece(
                title,
                header,
                before,
                body,
                start=max(header.pos, header.start() - len(lead)),
                end=header.end(),
                is_first=header.pos == 0,
                is_quoted=lead.startswith(_QUOTED) or text.count(_FENCE, 0, header.start()) % 2 == 1,
            )


def named_in(plain: str, name: re.Pattern[str]) -> list[tuple[Header, str]]:
    """Return each place that has the name, with its body, as `split_by_name` would find them."""
    headers = _namings(plain, name, [(0, len(plain))])
    return [(header, _named_body(header, headers, ())) for header in headers]


def _namings(plain: str, name: re.Pattern[str], stretches: Sequence[tuple[int, int]]) -> list[Header]:
    """Return the first few matches of a title's name within the stretches of text."""
    found = [header for start, end in stretches for header in name.finditer(plain, start, end)]
    return found[:_MOST_NAMINGS]


def _named_body(header: Header, own: Sequence[Header], rivals: Sequence[Header]) -> str:
    """Return the text from a title's name up to the next share.

    Not every name begins one: a game's name also recurs within its share, in links and hashtags.
    """
    numbered = [each for each in (*own, *rivals) if _NUMBER_FOLLOWS.match(each.string, each.end())]
    starting_lines = [each for each in rivals if not has_letters(_lead(each))]
    later = [each.start() for each in (*numbered, *starting_lines) if each.start() >= header.end()]
    end = min(header.endpos, header.end() + _LONGEST_NAMED_BODY, *later)
    return header.string[header.end() : end]


def _lead(header: Header) -> str:
    """Return the text before a header on its line."""
    line_start = header.string.rfind("\n", 0, header.start()) + 1
    return header.string[line_start : header.start()]


def _headers(text: str, plain: str, titles: Sequence[Title]) -> list[tuple[Title, Header]]:
    """Find each title's headers in a message, in the order of the text."""
    claimed = bytearray(len(text))
    found = []
    for title in titles:
        for header in title.pattern.finditer(text if title.markdown else plain):
            start, end = header.span()
            if not any(claimed[start:end]):
                claimed[start:end] = b"\1" * (end - start)
                found.append((title, header))
    return sorted(found, key=lambda each: each[1].start())


def without_markdown(text: str) -> str:
    """Blank the markdown in a text, so that every other character keeps its place."""
    return text.translate(_BLANKED)


def plain_text(text: str) -> str:
    """Return a message's text as a reader sees it, but without its quote marks."""
    return without_markdown(tidied(text)).replace(_QUOTED, "")


def tidied(text: str) -> str:
    """Return a message's text with one spelling for each emoji and quote mark."""
    text = with_squares(normalise(text))
    text = emoji.emojize(text, language="alias")
    text = normalise(text)  # the new emoji may have brought variation selectors
    text = _QUOTED_REST.sub(lambda rest: rest[0].replace("\n", "\n>"), text)
    return _QUOTE_MARK.sub(_QUOTED, text)
