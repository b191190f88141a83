"""A member's lessons, from stored reviews, and their second tries at past turns."""

from dataclasses import dataclass, replace

from bot.coach import store as coaching
from bot.coach.rules.lessons import CoachedGame, Coaching, PastTurn, coach, turns_to_retry
from bot.coach.rules.retries import Retried, playable_word, rate_retry
from bot.errors import Refusal
from bot.members.rules import Player
from bot.play.rules.help_topics import Topic
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.service import Resources, Service


@dataclass(frozen=True)
class Coached:
    coaching: Coaching
    to_retry: list[PastTurn]  # costliest first
    waiting: int  # games that have yet to be reviewed
    lacking_answer: list[int]  # puzzles, the latest first


class Coach(Service):
    def __init__(self, resources: Resources, assists: HelpGate) -> None:
        super().__init__(resources)
        self._assists = assists

    async def of(self, player: Player) -> Coached:
        """It withholds any game that would help with one under way, so it needs no question and no mark."""
        async with self._database.read() as db:
            past = await coaching.games_of(db, player.id, self._now())
            mended = await coaching.mended(db, player.id)
            waiting = await coaching.waiting(db, player.id)
            lacking_answer = await coaching.lacking_answer(db, player.id)
            under_way = await games.open_for(db, player.id, self._now())
            under_way += await games.in_running_rounds(db, player.id)
        for game in under_way:
            past = [_withheld(each) if Topic(turns=each.turns).concerns(game) else each for each in past]
        return Coached(coach(past), turns_to_retry(past, mended), waiting, lacking_answer)

    async def retry(self, player: Player, key: str, typed: str) -> tuple[PastTurn, Retried]:
        """A turn that the player gets right isn't offered again."""
        turn = await self._past_turn(player, key)
        position = turn.position
        word = playable_word(typed, position)
        topic = Topic(turns=position.turns)
        retried = await self._assists.ask(player.id, topic, rate_retry, position, word, turn.guess)
        if retried.is_right:
            async with self._database.write() as db:
                await coaching.mend(db, player.id, turn.key)
        return turn, retried

    async def _past_turn(self, player: Player, key: str) -> PastTurn:
        async with self._database.read() as db:
            past = await coaching.games_of(db, player.id, self._now())
        turns = (PastTurn(game, lapse) for game in past if not game.is_withheld for lapse in game.lapses)
        turn = next((each for each in turns if each.key == key), None)
        if turn is None:
            raise Refusal("That game has changed or is gone. `/coach` has your other turns.")
        return turn


def _withheld(game: CoachedGame) -> CoachedGame:
    return replace(game, is_withheld=True)
