"""Try that turn again: a position where a member once lost much, and a rating of their new guess."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.coach.render import retried_text, retry_text
from bot.coach.rules.lessons import PastTurn, hosted_key, is_worth_a_retry, result_key
from bot.dates.puzzles import live_puzzles
from bot.play.rules.games import Mode
from bot.review.rules.habits import Habit
from bot.review.rules.review import Review
from bot.review.services.played_games import Played
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.links import PlayLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.wordle.judge import listed_word
from bot.wordle.variants import CLASSIC

_REVIEW_SECONDS = 2
_LONGEST_WAIT = 5  # seconds, since the solver may be busy
_NONE_LEFT = """### Try that turn again
I have no costly turn for you to try just now.
-# A game comes up here once its puzzle is over for everyone."""
_NOT_THAT_GAME = "That game has no turn to try just now, so this is from another."


def retry_button(turns: Sequence[PastTurn], label: str, habit: Habit | None = None) -> list[Button]:
    """For the first of these turns, if there is one."""
    return [Button(label, OpenRetry(turns[0].key, habit), PRIMARY)] if turns else []


def review_retry_button(played: Played, review: Review, now: datetime) -> list[Button]:
    """For the card of a member's own stored game, if a turn after the opener cost enough."""
    if not played.word_set.is_classic:  # the coach keeps to classic Wordle
        return []
    dated = played.result or played.game
    if dated and dated.puzzle in live_puzzles(now):
        return []
    misses = [each for each in review.turns[1:] if each.turn.guess != played.answer]
    if not any(is_worth_a_retry(each.lost) for each in misses):
        return []
    if played.result and not played.result.assisted:
        key = result_key(played.result.title, played.result.puzzle)
    elif played.game and played.game.player and not played.game.assisted:
        key = hosted_key(played.game.id)
    else:
        return []
    return [Button("Try a turn again", RetryGame(key))]


class RetryGame(Action, name="retry-game"):
    reply = Reply.PRIVATE
    game: str

    async def run(self, request: Request) -> Screen:
        services = request.services
        player = request.player
        with suppress(TimeoutError):  # the game may have only just ended
            await asyncio.wait_for(services.backlog.work_for(player.id, _REVIEW_SECONDS), _LONGEST_WAIT)
        turns = (await services.coach.of(player)).to_retry
        if own := next((each for each in turns if each.game.key == self.game), None):
            return await _puzzle(request, turns, own.key)
        return await _puzzle(request, turns, note=_NOT_THAT_GAME)


class OpenRetry(Action, name="retry"):
    reply = Reply.PRIVATE
    turn: str
    habit: Habit | None = None

    async def run(self, request: Request) -> Screen:
        return await _puzzle(request, await _waiting(request, self.habit), self.turn, self.habit)


class NextRetry(Action, name="retry-next"):
    after: str
    habit: Habit | None = None

    async def run(self, request: Request) -> Screen:
        turns = await _waiting(request, self.habit)
        keys = [each.key for each in turns]
        if self.after in keys:
            following = keys[(keys.index(self.after) + 1) % len(keys)]
            return await _puzzle(request, turns, following, self.habit)
        return await _puzzle(request, turns, habit=self.habit)


async def _waiting(request: Request, habit: Habit | None) -> list[PastTurn]:
    """Of one habit, while any of those are left."""
    turns = (await request.services.coach.of(request.player)).to_retry
    return [each for each in turns if each.lapse.habit is habit] or turns


async def _puzzle(
    request: Request,
    turns: Sequence[PastTurn],
    key: str | None = None,
    habit: Habit | None = None,
    note: str | None = None,
) -> Screen:
    """The turn with this key, or else the costliest."""
    if not turns:
        return Screen(_NONE_LEFT, [[Button("Practice", PlayLink.of(Mode.PRACTICE, CLASSIC))]])
    turn = next((each for each in turns if each.key == key), turns[0])
    buttons = [Button("Guess", AskRetry(turn.key, habit), PRIMARY)]
    if len(turns) > 1:
        buttons.append(Button("Another turn", NextRetry(turn.key, habit)))
    palette = await request.services.coach.palette(request.player)
    return Screen(retry_text(turn, palette, note), [buttons])


class AskRetry(Action, name="retry-ask"):
    reply = Reply.FORM
    turn: str
    habit: Habit | None = None

    async def run(self, request: Request) -> Prompt:
        return Prompt("A better guess", GiveRetry(self.turn, self.habit))


class GiveRetry(Action, name="retry-give"):
    turn: str
    habit: Habit | None = None

    async def run(self, request: Request) -> Screen | Prompt | None:
        word = listed_word(request.typed_word)
        return await perform(RateRetry(self.turn, word, self.habit), request)


class RateRetry(Action, name="retry-rate"):
    """It holds the word, so that it can run again after the question before help."""

    turn: str
    word: str
    habit: Habit | None = None

    async def run(self, request: Request) -> Screen:
        service = request.services.coach
        player = request.player
        turn, retried = await service.retry(player, self.turn, self.word)
        buttons = [Button("Next turn", NextRetry(turn.key, self.habit), PRIMARY)]
        if not retried.is_right:
            buttons.append(Button("Guess again", AskRetry(turn.key, self.habit)))
        return Screen(retried_text(turn, retried, await service.palette(player)), [buttons])


PART = Part(actions=[RetryGame, OpenRetry, NextRetry, AskRetry, GiveRetry, RateRetry])
