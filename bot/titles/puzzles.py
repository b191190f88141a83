"""Games of words, numbers, films, songs and prices."""

import re
from dataclasses import replace
from datetime import date

from bot.language import tr_count, translatable
from bot.titles.calendars import Stretch
from bot.titles.families import (
    a_date,
    guesses_in,
    guessing,
    limited,
    number_or_loss,
    place_of,
    rows_of,
    symbols,
    whole_number,
)
from bot.titles.grids import in_rows
from bot.titles.title import Contradiction, Header, Reader, Scorecard, Title, Unit

_FRAMES = 6
_NERDLE_COLOURS = {"🟩": "g", "🟪": "y", "⬛": "b", "⬜": "b"}
_NERDLE = r"(?<!mini\s)(?<!micro\s)(?<!speed\s)(?<!maxi\s)(?<!midi\s)(?<!instant\s)nerdlegame NUMBER"
_CONTEXTO = (
    r"I played (?:https?://)?contexto\.me/? (?:(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})|NUMBER) "
    r"(?:and got it|(?P<gave_up>but I gave up)) in (?P<guesses>\d{1,5}) guess(?:es)?"
    r"(?: and (?P<hints>\d{1,4}) (?:hint|tip)s?)?"
)
_SEMANTLE_END = re.compile(r"\s{0,9}(?:(✅|in)|❌)\s{0,3}(\d[\d,]{0,6})\s(?:guess|attempt)", re.I)
_SEMANTLE_HINTS = re.compile(r"(?:💡|guess(?:es)? with)\s{0,3}[1-9]\d{0,3}\shint", re.I)


def _waffle(header: Header, body: str) -> Scorecard:
    """Read a Waffle share, and check its stars against its grid."""
    stars = number_or_loss(header["stars"])
    cells = symbols(body, "🟩🟨⬜⬛⭐", least=25)[:25]
    if cells and cells.count("⭐") != (stars or 0):
        raise Contradiction(
            translatable("{share} says {score}, but the grid has {stars}."),
            score=f"{header['stars']}/5",
            stars=tr_count("{count} star", "{count} stars", cells.count("⭐")),
        )
    return Scorecard(stars, in_rows(cells, 5))


def _framed(header: Header, body: str) -> Scorecard | None:
    """Read a Framed share, whose score is the place of its green square."""
    cells = symbols(body, "🟥🟩⬛⬜", least=_FRAMES)[:_FRAMES]
    if not cells:
        return None
    if not re.fullmatch("🟥*(🟩[⬛⬜]*)?", cells):
        raise Contradiction(translatable("{share} has squares in an order that no game gives."))
    return Scorecard(place_of("🟩", cells), (cells,))


def _bandle(header: Header, body: str) -> Scorecard:
    """Read a Bandle share, and check its score against its squares."""
    score = guesses_in(header)
    steps = int(header["out_of"])
    cells = symbols(body, "🟥🟨🟩⬛⬜", least=steps)[:steps]
    if not cells:
        return Scorecard(score)
    if place_of("🟩", cells) != score:
        raise Contradiction(
            translatable("{share} says {score}, but its squares don't."), score=f"{score or 'X'}/{steps}"
        )
    return Scorecard(score, (cells,))


def _contexto(header: Header, body: str) -> Scorecard:
    """Read a Contexto share, and check its guesses against its counts by colour."""
    guesses = int(header["guesses"])
    hints = int(header["hints"] or 0)
    counts = re.findall(r"[🟩🟨🟥]\s(\d{1,5})", body)[:3]
    if counts and sum(map(int, counts)) != guesses + hints:
        raise Contradiction(
            translatable("{share} says {guesses}, but its counts add up to {total}."),
            guesses=tr_count("{count} guess", "{count} guesses", guesses),
            total=sum(map(int, counts)),
        )
    day = a_date(header["year"], header["month"], header["day"]) if header["year"] else None
    return Scorecard(None if header["gave_up"] else guesses, day=day, assisted=hints > 0)


def _semantle(header: Header, body: str) -> Scorecard | None:
    """Read the guesses of a Semantle share, noting any hints."""
    end = _SEMANTLE_END.match(body)
    if end is None:
        return None
    solved, guesses = end.groups()
    had_hints = bool(_SEMANTLE_HINTS.search(body))
    return Scorecard(whole_number(guesses) if solved else None, assisted=had_hints)


def _costcodle(header: Header, body: str) -> Scorecard:
    """Read a Costcodle share, and check its score against its rows."""
    score = guesses_in(header)
    rows = []
    for row in re.findall("[⬆⬇] ?[🟥🟨]|✅", body):
        rows.append(row.replace(" ", ""))
        if row == "✅":
            break
    if not rows:
        return Scorecard(score)
    guesses = score or int(header["out_of"])
    is_won = score is not None
    if len(rows) != guesses or ("✅" in rows) != is_won:
        raise Contradiction(
            translatable("{share} says {score}, but its rows don't."), score=f"{score or 'X'}/6"
        )
    return Scorecard(score, tuple(rows))


def _hunt(slug: str, name: str, header: str, read: Reader, day_zero: date) -> Title:
    """Declare a hunt for a word by its meaning, which takes dozens of guesses and has no grid."""
    bands = (15, 30, 50, 75, 100)
    hallmark = r"\d\s(?:guess|attempt|hint)\w*"
    return Title(slug, name, header, read, Unit.GUESSES, bands, day_zero, has_grid=False, hallmark=hallmark)


TITLES = (
    Title(
        "waffle",
        "Waffle",
        r"\#waffleNUMBER (?P<stars>\d{1,2}|x)/5",
        _waffle,
        Unit.STARS,
        (5, 4, 3, 2, 1),
        date(2022, 1, 21),
        most=5,
    ),
    guessing("nerdle", "Nerdle", _NERDLE, date(2022, 1, 19), rows_of(_NERDLE_COLOURS, 8)),
    limited("framed", "Framed", r"framed (?=\#)NUMBER", _framed, _FRAMES, date(2022, 3, 11)),
    # Its number of steps may be under six.
    replace(guessing("bandle", "Bandle", "bandle NUMBER", date(2022, 8, 17), _bandle), out_of=None, most=6),
    _hunt("contexto", "Contexto", _CONTEXTO, _contexto, date(2022, 9, 18)),
    _hunt("semantle", "Semantle", r"(?:I solved )?semantle (?=\#)NUMBER", _semantle, date(2022, 1, 29)),
    guessing(
        "costcodle",
        "Costcodle",
        "costcodle (?:classic )?NUMBER",
        read=_costcodle,
        day_zero=date(2023, 9, 20),
        # The day of the jump is unknown: its source of 2024 has the first day 0, and later ones the second.
        renumberings=(Stretch(date(2023, 9, 19), first_day=date(2025, 1, 1)),),
    ),
)
