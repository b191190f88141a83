"""LinkedIn's games."""

import re
from datetime import date

from bot.language import translatable
from bot.titles.families import limited, place_of, timed
from bot.titles.title import Contradiction, Header, Scorecard

_LABELLED = r"(?=\#|第|n)NUMBER"  # "Queens 12 7:30" is chat
_PINPOINT_TURNS = 5
_GUESSES = "guess(?:es)?|tentativ[oia]s?|rispost[ae] giust[ae]|aciertos?|rateversuche?|essais?"
_PINPOINT = rf"pinpoint {_LABELLED}(?: (?P<guesses>\d) (?:{_GUESSES}))?"
_PINPOINT_ROW = re.compile(r"([1-5])\u20e3[^\d📌\n]{0,30}\d{1,3}\s?%[^\d📌\n]{0,30}(📌?)")
_PINPOINT_CELLS = re.compile(r"((?:[🤔📌⬜]\s{0,3}){5})\((\d{1,2}|x)/5\)", re.I)


def _pinpoint(header: Header, body: str) -> Scorecard | None:
    """Read a Pinpoint share in any of its formats."""
    app = _PINPOINT_CELLS.search(body)
    if app:
        cells = "".join(app[1].split())
        score = place_of("📌", cells)
        if str(score or "x") != app[2].lower():
            raise Contradiction(
                translatable("{share} says {score}, but its pin doesn't."), score=f"{app[2]}/5"
            )
        return Scorecard(score, (cells,))
    rows = _PINPOINT_ROW.findall(body)
    pinned = [int(turn) for turn, pin in rows if pin]
    if pinned:
        return Scorecard(pinned[0], unkept_grid=True)
    if len(rows) == _PINPOINT_TURNS:
        return Scorecard(None, unkept_grid=True)
    if header["guesses"] and not rows:
        return Scorecard(int(header["guesses"]))
    return None


TITLES = (
    timed("queens", "Queens", f"queens {_LABELLED}", "👑", date(2024, 4, 30)),
    timed("tango", "Tango", f"tango {_LABELLED}", "🌗", date(2024, 10, 7)),
    timed("zip", "Zip", f"zip {_LABELLED}", "🏁", date(2025, 3, 17), bands=(10, 20, 30, 60, 120)),
    timed("crossclimb", "Crossclimb", f"crossclimb {_LABELLED}", "🪜", date(2024, 4, 30)),
    timed("mini-sudoku", "Mini Sudoku", f"mini sudoku {_LABELLED}", "✏", date(2025, 8, 11)),
    timed("patches", "Patches", f"patches {_LABELLED}", "🧶", date(2026, 3, 17), bands=(10, 20, 30, 60, 120)),
    timed("wend", "Wend", f"wend {_LABELLED}", "🌀", date(2026, 6, 8)),
    limited("pinpoint", "Pinpoint", _PINPOINT, _pinpoint, _PINPOINT_TURNS, date(2024, 4, 30)),
)
