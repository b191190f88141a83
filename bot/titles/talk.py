"""Tell a share from talk about a score, such as `did Ada get Wordle 2,015 2/6?`.

A share that shows its grid counts wherever it stands. A score without its grid has to stand alone on its
line, and a game that has no grid has to start its line. A slash command puts a whole paste on one line, so
other shares may stand on that line too.
"""

import re
from collections.abc import Sequence

from bot.titles.grids import CELL, has_letters, looks_like_a_grid
from bot.titles.splitter import Piece
from bot.titles.title import Contradiction

_DOMAIN = r"(?<![\w.-])(?:[a-z0-9-]{1,40}+\.){1,3}(?:com|net|org|io|app|gg|me|in|at|fr|nl|wtf|earth|ooo)"
_LINK = rf"https?://\S*+|{_DOMAIN}(?![a-z0-9])(?:/\S*+)?"
# By now, a custom emoji that is named like a standard one has that emoji in place of its name.
_CUSTOM_EMOJI = r"<a?(?::\w{1,32}:|[^\w\s@#<>]{1,10})\d{1,20}>|:\w{2,32}:"
ORNAMENT = re.compile(f"{_LINK}|{_CUSTOM_EMOJI}", re.I)
_SIGN_OF_TALK = re.compile(r"""[@?¿？؟⁉❓❔"'“”„‘’‚«»‹›「」『』]|<#""")
_QUESTION = re.compile(r"[\W_]*?[?？؟⁉❓❔]")  # before any word
_END_OF_SHARE = re.compile(f"{_LINK}|{CELL}", re.I)
_SIGN_OF_PASTE = re.compile(rf"{_LINK}|[\u2190-\u2bff\U0001f000-\U0001faff]", re.I)


def without_talk(pieces: Sequence[Piece]) -> list[Piece]:
    """Keep the pieces that are shares, and drop those that only talk about a score."""
    return [piece for line in _lines(pieces) for piece in _shares_on(line)]


def _lines(pieces: Sequence[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for piece in pieces:
        if piece.starts_line:
            lines.append([])
        lines[-1].append(piece)
    return lines


def _shares_on(line: Sequence[Piece]) -> list[Piece]:
    """Talk spreads along a line in both directions, as far as the nearest grid."""
    talk: set[Piece] = set()
    follows_talk = False
    for piece in line:
        starts_well = not follows_talk and _has_clear_lead(piece)
        if not starts_well and not _shows_grid(piece):
            talk.add(piece)
        follows_talk = piece in talk

    is_clear_after = not _is_chat(line[-1].tail)
    for piece in reversed(line):
        if not _ends_well(piece, is_clear_after) and not _shows_grid(piece):
            talk.add(piece)
        is_clear_after = piece not in talk and not _is_chat(piece.lead)
    return [piece for piece in line if piece not in talk]


def _has_clear_lead(piece: Piece) -> bool:
    """After another header, the lead is the rest of that share, which may have words of its own."""
    if not _is_chat(piece.lead):
        return True
    if piece.starts_line:
        return False
    if piece.title.has_grid:
        after_the_share = _END_OF_SHARE.split(piece.lead)[-1]
        return not _is_chat(after_the_share)
    return bool(_SIGN_OF_PASTE.search(piece.lead))


def _ends_well(piece: Piece, is_clear_after: bool) -> bool:
    """The games that have no grid put words after their score, but never a question mark first."""
    if piece.title.has_grid:
        return is_clear_after
    return not _QUESTION.match(piece.tail)


def _is_chat(text: str) -> bool:
    """Whether it has words, a mention, a quotation mark or a question mark. Links and emoji have none."""
    bare = ORNAMENT.sub(" ", text)
    return has_letters(bare) or bool(_SIGN_OF_TALK.search(bare))


def _shows_grid(piece: Piece) -> bool:
    if not piece.title.has_grid:
        return False
    try:
        scorecard = piece.title.scorecard(piece.header, piece.body)
    except Contradiction:
        return looks_like_a_grid(piece.body)
    return scorecard is not None and scorecard.shows_grid
