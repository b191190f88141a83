"""Read a bare paste for its owner, and store what they confirm."""

from dataclasses import dataclass

from bot.dates.puzzles import live_puzzles
from bot.decoding.services import Decoder
from bot.errors import Refusal
from bot.intake.services.words import join_to
from bot.language import tr
from bot.members.rules import Player
from bot.play.rules.help_topics import NO_GAME, Topic
from bot.play.services.help_gate import HelpGate
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Words
from bot.results.store import results, words
from bot.review.readings import store
from bot.review.readings.rules import FORGOTTEN, OPEN, Draft, Habits, Reading, guesses_in, read
from bot.service import Resources, Service
from bot.titles import WORDLE


@dataclass(frozen=True)
class ReadPaste:
    """A stored Wordle with the bot's reading of it."""

    result: Result
    reading: Reading


class Readings(Service):
    """The service that reads the words behind a member's own grid."""

    def __init__(self, resources: Resources, gate: HelpGate, decoder: Decoder) -> None:
        super().__init__(resources)
        self._gate = gate
        self._decoder = decoder

    async def paste(self, player: Player, puzzle: int) -> Result:
        """Return the player's Wordle, or refuse unless it has its grid."""
        async with self._database.read() as db:
            result = await results.get(db, Key(player.id, WORDLE.slug, puzzle))
        if result is None or not result.rows:
            raise Refusal(tr("That result has changed since. Run `/review` again."))
        return result

    async def read(self, player: Player, puzzle: int, draft: Draft, asked: int | None = None) -> ReadPaste:
        """Read the player's Wordle for them to see, which counts as help with any game like it."""
        paste = await self._read(player, puzzle, draft, asked)
        await self._gate.give(player.id, _topic(paste.reading))
        return paste

    async def read_unasked(self, player: Player, puzzle: int) -> ReadPaste | None:
        """Read the player's Wordle for a DM, unless that would be help or the solver is busy."""
        try:
            paste = await self._read(player, puzzle, Draft())
            return None if await self._gate.check(player.id, _topic(paste.reading)) else paste
        except Refusal:
            return None

    async def confirmed(self, player: Player, puzzle: int) -> Draft:
        """Return the stored words of the player's Wordle, or an empty draft if it has none."""
        async with self._database.read() as db:
            return await store.get_whole(db, Key(player.id, WORDLE.slug, puzzle)) or Draft()

    async def partly_confirmed(self, player: Player, result: Result) -> Draft | None:
        """Return what the player confirmed of a game, if they had forgotten a row."""
        async with self._database.read() as db:
            return await store.get_partial(db, Key.of(player.id, result), result.rows)

    async def confirm(self, player: Player, puzzle: int, draft: Draft) -> bool:
        """Store a draft as the player's game, and return whether it was complete and fitted their grid."""
        key = Key(player.id, WORDLE.slug, puzzle)
        async with self._database.write() as db:
            result = await results.get(db, key)
            if not (result and result.rows) or OPEN in draft.guesses or draft != draft.for_grid(result.rows):
                return False
            if FORGOTTEN in draft.guesses:
                await store.put_partial(db, key, result.rows, draft)
                return True
            told = Words(draft.guesses, draft.answer)
            if told != await words.get(db, key):
                await join_to(db, player.id, result, told, may_replace=True)
                await store.set_own_answer(db, key, draft.answer_is_own)
        return True

    async def set_dms(self, player: int, enabled: bool) -> None:
        """Switch the DM after each of a member's later pastes on or off."""
        async with self._database.write() as db:
            latest = [each.puzzle for each in await results.latest_wordles(db, player, 1) if each.rows]
            await store.set_dms(db, player, enabled, max(latest, default=0))

    async def is_dm_wanted(self, player: int, puzzle: int) -> bool:
        """Return whether a member still wants DMs, and has a live grid of this puzzle without its words."""
        key = Key(player, WORDLE.slug, puzzle)
        async with self._database.read() as db:
            result = await results.get(db, key)
            is_bare = result and result.rows and not await words.get(db, key)
            is_on = await store.last_puzzles(db, [player])
        return bool(is_on and is_bare and puzzle in live_puzzles(self._now()))

    async def channel_of(self, player: int) -> int | None:
        """Return the DM channel that a member's readings go to, if it is known."""
        async with self._database.read() as db:
            return await store.channel_of(db, player)

    async def set_channel(self, player: int, channel: int | None) -> None:
        """Store the DM channel that a member's readings go to."""
        async with self._database.write() as db:
            await store.set_channel(db, player, channel)

    async def _read(self, player: Player, puzzle: int, draft: Draft, asked: int | None = None) -> ReadPaste:
        """Work out a reading. Which rows it shows, and so which games it helps, is known only afterwards."""
        result = await self.paste(player, puzzle)
        odds = await self._decoder.odds_for(player, puzzle)
        async with self._database.read() as db:
            known = await words.of_player(db, player.id)
        others = sorted(key for key in known if key.title == WORDLE.slug and key.puzzle != puzzle)
        habits = Habits(odds.openers, guesses_in([known[key] for key in others]))
        reading = await self._gate.ask_once(
            player.id, NO_GAME, read, result.rows, result.hard, draft, odds.answers, habits, asked
        )
        return ReadPaste(result, reading)


def _topic(reading: Reading) -> Topic:
    """Return what a reading is help with."""
    return Topic(turns=reading.turns)
