"""The calendars by which shares are dated, and a warning when a game seems to have been renumbered."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.dates.puzzles import date_of, live_puzzles, puzzle_at
from bot.intake.rules import ShareMessage
from bot.servers.rules import Server
from bot.settings import Settings
from bot.titles import TITLES, WORDLE, find_title, title_of
from bot.titles.calendars import Calendar
from bot.titles.day_zeros import calendars_in, entry_for

_log = logging.getLogger(__name__)

_ENOUGH = 3  # misfits that agree
_REMEMBERED = timedelta(days=7)
_MOST_REMEMBERED = 50  # of a game


@dataclass(frozen=True)
class _Misfit:
    """A number that was posted when its puzzle wasn't live."""

    player: int
    number: int
    posted: date

    @property
    def day_zero(self) -> int:
        """The day 0 by which it would have been that day's number, as an ordinal."""
        return self.posted.toordinal() - self.number


class Calendars:
    """Calendars as they are declared. What members post can only cause a line in the log."""

    def __init__(self, settings: Settings) -> None:
        self._default_zone = settings.timezone
        self._operators = calendars_in(settings.day_zero)
        self._misfits: dict[str, list[_Misfit]] = defaultdict(list)  # by slug, since its last fitting number
        self._warned: dict[str, date] = {}

    def declared_for(self, server: Server) -> dict[str, Calendar]:
        """Return the calendars that the operator and this server have declared, by slug."""
        return self._operators | server.calendars

    def numbering(self, server: Server, slug: str | None) -> Calendar | None:
        """Return the calendar that numbers a title's puzzles. The bot's own games go by Wordle's."""
        title = find_title(slug) if slug else None
        if title is None or title.is_hosted:
            return WORDLE.calendar
        return self.declared_for(server).get(title.slug, title.calendar)

    def day_at(self, server: Server, moment: datetime) -> int:
        """Return the day that a moment falls on in a server's time zone."""
        return puzzle_at(moment, ZoneInfo(server.timezone) if server.timezone else self._default_zone)

    def watch(self, message: ShareMessage) -> None:
        """Log a warning, at most daily, if a game's latest numbers agree with each other but not with it."""
        posted = message.origin.created
        today = puzzle_at(posted, UTC)
        for slug, number, puzzle in message.reading.numbers:
            if puzzle == today:
                self._misfits.pop(slug, None)
            elif puzzle not in live_puzzles(posted) and slug != WORDLE.slug:
                self._note(slug, _Misfit(message.author.id, number, date_of(today)), message.origin.server)

    def _note(self, slug: str, misfit: _Misfit, server: int | None) -> None:
        """Remember a share whose number misfits its date, and warn if the title seems renumbered."""
        recent = [each for each in self._misfits[slug] if misfit.posted - each.posted <= _REMEMBERED]
        misfits = self._misfits[slug] = [*recent[-_MOST_REMEMBERED:], misfit]
        # Time zones put true numbers a day apart. One person's catching up on a day is one misfit.
        agreeing = [each for each in misfits if abs(each.day_zero - misfit.day_zero) <= 1]
        is_enough = len({(each.player, each.posted) for each in agreeing}) >= _ENOUGH
        if not is_enough or misfit.day_zero < 1 or self._warned.get(slug) == misfit.posted:
            return
        self._warned[slug] = misfit.posted
        title = title_of(slug)
        if title in TITLES:
            entry = entry_for(slug, date.fromordinal(misfit.day_zero), agreeing[0].posted)
            remedy = f'set TILEWISE_DAY_ZERO="{entry}" and restart'
        else:
            remedy = f"an admin of server {server} can forget the game and teach it again"
        _log.warning(
            "%s seems to have been renumbered. If %d is the puzzle of %s, %s.",
            title.name,
            misfit.number,
            misfit.posted,
            remedy,
        )
