"""A server's day of Wordle: everyone's grids, the word as it has been learned, and the bot's own game."""

from dataclasses import dataclass
from hashlib import sha256

from bot.database.session import Session
from bot.hints.grids import store
from bot.intake.official_app.store import strays
from bot.play.rules.help_topics import NO_GAME
from bot.play.services.help_gate import HelpGate
from bot.results.rules.words import Grid, word_of_the_day
from bot.results.store import scores, words
from bot.results.store.ledger import Scope
from bot.service import Resources, Service
from bot.solving.rules.bot_player import play_along
from bot.titles import WORDLE
from bot.wordle.judge import MAX_GUESSES, SOLVED


@dataclass(frozen=True)
class _Evidence:
    """What tells of the day's word."""

    votes: tuple[tuple[int, str], ...]  # each winner's last word
    grids: tuple[tuple[int | None, Grid], ...]

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()


class Days(Service):
    """Learns a day's Wordle answer from a server's results, and plays the bot's game on it."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def word(self, server: int, puzzle: int) -> str | None:
        """Work out a day's answer from a server's results, afresh so that later words correct it."""
        async with self._database.read() as db:
            evidence = await _evidence(db, server, puzzle)
        return await self._word_from(server, evidence)

    async def bot_grid(self, server: int, puzzle: int) -> tuple[Grid, bool]:
        """Return the bot's grid as last played, and whether it should play again.

        This needs no solver.
        """
        async with self._database.read() as db:
            evidence = await _evidence(db, server, puzzle)
            grid, basis = await store.get(db, server, puzzle)
        return (grid, basis != evidence.digest) if evidence.votes else ((), False)

    async def play_along(self, server: int, puzzle: int) -> None:
        """Play and save the bot's game from a server's grids, once the day's answer is known."""
        async with self._database.read() as db:
            evidence = await _evidence(db, server, puzzle)
        grid: Grid = ()
        if word := await self._word_from(server, evidence):
            grids = tuple(sorted(grid for _, grid in evidence.grids))
            turns = await self._gate.ask_slowly(server, NO_GAME, play_along, word, grids)
            grid = tuple(turn.feedback for turn in turns[:MAX_GUESSES])
        async with self._database.write() as db:
            await store.put(db, server, puzzle, grid, evidence.digest, word)

    async def word_played(self, server: int, puzzle: int) -> str | None:
        """Return the day's answer as of the bot's last game, which needs no solver."""
        async with self._database.read() as db:
            return await store.word(db, server, puzzle)

    async def _word_from(self, server: int, evidence: _Evidence) -> str | None:
        """Return the day's word as the evidence shows it, or None if nobody has given it."""
        if not evidence.votes:
            return None
        return await self._gate.ask_slowly(server, NO_GAME, word_of_the_day, evidence.votes, evidence.grids)


async def _evidence(db: Session, server: int, puzzle: int) -> _Evidence:
    """Gather the winners' last words and the grids of a server's day."""
    told = await words.of_day(db, server, WORDLE.slug, puzzle)
    grids = await day_grids(db, server, puzzle) if told else ()
    winners = {player for player, grid in grids if grid[-1] == SOLVED}
    return _Evidence(tuple((player, told[player].guesses[-1]) for player in told if player in winners), grids)


async def day_grids(db: Session, server: int, puzzle: int) -> tuple[tuple[int | None, Grid], ...]:
    """List a server's grids of one Wordle, each with its member if it has one.

    A stray grid that a member has too is most likely theirs.
    """
    owned = await scores.grids(db, Scope.of_day(server, WORDLE, puzzle))
    unowned = [
        (None, grid) for grid in await strays.of_puzzle(db, server, puzzle) if grid not in owned.values()
    ]
    return (*owned.items(), *unowned)


async def others_have_grids(db: Session, server: int, puzzle: int, player: int) -> bool:
    """Whether a server has a grid of one Wordle from anyone but this player.

    Every hint asks this, so it doesn't read a large server's whole day.
    """
    if await scores.grids(db, Scope.of_day(server, WORDLE, puzzle), without=player, most=1):
        return True
    return any(owner != player for owner, _ in await day_grids(db, server, puzzle))
