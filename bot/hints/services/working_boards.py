"""Working boards: typed feedback from games played elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import chain

from bot.concurrency.locks import Locks
from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.intake.services.words import join
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.pictures import read_screenshot
from bot.play.rules.help_topics import Topic
from bot.play.services.help_gate import HelpGate
from bot.results.rules.words import Words
from bot.service import Resources, Service
from bot.solving.rules.advice import Advice, advise
from bot.wordle.notation import word_set_of
from bot.wordle.seen import SeenBoard
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards import store as boards
from bot.working_boards.rules import Board
from solver import Turn, WordSet

_SAME_SITTING = timedelta(hours=1)  # a board that is in use at midnight carries on


@dataclass(frozen=True)
class Echo:
    """Typed turns as they were understood."""

    advice: Advice
    palette: Palette
    started_anew: bool  # an earlier day's board made way
    displaced: bool = False  # or an unfinished board of another variant did


class WorkingBoards(Service):
    def __init__(self, resources: Resources, assists: HelpGate) -> None:
        super().__init__(resources)
        self._assists = assists
        # A change is checked between its read and its write, outside any transaction.
        self._locks = Locks()

    async def current(self, db: Session, player: Player) -> tuple[Board, Board | None]:
        """Today's board, which may be empty, and the earlier day's board that it stands in for, if any."""
        board = await boards.get(db, player.id) or Board((), self._now())
        same_day = await self._puzzle(db, player.server, board.touched) == await self._puzzle(
            db, player.server
        )
        if same_day or self._now() - board.touched < _SAME_SITTING:
            return board, None
        return board.cleared(CLASSIC), board if board.is_under_way else None

    async def word_set_for(self, player: Player, text: str) -> WordSet:
        """Of rows that come without a variant: the language of the game in hand, or else English."""
        board = await self.get(player)
        goes_on = not board.finished and not board.others
        return word_set_of(text, board.words if goes_on else WordSet.LIVE)

    async def add(self, player: Player, turns: tuple[Turn, ...], words: WordSet = WordSet.LIVE) -> Echo:
        """A board of another variant makes way."""
        variant = Variant(words)

        def extended(board: Board) -> Board:
            kept = board if board.variant == variant else board.cleared(variant)
            return kept.extended(turns)

        return await self._take(player, extended)

    async def set_rows(self, player: Player, turns: tuple[Turn, ...]) -> Echo:
        """A screenshot's."""
        return await self._take(player, lambda board: board.with_sides([turns], WordSet.LIVE))

    async def set_game(
        self, player: Player, sides: Sequence[tuple[Turn, ...]], words: WordSet, hard: bool | None = None
    ) -> None:
        """Each board's turns, for a hint that follows. Nothing changes while that needs a question."""
        await self._assists.check(player.id, Topic(turns=tuple(chain(*sides))))

        def in_its_place(board: Board) -> Board:
            return replace(board.with_sides(sides, words), hard=board.hard if hard is None else hard)

        await self.edit(player, in_its_place)

    async def see(self, player: Player, screenshot: bytes) -> SeenBoard:
        return await self._assists.look_at(player.id, read_screenshot, screenshot)

    async def get(self, player: Player) -> Board:
        async with self._database.read() as db:
            return (await self.current(db, player))[0]

    async def last(self, player: Player) -> Board | None:
        """Whatever day it is from."""
        async with self._database.read() as db:
            return await boards.get(db, player.id)

    async def edit(self, player: Player, change: Callable[[Board], Board]) -> Board:
        """An edit by button. It tells the player nothing, so it is no help yet."""
        async with self._locks[player.id]:
            async with self._database.read() as db:
                before, earlier = await self.current(db, player)
            board = change(before)
            async with self._database.write() as db:
                is_blank = not board.turns and board.variant.is_classic
                if earlier and is_blank:  # nothing takes its place yet, so it stays on offer
                    await boards.put(db, player.id, replace(earlier, hard=board.hard))
                else:
                    await self._save(db, player, board)
        return board

    async def bring_back(self, player: Player) -> None:
        """Make an earlier day's board today's."""
        async with self._database.read() as db:
            _, earlier = await self.current(db, player)
        await self.edit(player, lambda board: earlier or board)

    async def _take(self, player: Player, change: Callable[[Board], Board]) -> Echo:
        """A typed change. It is kept even if no word fits, so that any row can be corrected."""
        async with self._locks[player.id]:
            async with self._database.read() as db:
                before, earlier = await self.current(db, player)
                palette = (await players.profile(db, player.id)).palette
            board = change(before)
            advice = await self._assists.ask(player.id, Topic(turns=board.turns), advise, board.position, 0)
            async with self._database.write() as db:
                await self._save(db, player, board)
        is_displaced = before.variant != board.variant and before.is_under_way
        return Echo(advice, palette, earlier is not None, is_displaced)

    async def _save(self, db: Session, player: Player, board: Board) -> None:
        await boards.put(db, player.id, replace(board, touched=self._now()))
        await players.update(db, player.id, on_board=True)
        if board.finished and board.variant.is_classic:
            live = live_puzzles(self._now())
            await join(
                db, player.id, Words.of(board.guesses, board.grid), board.grid, live, oldest=live.start
            )
