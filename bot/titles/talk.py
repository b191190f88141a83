"""Tell a share from talk about a score, such as `did Ada get Wordle 2,015 2/6?`.

A score without its grid counts only in a message of nothing but scores, beside another game's grid, or with
its game's own words, link or emoji.
"""

import re
from collections.abc import Sequence

from bot.titles.grids import has_cells, has_letters, looks_like_a_grid
from bot.titles.links import ORNAMENT, own_link
from bot.titles.splitter import Piece, tidied
from bot.titles.title import Contradiction, Scorecard

_SIGN_OF_TALK = re.compile(r"""[@?¿？؟⁉❓❔"'“”„‘’‚«»‹›「」『』]|<#""")


def without_talk(text: str, pieces: Sequence[Piece]) -> list[Piece]:
    """Keep the pieces of a message that are shares, and drop those that only talk about a score."""
    unmarked = {piece for piece in pieces if _lacks_grid(piece) and _end_of_marks(piece) is None}
    if not unmarked or _is_only_scores(text, pieces):
        return list(pieces)
    with_grid = {piece.title for piece in pieces if _shows_grid(piece)}
    if not with_grid and has_cells(tidied(text)):  # of a game that has no title here
        return list(pieces)
    return [piece for piece in pieces if piece not in unmarked or with_grid - {piece.title}]


def is_bare(piece: Piece, scorecard: Scorecard) -> bool:
    """Whether a share is less than its game gives: it lacks the grid, or in a game without one the link."""
    if scorecard.shows_grid or piece.title.has_grid:
        return not scorecard.shows_grid
    return not (looks_like_a_grid(piece.body) or own_link(piece.title.name, piece.header[0] + piece.body))


def _lacks_grid(piece: Piece) -> bool:
    """Whether it gives a score, true or not, and no grid."""
    try:
        scorecard = piece.title.scorecard(piece.header, piece.body)
    except Contradiction:
        return not looks_like_a_grid(piece.body)
    return scorecard is not None and not scorecard.shows_grid


def _shows_grid(piece: Piece) -> bool:
    """Return whether a piece of a message has a grid, even a faulty one."""
    try:
        scorecard = piece.title.scorecard(piece.header, piece.body)
    except Contradiction:
        return looks_like_a_grid(piece.body)
    return scorecard is not None and scorecard.shows_grid


def _end_of_marks(piece: Piece) -> int | None:
    """Where in the message the game's own words, link or emoji end, if the piece has any."""
    text = piece.header[0] + piece.body
    if piece.title.is_found_by_name:  # its reader has already found the game's wording
        return piece.end + len(piece.body)
    marks = [own_link(piece.title.name, text)]
    if piece.title.hallmark:
        marks += re.finditer(piece.title.hallmark, text, re.I)
    ends = [max(mark.end() - len(piece.header[0]), 0) for mark in marks if mark]
    return piece.end + max(ends) if ends else None


def _is_only_scores(text: str, pieces: Sequence[Piece]) -> bool:
    """Return whether a message holds scores and no talk.

    Talk has a word, a mention, a quotation mark or a question mark. Links and emoji are no talk.
    """
    rest = list(tidied(text))
    for piece in pieces:
        end = _end_of_marks(piece) or piece.end
        rest[piece.start : end] = " " * (end - piece.start)
    said = ORNAMENT.sub(" ", "".join(rest))
    return not (has_letters(said) or _SIGN_OF_TALK.search(said))
