"""The operator's setting for games that have been renumbered, as in `termo 2022-01-03 from 2027-03-01`."""

import re
from datetime import date

from bot.titles import TITLES, WORDLE
from bot.titles.calendars import Calendar

_ENTRY = re.compile(r"(?P<slug>[a-z-]+)[\s=:]+(?P<day_zero>[\d-]+)(?:\s+from\s+(?P<first_day>[\d-]+))?")
_HOW = "write a game, its day 0 and its first new day, as in `termo 2022-01-03 from 2027-03-01`"


def calendars_in(setting: str) -> dict[str, Calendar]:
    """Return the calendars that the setting changes, by slug. Raises ValueError, saying what is wrong."""
    calendars: dict[str, Calendar] = {}
    entries = (entry.strip() for entry in re.split("[,;]", setting.lower()))
    for entry in filter(None, entries):
        parts = _ENTRY.fullmatch(entry)
        if parts is None:
            raise ValueError(_HOW)
        calendar = calendars.get(parts["slug"]) or _built_in(parts["slug"])
        first_day = _date(parts["first_day"]) if parts["first_day"] else calendar.stretches[-1].first_day
        calendars[parts["slug"]] = calendar.renumbered(_date(parts["day_zero"]), first_day)
    return calendars


def entry_for(slug: str, day_zero: date, first_day: date) -> str:
    """Return the setting's words for one renumbering."""
    return f"{slug} {day_zero} from {first_day}"


def _built_in(slug: str) -> Calendar:
    """Return a built-in title's calendar, or raise ValueError if it has none to change."""
    if slug == WORDLE.slug:
        raise ValueError("Wordle's calendar can't be changed, since all days are counted by it")
    calendar = next((title.calendar for title in TITLES if title.slug == slug), None)
    if calendar is None:
        raise ValueError(f"`{slug}` is no built-in game with numbered puzzles")
    return calendar


def _date(text: str) -> date:
    """Parse an ISO date, or raise a ValueError that shows the form."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"`{text}` is no date in the form 2027-03-01") from None
