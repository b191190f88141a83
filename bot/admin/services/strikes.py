"""Leave a result, or a member, out of one server's tables."""

from dataclasses import dataclass

from bot.database.session import Session
from bot.dates.puzzles import date_of, puzzle_on
from bot.errors import Refusal
from bot.members import store as players
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.store import reports, server_results, strikes
from bot.service import Service
from bot.titles import title_of


@dataclass(frozen=True)
class LeftOut:
    """The results and members that are left out of a server's tables."""

    strikes: list[Key]
    hidden: list[int]
    names: dict[int, str]


class Strikes(Service):
    """Leaves results and members out of a server's tables, and puts them back."""

    async def strike(
        self, server: int, slug: str, player: int, number: int | None, struck: bool
    ) -> tuple[Result, bool]:
        """Leave a result out or put it back, and return it with whether anything changed.

        It is found by its printed number, or else is today's.
        """
        async with self._database.write() as db:
            puzzle = await self._puzzle(db, server)
            if number is not None:
                puzzle = await _puzzle_numbered(db, Key(player, slug, puzzle), number)
            key = Key(player, slug, puzzle)
            result = (
                await server_results.get(db, server, key)
                if player in await players.names(db, server)
                else None
            )
            if result is None and (struck or key not in await strikes.in_server(db, server)):
                raise Refusal("That member has no result for that puzzle in this server's tables.")
            changed = await strikes.set_struck(db, server, key, struck)
        return result or Result(puzzle, None, title=slug), changed

    async def hide(self, server: int, player: int, hidden: bool) -> bool:
        """Leave a member out or put them back, and return whether anything changed."""
        async with self._database.write() as db:
            return await strikes.set_hidden(db, server, player, hidden)

    async def left_out(self, server: int) -> LeftOut:
        """Return all that is left out of a server's tables."""
        async with self._database.read() as db:
            return LeftOut(
                await strikes.in_server(db, server),
                await strikes.hidden(db, server),
                await players.names(db, server),
            )


async def _puzzle_numbered(db: Session, todays: Key, number: int) -> int:
    """Return the day on which the member's share of that number is stored, or else the number's own day."""
    stored = await reports.day_of_number(db, todays.player, todays.title, number)
    if stored is not None:
        return stored
    calendar = title_of(todays.title).calendar
    if calendar is None:
        raise Refusal("That member has no result with that number. Leave `puzzle` out for today's.")
    return puzzle_on(calendar.date_of(number, date_of(todays.puzzle)))
