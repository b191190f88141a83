"""A server's day of Wordle: everyone's grids, the word as it has been learned, and the bot's own game."""

from contextlib import suppress

from bot.rules.assists import NO_GAME
from bot.rules.bot_player import play_along
from bot.rules.errors import Refusal
from bot.rules.judge import SOLVED, TURNS
from bot.rules.words import Grid, word_of_the_day
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.store import strays, tables, words
from bot.store.ledger import Scope
from bot.store.session import Session
from bot.titles import WORDLE


class Days(Service):
    def __init__(self, resources: Resources, assists: Assists) -> None:
        super().__init__(resources)
        self._assists = assists

    async def word(self, server: int, puzzle: int) -> str | None:
        """Worked out afresh each time, so later words correct it."""
        async with self._database.read() as db:
            grids = await day_grids(db, server, puzzle)
            told = await words.of_day(db, server, WORDLE.slug, puzzle)
        winners = {player for player, grid in grids if grid[-1] == SOLVED}
        votes = tuple((player, each.guesses[-1]) for player, each in told.items() if player in winners)
        return (
            await self._assists.ask_slowly(server, NO_GAME, word_of_the_day, votes, grids) if votes else None
        )

    async def bot_grid(self, server: int, puzzle: int) -> Grid | None:
        """Its game from the grids alone, in colours.

        None until the word is known, or if the solver is busy.
        """
        with suppress(Refusal):
            if word := await self.word(server, puzzle):
                async with self._database.read() as db:
                    grids = tuple(sorted(grid for _, grid in await day_grids(db, server, puzzle)))
                turns = await self._assists.ask_slowly(server, NO_GAME, play_along, word, grids)
                return tuple(turn.feedback for turn in turns[:TURNS])
        return None


async def day_grids(db: Session, server: int, puzzle: int) -> tuple[tuple[int | None, Grid], ...]:
    """Each with its member, if it has one. A stray grid that a member has too is most likely theirs."""
    owned = await tables.grids(db, Scope.of_day(server, WORDLE, puzzle))
    unowned = [
        (None, grid) for grid in await strays.of_puzzle(db, server, puzzle) if grid not in owned.values()
    ]
    return (*owned.items(), *unowned)


async def others_have_grids(db: Session, server: int, puzzle: int, player: int) -> bool:
    """Every hint asks this, so it doesn't read a large server's whole day."""
    if await tables.grids(db, Scope.of_day(server, WORDLE, puzzle), without=player, most=1):
        return True
    return any(owner != player for owner, _ in await day_grids(db, server, puzzle))
