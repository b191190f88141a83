"""Working boards: typed feedback from games played elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import chain

from bot.concurrency.locks import Locks
from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.errors import Refusal
from bot.intake.services.words import join
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.pictures import read_screenshot
from bot.play.rules.help_topics import Topic
from bot.play.services.help_gate import HelpGate
from bot.results.rules.words import Words
from bot.service import Resources, Service
from bot.solving.rules.advice import Advice, advise
from bot.wordle.notation import language_of, word_set_of
from bot.wordle.seen import SeenBoard
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards import store
from bot.working_boards.rules import WorkingBoard
from solver import Turn, WordSet

_SAME_SITTING = timedelta(hours=1)  # a board that is in use at midnight carries on


@dataclass(frozen=True)
class Echo:
    """Typed turns as they were understood."""

    advice: Advice
    palette: Palette
    started_anew: bool  # an earlier day's board made way
    replaced: str | None  # names the board that Undo brings back


class WorkingBoards(Service):
    """Keeps each player's working board, and applies their changes to it."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate
        # A change is checked between its read and its write, outside any transaction.
        self._locks = Locks()

    async def current(self, db: Session, player: Player) -> tuple[WorkingBoard, WorkingBoard | None]:
        """Read today's working board, and any unfinished one from an earlier day that it hides."""
        working = await store.get(db, player.id) or WorkingBoard(((),), self._now())
        day_touched = await self._puzzle(db, player.server, working.touched)
        is_todays = day_touched == await self._puzzle(db, player.server)
        if is_todays or self._now() - working.touched < _SAME_SITTING:
            return working, None
        return replace(working.cleared(CLASSIC), replaced=None), working if working.is_under_way else None

    async def word_set_for(self, player: Player, text: str) -> WordSet:
        """Choose the word set for rows typed without one: in the game in hand's language, or their own."""
        working = await self.get(player)
        is_in_hand = working.turns or not working.word_set.is_classic
        goes_on = is_in_hand and not working.finished and working.variant.boards == 1
        return word_set_of(text, working.word_set if goes_on else language_of(text, []))

    async def add(self, player: Player, turns: tuple[Turn, ...], word_set: WordSet = WordSet.LIVE) -> Echo:
        """Add typed turns to the working board, or start a new one if its variant differs."""
        variant = Variant(word_set)

        def extended(working: WorkingBoard) -> WorkingBoard:
            """Add the turns to the working board, clearing it first if it is of another variant."""
            kept = working if working.variant == variant else working.cleared(variant)
            return kept.extended(turns)

        return await self._take(player, extended)

    async def set_rows(self, player: Player, turns: tuple[Turn, ...]) -> Echo:
        """Replace the working board with a screenshot's turns."""
        return await self._take(player, lambda working: working.with_boards([turns], WordSet.LIVE))

    async def set_game(
        self, player: Player, boards: Sequence[tuple[Turn, ...]], word_set: WordSet, hard: bool | None = None
    ) -> None:
        """Replace the working board with each board's turns, for a hint that follows.

        Nothing changes while that hint needs a question.
        """
        await self._gate.check(player.id, Topic(turns=tuple(chain(*boards))))

        def in_its_place(working: WorkingBoard) -> WorkingBoard:
            """Replace the working board's rows with this game's."""
            return replace(working.with_boards(boards, word_set), hard=working.hard if hard is None else hard)

        await self.edit(player, in_its_place)

    async def see(self, player: Player, screenshot: bytes) -> SeenBoard:
        """Read the board in a screenshot."""
        return await self._gate.look_at(player.id, read_screenshot, screenshot)

    async def get(self, player: Player) -> WorkingBoard:
        """Return today's working board, which may be empty."""
        async with self._database.read() as db:
            return (await self.current(db, player))[0]

    async def last(self, player: Player) -> WorkingBoard | None:
        """Return the player's last working board, whatever day it is from."""
        async with self._database.read() as db:
            return await store.get(db, player.id)

    async def edit(self, player: Player, change: Callable[[WorkingBoard], WorkingBoard]) -> WorkingBoard:
        """Apply a change to today's working board, and save it.

        It tells the player nothing, so it is no help yet.
        """
        async with self._locks[player.id]:
            async with self._database.read() as db:
                before, earlier = await self.current(db, player)
            working = change(before)
            async with self._database.write() as db:
                is_blank = not working.turns and working.variant.is_classic
                if earlier and is_blank:  # nothing takes its place yet, so it stays on offer
                    await store.put(db, player.id, replace(earlier, hard=working.hard))
                    return working
                return await self._save(db, player, working, earlier or before)

    async def cycle(self, player: Player, word: str, place: int, row: int, board: int) -> WorkingBoard:
        """Step one tile to its next colour. Two more taps undo that, so the board before it isn't kept."""
        async with self._locks[player.id], self._database.write() as db:
            before, _ = await self.current(db, player)
            working = before.cycled(word, place, row, board)
            if working != before:
                await self._put(db, player, working)
        return working

    async def undo(self, player: Player, replaced: str) -> None:
        """Bring back a board that was replaced. The one in its place is kept in turn."""
        async with self._locks[player.id], self._database.write() as db:
            working = await store.get_replaced(db, player.id, replaced)
            if working is None:
                raise Refusal(tr("I no longer have that board."))
            before, earlier = await self.current(db, player)
            await self._save(db, player, working, earlier or before)

    async def bring_back(self, player: Player) -> None:
        """Make an earlier day's board today's."""
        async with self._database.read() as db:
            _, earlier = await self.current(db, player)
        await self.edit(player, lambda working: earlier or working)

    async def _take(self, player: Player, change: Callable[[WorkingBoard], WorkingBoard]) -> Echo:
        """Apply a typed change to the working board, and return how it was read.

        It is kept even if no word fits, so that any row can be corrected.
        """
        async with self._locks[player.id]:
            async with self._database.read() as db:
                before, earlier = await self.current(db, player)
                palette = (await players.profile(db, player.id)).palette
            working = change(before)
            advice = await self._gate.ask(player.id, Topic(turns=working.turns), advise, working.position, 0)
            async with self._database.write() as db:
                saved = await self._save(db, player, working, earlier or before)
        return Echo(advice, palette, earlier is not None, saved.replaced)

    async def _save(
        self, db: Session, player: Player, working: WorkingBoard, before: WorkingBoard
    ) -> WorkingBoard:
        """Save a changed board, and keep the one before it for Undo if any of its rows is lost."""
        if not working.keeps(before):
            working = replace(working, replaced=await store.keep_replaced(db, player.id, before))
        elif working.rows != before.rows:
            working = replace(working, replaced=None)
        await self._put(db, player, working)
        return working

    async def _put(self, db: Session, player: Player, working: WorkingBoard) -> None:
        """Store the working board, and if it is finished, join its words to the matching result."""
        await store.put(db, player.id, replace(working, touched=self._now()))
        await players.update(db, player.id, on_board=True)
        if working.finished and working.variant.is_classic:
            live = live_puzzles(self._now())
            await join(
                db, player.id, Words.of(working.guesses, working.grid), working.grid, live, oldest=live.start
            )
