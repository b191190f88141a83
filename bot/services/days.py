"""A server's day of Wordle: everyone's grids, the word as it has been learned, and the bot's own game."""

from contextlib import suppress

from bot.rules.assists import NO_GAME
from bot.rules.bot_player import play_along
from bot.rules.errors import Refusal
from bot.rules.judge import TURNS
from bot.rules.records import Result
from bot.rules.words import Grid, word_of_the_day
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.store import results, servers, strays, tables, words
from bot.store.database import Session
from bot.store.tables import Scope
from bot.titles import WORDLE


class Days(Service):
    def __init__(self, resources: Resources, assists: Assists) -> None:
        super().__init__(resources)
        self._assists = assists

    async def word(self, server: int, puzzle: int) -> str | None:
        """Worked out afresh each time, so later words correct it."""
        async with self._database.read() as db:
            found, grids = await day_results(db, server, puzzle), await day_grids(db, server, puzzle)
            told = await words.of_day(db, server, puzzle)
        votes = tuple(
            (player, each.guesses[-1])
            for player, each in told.items()
            if player in found and found[player].won
        )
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


async def day_results(db: Session, server: int, puzzle: int) -> dict[int, Result]:
    """The Wordle results that count in a server."""
    scope = Scope(await servers.get(db, server), WORDLE, range(puzzle, puzzle + 1))
    return await results.of_players(db, await tables.counted(db, scope), WORDLE.slug, puzzle)


async def day_grids(db: Session, server: int, puzzle: int) -> tuple[tuple[int | None, Grid], ...]:
    """Each with its member, if it has one. A stray grid that a member has too is most likely theirs."""
    owned = {
        player: result.rows
        for player, result in (await day_results(db, server, puzzle)).items()
        if result.rows
    }
    unowned = [
        (None, grid) for grid in await strays.of_puzzle(db, server, puzzle) if grid not in owned.values()
    ]
    return (*owned.items(), *unowned)
