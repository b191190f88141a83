"""The help gate. It is the only way to the solver, and every request has to say what it is about."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import ParamSpec, TypeVar

from bot.errors import Refusal
from bot.language import tr
from bot.play.rules.games import Game
from bot.play.rules.help_topics import NO_GAME, Topic
from bot.play.store import games
from bot.service import Resources, Service
from bot.solving.services.pool import SolverPool

_P = ParamSpec("_P")
_T = TypeVar("_T")


class AskFirst(Refusal):
    """The question that comes before help that would make a ranked game assisted."""

    def __init__(self, game: Game) -> None:
        super().__init__(
            tr("That would help with your game ({game}), and mark it as **assisted**.", game=game.name)
        )
        self.game = game


_marked: ContextVar[list[Game]] = ContextVar("marked")


@contextmanager
def games_assisted() -> Iterator[list[Game]]:
    """Collect the games that help makes assisted without a question, so that its screen can say so."""
    marked: list[Game] = []
    token = _marked.set(marked)
    try:
        yield marked
    finally:
        _marked.reset(token)


class HelpGate(Service):
    """The service that runs the solver for a player, and flags the games that it helps as assisted."""

    def __init__(self, resources: Resources, solver: SolverPool) -> None:
        super().__init__(resources)
        self._solver = solver

    async def ask(
        self, player: int, topic: Topic, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Return the solver's answer once the help is allowed, and remember it for others."""
        async with self._helping(player, topic):
            return await self._solver.recall(player, function, *args, **kwargs)

    async def ask_once(
        self, player: int, topic: Topic, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Return the solver's answer once the help is allowed, without remembering it."""
        async with self._helping(player, topic):
            return await self._solver.run(player, function, *args, **kwargs)

    async def ask_slowly(
        self, player: int, topic: Topic, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Return the solver's answer from the slow lane, which no hint waits behind."""
        async with self._helping(player, topic):
            return await self._solver.slow.recall(player, function, *args, **kwargs)

    async def work_out(
        self, asker: int, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Do work that is shown to nobody in the slow lane, without remembering it."""
        return await self._solver.slow.run(asker, function, *args, **kwargs)

    async def look_at(self, asker: int, read: Callable[[bytes], _T], picture: bytes) -> _T:
        """Read a picture in a solver's process, without counting it as help."""
        return await self._solver.pictures.run(asker, read, picture)

    async def check(self, player: int, topic: Topic) -> list[Game]:
        """Return the games that some help would make assisted, or raise `AskFirst` if that has a price."""
        if topic == NO_GAME:
            return []
        async with self._database.read() as db:
            under_way = await games.open_for(db, player, self._now())
            racing = await games.in_running_rounds(db, player)
        if any(topic.concerns(game) for game in racing):
            raise Refusal(tr("That would help with your race, so it has to wait until the round is over."))
        helped = [game for game in under_way if topic.concerns(game) and not game.assisted]
        for game in helped:
            if game.mode.traits.price_of_help:
                raise AskFirst(game)
        return helped

    async def give(self, player: int, topic: Topic) -> None:
        """Flag the games that some help concerns as assisted, just before it is shown."""
        for game in await self.check(player, topic):
            await self.accept(player, game.id)
            _marked.get([]).append(game)

    async def accept(self, player: int, game_id: int) -> None:
        """Flag one of the player's games as assisted, unless it has been finished since."""
        async with self._database.write() as db:
            for game in await games.open_for(db, player, self._now()):
                if game.id == game_id and not game.race:
                    await games.save(db, replace(game, assisted=True), self._now())

    @asynccontextmanager
    async def _helping(self, player: int, topic: Topic) -> AsyncIterator[None]:
        """Check that help is allowed, run the block, and then flag the games that it assisted."""
        helped = await self.check(player, topic)
        yield
        if helped:
            await self.give(player, topic)
