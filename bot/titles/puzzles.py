"""Games of words, numbers, films, songs and prices."""

import re
from datetime import date

from bot.titles.families import guesses_in, guesses_out_of, guessing, in_rows, rows_of, symbols, whole_number
from bot.titles.title import Contradiction, Header, Scorecard, Title, Unit

_FRAMES = 6
_LONG_HUNT = (15, 30, 50, 75, 100)  # bands, in guesses
_NERDLE_MARKS = {"🟩": "g", "🟪": "y", "⬛": "b", "⬜": "b"}
_NERDLE = r"(?<!mini\s)(?<!micro\s)(?<!speed\s)(?<!maxi\s)(?<!midi\s)(?<!instant\s)nerdlegame NUMBER"
_CONTEXTO = (
    r"I played (?:https?://)?contexto\.me/? (?:\d\d?/\d\d?/\d{4}|NUMBER) "
    r"(?:and got it|(?P<gave_up>but I gave up)) in (?P<guesses>\d{1,5}) guess(?:es)?"
    r"(?: and (?P<hints>\d{1,4}) (?:hint|tip)s?)?"
)
_SEMANTLE_END = re.compile(r"\s{0,9}(?:(✅|in)|❌)\s{0,3}(\d[\d,]{0,6})\s(?:guess|attempt)", re.I)


def _waffle(header: Header, body: str) -> Scorecard:
    stars = int(header["stars"]) if header["stars"].isdigit() else None
    cells = symbols(body, "🟩🟨⬜⬛⭐", least=25)[:25]
    if cells and cells.count("⭐") != (stars or 0):
        raise Contradiction(f"says {header['stars']}/5, but the grid has {cells.count('⭐')} stars")
    return Scorecard(stars, in_rows(cells, 5))


def _framed(header: Header, body: str) -> Scorecard | None:
    cells = symbols(body, "🟥🟩⬛⬜", least=_FRAMES)[:_FRAMES]
    if cells and not re.fullmatch("🟥*(🟩[⬛⬜]*)?", cells):
        raise Contradiction("has squares in an order that no game gives")
    return Scorecard(cells.find("🟩") + 1 or None, (cells,)) if cells else None


def _bandle(header: Header, body: str) -> Scorecard:
    score, steps = guesses_in(header), int(header["out_of"])
    cells = symbols(body, "🟥🟨🟩⬛⬜", least=steps)[:steps]
    if cells and cells.find("🟩") + 1 != (score or 0):
        raise Contradiction(f"says {score or 'X'}/{steps}, but its squares don't")
    return Scorecard(score, (cells,) if cells else ())


def _contexto(header: Header, body: str) -> Scorecard:
    guesses, hints = int(header["guesses"]), int(header["hints"] or 0)
    counts = re.findall(r"[🟩🟨🟥]\s(\d{1,5})", body)[:3]
    if counts and sum(map(int, counts)) != guesses + hints:
        raise Contradiction(f"says {guesses} guesses, but its counts add up to {sum(map(int, counts))}")
    return Scorecard(None if header["gave_up"] else guesses)


def _semantle(header: Header, body: str) -> Scorecard | None:
    end = _SEMANTLE_END.match(body)
    return Scorecard(whole_number(end[2]) if end[1] else None) if end else None


def _costcodle(header: Header, body: str) -> Scorecard:
    score, rows = guesses_in(header), re.findall("[⬆⬇] ?[🟥🟨]|✅", body)
    played = [row.replace(" ", "") for row in rows[: rows.index("✅") + 1 if "✅" in rows else None]]
    if played and (len(played), played[-1] == "✅") != (score or int(header["out_of"]), score is not None):
        raise Contradiction(f"says {score or 'X'}/6, but its rows don't")
    return Scorecard(score, tuple(played))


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
    guessing("nerdle", "Nerdle", _NERDLE, date(2022, 1, 19), rows_of(_NERDLE_MARKS, 8)),
    Title(
        "framed",
        "Framed",
        r"framed (?=\#)NUMBER",
        _framed,
        Unit.GUESSES,
        (1, 2, 3, 4, 5),
        date(2022, 3, 11),
        6,
    ),
    Title(
        "bandle",
        "Bandle",
        f"bandle NUMBER {guesses_out_of()}",
        _bandle,
        Unit.GUESSES,
        (1, 2, 3, 4, 5),
        date(2022, 8, 17),
        most=6,
    ),
    Title(
        "contexto",
        "Contexto",
        _CONTEXTO,
        _contexto,
        Unit.GUESSES,
        _LONG_HUNT,
        rough_day_zero=date(2022, 9, 18),
        has_grid=False,
    ),
    Title(
        "semantle",
        "Semantle",
        r"(?:I solved )?semantle (?=\#)NUMBER",
        _semantle,
        Unit.GUESSES,
        _LONG_HUNT,
        date(2022, 1, 29),
        has_grid=False,
    ),
    guessing(
        "costcodle",
        "Costcodle",
        "costcodle (?:classic )?NUMBER",
        read=_costcodle,
        rough_day_zero=date(2023, 9, 19),
    ),
)
