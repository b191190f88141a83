"""Games of places."""

import re
from datetime import date, timedelta

from bot.formats import number_text
from bot.language import tr_count, translatable
from bot.titles.calendars import Stretch
from bot.titles.dates import DATE, MONTHS
from bot.titles.families import a_date, guessing, rows_of, symbols, whole_number
from bot.titles.grids import in_rows
from bot.titles.squares import SQUARE_COLOURS
from bot.titles.title import Contradiction, Header, Scorecard, Title, Unit

_WORLDLE_ZERO = date(2022, 1, 21)
_WORLDLE = r"worldle NUMBER (?:\((?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d{4})\))?"
_GLOBLE = r"🌎 (?P<date>[^\n🌎🌍]{0,24}?\d{4}[^\n🌎🌍]{0,4})🌍(?= 🔥)"
_TRAVLE = (
    r"\#travle NUMBER (?:\([^()\d]{1,20}\) )?"
    r"(?:\+(?P<extra>\d{1,2})|\((?P<guesses>\d{1,2})/\d{1,2}\)|\(\?/\d{1,2}\)|\(\d{1,2}\s[^()]{1,20}\))"
)
# `(Perfect)` or `(1 hint)`, translated.
_TRAVLE_TAG = r"(?: \((?:perfe\w{1,6}|(?P<hints>\d{1,2})\s\w{1,20})\))?"
_TIMEGUESSR = r"timeguessr NUMBER [—–-]? (?P<total>\d{1,2}[,.\s]?\d{0,3})/50[,.\s]?000"
_MAPTAP = (
    rf"(?:https?://)?(?:www\.)?maptap\.gg/? (?P<date>{DATE})?"
    r"[\W\d]{0,80}?final score:? (?P<total>\d,\d{3}|\d{1,5})"
)
_ROUNDS = 5


def _worldle(header: Header, body: str) -> Scorecard | None:
    """Read a Worldle share, and check its date against its number."""
    puzzle_date = _WORLDLE_ZERO + timedelta(days=whole_number(header["number"]))
    if header["year"] and a_date(header["year"], header["month"], header["day"]) != puzzle_date:
        raise Contradiction(translatable("{share} has the date of another puzzle."))
    return rows_of(SQUARE_COLOURS, 5)(header, body)


def _globle(header: Header, body: str) -> Scorecard | None:
    """Read a Globle share, and check its count of guesses against its squares."""
    total = re.search(r"🟩\s{0,3}=\s{0,3}(\d{1,3})", body)
    if total is None or re.search(r"globle-capitals|#capitals", body, re.I):
        return None
    cells = symbols(body, "⬜⬛🟨🟧🟥🟩", least=1)
    if len(cells) != int(total[1]):
        raise Contradiction(
            translatable("{share} says {guesses}, but has {squares}."),
            guesses=tr_count("{count} guess", "{count} guesses", int(total[1])),
            squares=tr_count("{count} square", "{count} squares", len(cells)),
        )
    return Scorecard(len(cells), in_rows(cells, 8), day=_english_date(header["date"]))


def _english_date(text: str) -> date | None:
    """Parse a date such as `Apr 9, 2026`, or return None for one in another language."""
    written = re.match(rf"({'|'.join(MONTHS)})\w*\.? (\d\d?), (\d{{4}})", text.lower())
    if written is None:
        return None
    month, day, year = written.groups()
    return a_date(year, MONTHS.index(month) + 1, day)


def _travle(header: Header, body: str) -> Scorecard | None:
    """Read a Travle share, whose score is its extra guesses."""
    cells = symbols(body, "✅🟩🟧🟥⬛")
    rows = (cells,) if cells else ()
    extra_guesses = int(header["extra"]) if header["extra"] else None
    if header["guesses"]:  # the old form, as in `(7/10)`, where only the squares tell which were extra
        if not cells:
            return None
        extra_guesses = cells.count("🟧") + cells.count("🟥")
    had_hints = extra_guesses is not None and int(header["hints"] or 0) > 0
    return Scorecard(extra_guesses, rows, assisted=had_hints)


def _maptap(header: Header, body: str) -> Scorecard:
    """Read the total and the date of a MapTap share."""
    return Scorecard(whole_number(header["total"]), printed_date=header["date"])


def _timeguessr(header: Header, body: str) -> Scorecard:
    """Read a TimeGuessr share, and check its total against its rounds."""
    total = whole_number(header["total"])
    rounds = re.findall(r"🏆\s?(\d[\d,.]{0,6})", body)[:_ROUNDS]
    if len(rounds) == _ROUNDS and sum(map(whole_number, rounds)) != total:
        raise Contradiction(
            translatable("{share} says {score}, but its rounds don't add up to that."),
            score=number_text(total),
        )
    return Scorecard(total)


TITLES = (
    guessing("worldle", "Worldle", _WORLDLE, _WORLDLE_ZERO, _worldle),
    Title("globle", "Globle", _GLOBLE, _globle, Unit.GUESSES, (3, 5, 7, 10, 15)),
    Title(
        "travle",
        "Travle",
        _TRAVLE + _TRAVLE_TAG,
        _travle,
        Unit.EXTRA_GUESSES,
        (0, 1, 2, 3),
        date(2022, 12, 14),
    ),
    Title(
        "timeguessr",
        "TimeGuessr",
        _TIMEGUESSR,
        _timeguessr,
        Unit.SCORE,
        (45_000, 40_000, 35_000, 30_000, 25_000),
        day_zero=date(2023, 6, 1),
        # It jumped between 19 August and 17 October 2026.
        renumberings=(Stretch(date(2023, 5, 31), first_day=date(2026, 8, 20)),),
        most=50_000,
        has_grid=False,
    ),
    Title(
        "maptap", "MapTap", _MAPTAP, _maptap, Unit.SCORE, (950, 900, 850, 800, 700), most=1000, has_grid=False
    ),
)
