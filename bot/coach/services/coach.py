"""A member's lessons, from stored reviews, and their second tries at past turns."""

from dataclasses import dataclass, replace

from bot.coach import store
from bot.coach.rules.lessons import CoachedGame, Coaching, PastTurn, coach, turns_to_retry
from bot.coach.rules.retries import Retried, playable_word, rate_retry
from bot.errors import Refusal
from bot.language import tr
from bot.members.rules import Palette, Player
from bot.play.rules.help_topics import Topic
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.review.rules.habits import Habit
from bot.service import Resources, Service

_DAYS_REMEMBERED = 6  # before today; a member can hardly confirm an older game's words


@dataclass(frozen=True)
class Coached:
    """All that the coach's pages show of one member."""

    coaching: Coaching
    to_retry: list[PastTurn]  # costliest first
    waiting: int  # games that have yet to be reviewed
    lacking_answer: list[int]  # puzzles, the latest first
    to_confirm: list[int]  # recent puzzles that were pasted without words, the latest first
    palette: Palette

    def turns_of(self, habit: Habit | None) -> list[PastTurn]:
        """Return the turns to try again that show one habit."""
        return [each for each in self.to_retry if each.lapse.habit is habit]


class Coach(Service):
    """The service that finds a member's habits, and rates their second tries."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def for_player(self, player: Player) -> Coached:
        """Return a member's lessons, and the turns that they can try again.

        It withholds any game that would help with one under way, so it never counts as help.
        """
        async with self._database.read() as db:
            past = await store.games_of(db, player.id, self._now())
            mended = await store.mended_turns(db, player.id)
            waiting = await store.count_unreviewed(db, player.id)
            lacking_answer = await store.puzzles_lacking_answer(db, player.id)
            since = await self._puzzle(db, player.server) - _DAYS_REMEMBERED
            to_confirm = await store.puzzles_to_confirm(db, player.id, since)
            under_way = await games.open_for(db, player.id, self._now())
            under_way += await games.in_running_rounds(db, player.id)
        for game in under_way:
            past = [_withheld(each) if Topic(turns=each.turns).concerns(game) else each for each in past]
        palette = await self.palette(player)
        return Coached(
            coach(past), turns_to_retry(past, mended), waiting, lacking_answer, to_confirm, palette
        )

    async def retry(self, player: Player, key: str, typed: str) -> tuple[PastTurn, Retried]:
        """Rate a new guess at a past turn.

        A turn that the player gets right isn't offered again.
        """
        turn = await self._past_turn(player, key)
        position = turn.position
        word = playable_word(typed, position)
        topic = Topic(turns=position.turns)
        retried = await self._gate.ask(player.id, topic, rate_retry, position, word, turn.guess)
        if retried.is_right:
            async with self._database.write() as db:
                await store.mend(db, player.id, turn.key)
        return turn, retried

    async def _past_turn(self, player: Player, key: str) -> PastTurn:
        """Return the player's past turn with this key, or refuse if it is gone."""
        async with self._database.read() as db:
            past = await store.games_of(db, player.id, self._now())
        turns = (PastTurn(game, lapse) for game in past if not game.is_withheld for lapse in game.lapses)
        turn = next((each for each in turns if each.key == key), None)
        if turn is None:
            raise Refusal(tr("That game has changed or is gone. `/coach` has your other turns."))
        return turn


def _withheld(game: CoachedGame) -> CoachedGame:
    """Return the game, flagged so that its words are not shown."""
    return replace(game, is_withheld=True)
