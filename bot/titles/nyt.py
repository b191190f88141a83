"""The other games of The New York Times."""

import re
from datetime import date
from functools import partial

from bot.language import translatable
from bot.titles.families import QUICK, SLOW, TIME, a_date, clocked, seconds_in, symbols, timed
from bot.titles.grids import in_rows
from bot.titles.title import Contradiction, Header, Scorecard, Title, Unit

_GROUPS = 4
_MISTAKES = 4
_SOLVED = r"I solved the (?:[a-z]{3,6}day,? )?(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4}) New York Times"
_PUBLISHER = r"New York Times|nytimes\.com"
_MINI_SENTENCE = f"{_SOLVED} Mini Crossword in {TIME}"
_MINI_LINK = (
    r"(?:https?://(?:www\.)?nytimes\.com/[a-z0-9/]{1,30}/)?"
    r"mini(?:-xwd)?\.html\?d=(?P<date>\d{4}-\d\d-\d\d)&(?:amp;)?t=(?P<seconds>\d{1,6})"
    r"(?:&[\w&=;%-]{1,200}+)?"
)


def _connections(colours: str, header: Header, body: str) -> Scorecard | None:
    """Read a Connections grid, whose score is its mistakes."""
    runs = [run for run in re.findall(f"[{colours}]+", body) if len(run) % _GROUPS == 0]
    if not runs:  # some keyboards put a space after each square
        spaced = (run.replace(" ", "") for run in re.findall(f"(?:[{colours}] ?)+", body))
        runs = [run for run in spaced if len(run) % _GROUPS == 0]
    rows = in_rows("".join(runs), _GROUPS)
    solved: set[str] = set()
    mistakes = 0
    for played, row in enumerate(rows, 1):
        if solved & set(row):
            raise Contradiction(translatable("{share} uses a group after it was solved."))
        if len(set(row)) == 1:
            solved.add(row[0])
        else:
            mistakes += 1
        if len(solved) == _GROUPS or mistakes == _MISTAKES:
            return Scorecard(mistakes, rows[:played], lost=mistakes == _MISTAKES)
    return None


def _strands(header: Header, body: str) -> Scorecard | None:
    """Read a Strands share, whose score is its hints."""
    cells = symbols(body, "🔵🟡💡", least=_GROUPS)
    if cells.count("🟡") > 1:
        raise Contradiction(translatable("{share} has more than one spangram."))
    if "🟡" not in cells:
        return None
    return Scorecard(cells.count("💡"), in_rows(cells, _GROUPS))


def _mini(header: Header, body: str) -> Scorecard:
    """Read the time and date of a Mini crossword, from its link or its sentence."""
    if header["date"]:
        return Scorecard(int(header["seconds"]), day=a_date(*header["date"].split("-")))
    return _solved(header, body)


def _solved(header: Header, body: str) -> Scorecard:
    """Read the time and date in a crossword's "I solved" sentence."""
    return Scorecard(seconds_in(header["time"]), day=a_date(header["year"], header["month"], header["day"]))


def _crossword(slug: str, name: str, size: str, bands: tuple[int, ...]) -> Title:
    """Define the title for one size of New York Times crossword."""
    return clocked(slug, name, f"{_SOLVED} {size} Crossword in {TIME}", _PUBLISHER, _solved, bands)


def _grouping(slug: str, name: str, header: str, colours: str, day_zero: date) -> Title:
    """Define a title that is played and scored like Connections."""
    return Title(slug, name, header, partial(_connections, colours), Unit.MISTAKES, (0, 1, 2), day_zero)


TITLES = (
    _grouping(
        "connections", "Connections", r"connections (?:puzzle )?(?=\#)NUMBER", "🟨🟩🟦🟪", date(2023, 6, 11)
    ),
    _grouping(
        "connections-sports",
        "Connections: Sports Edition",
        r"connections:? sports edition(?:[^#]{0,120}?(?:puzzle|solved))? (?=\#)NUMBER",
        "🟡🟢🔵🟣",
        date(2024, 9, 23),
    ),
    Title("strands", "Strands", r"strands (?=\#)NUMBER", _strands, Unit.HINTS, (0, 1, 2), date(2024, 3, 3)),
    clocked("nyt-mini", "The Mini", f"{_MINI_SENTENCE}|{_MINI_LINK}", _PUBLISHER, _mini, QUICK),
    _crossword("nyt-midi", "The Midi", "Midi", SLOW),
    _crossword("nyt-crossword", "The Crossword", "Daily", (300, 600, 900, 1800, 3600)),
    timed("pips-easy", "Pips Easy", "pips NUMBER easy 🟢?", "🟢", date(2025, 8, 17)),
    timed("pips-medium", "Pips Medium", "pips NUMBER medium 🟡?", "🟡", date(2025, 8, 17)),
    timed("pips-hard", "Pips Hard", "pips NUMBER hard 🔴?", "🔴", date(2025, 8, 17), SLOW),
)
