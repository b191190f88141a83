"""Leave a result, or a member, out of one server's tables."""

from dataclasses import dataclass, replace

from bot.rules.calendar import puzzle_on
from bot.rules.errors import Refusal
from bot.rules.records import Result
from bot.services.base import Service
from bot.store import games, players, recaps, results, strikes
from bot.store.database import Session
from bot.store.results import Key
from bot.titles import DAILY, title_of


@dataclass(frozen=True)
class LeftOut:
    strikes: list[Key]
    hidden: list[int]
    names: dict[int, str]


class Strikes(Service):
    async def strike(
        self, server: int, record: str, player: int, number: int | None, struck: bool
    ) -> tuple[Result, bool]:
        """By its printed number, or today's. Returns the result, and whether anything changed."""
        async with self._database.write() as db:
            puzzle = (
                await self._puzzle(db, server)
                if number is None
                else await _puzzle_of(db, player, record, number)
            )
            key = Key(player, record, puzzle)
            result = await _result(db, key) if player in await players.names(db, server) else None
            if result is None and (struck or key not in await strikes.in_server(db, server)):
                raise Refusal("That member has no result for that puzzle in this server's tables.")
            changed = await strikes.set_struck(db, server, key, struck)
        self._timers.past_changed()
        return result or Result(puzzle, None, title=record), changed

    async def hide(self, server: int, player: int, hidden: bool) -> bool:
        async with self._database.write() as db:
            changed = await strikes.set_hidden(db, server, player, hidden)
            await recaps.set_stale(db, server, True)
        self._timers.past_changed()
        return changed

    async def left_out(self, server: int) -> LeftOut:
        async with self._database.read() as db:
            return LeftOut(
                await strikes.in_server(db, server),
                await strikes.hidden(db, server),
                await players.names(db, server),
            )


async def _puzzle_of(db: Session, player: int, record: str, number: int) -> int:
    if day_zero := title_of(record).day_zero:
        return puzzle_on(day_zero) + number
    if (puzzle := await results.numbered(db, player, record, number)) is None:
        raise Refusal("That member has no result with that number. Leave `puzzle` out for today's.")
    return puzzle


async def _result(db: Session, key: Key) -> Result | None:
    if key.title != DAILY.slug:
        return await results.get(db, key)
    game = await games.daily(db, key.player, key.puzzle)
    return replace(game.result, title=DAILY.slug) if game else None
