"""Wordle in other languages."""

from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from bot.titles.calendars import Stretch
from bot.titles.families import guessing, rows_of
from bot.titles.squares import SQUARE_COLOURS
from bot.titles.title import Header, Scorecard


def _parole(header: Header, body: str) -> Scorecard | None:
    """Read a share of Parole, the Italian Wordle.

    The version that prints `n°` is one behind throughout summer time.
    """
    scorecard = rows_of(SQUARE_COLOURS, 5)(header, body)
    if scorecard and "n°" in header[0].lower():
        return replace(scorecard, lags_in=ZoneInfo("Europe/Rome"))
    return scorecard


TITLES = (
    guessing(
        "wordle-es", "La palabra del día", r"(?:la palabra del d[ií]a|wordle \(es\)) NUMBER", date(2022, 1, 6)
    ),
    guessing(
        "termo",
        "Termo",
        r"(?:joguei (?:https?://)?)?term\.ooo/? (?=\#)NUMBER",
        day_zero=date(2022, 1, 2),
    ),
    guessing("woerdl", "Wördl", "w(?:ö|oe)rdl NUMBER", day_zero=date(2021, 6, 19)),
    guessing("le-mot", "Le Mot", r"le mot \(@wordlefr\) NUMBER", date(2022, 1, 9)),
    guessing(
        "sutom", "Sutom", "sutom NUMBER", date(2022, 1, 7), rows_of({"🟥": "g", "🟡": "y", "🟦": "b"}, None)
    ),
    guessing("woordle", "Woordle", r"woordle\s NUMBER", date(2021, 6, 19)),
    guessing(
        "parole",
        "Parole",
        "par(?:🇮🇹|:flag.it:)le NUMBER",
        date(2021, 2, 1),
        _parole,
        renumberings=(Stretch(date(2022, 1, 3), first_day=date(2022, 2, 14)),),
    ),
)
