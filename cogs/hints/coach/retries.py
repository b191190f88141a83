"""Try that turn again: a position where a member once lost much, and a rating of their new guess."""

from collections.abc import Sequence
from datetime import datetime

from bot.coach.render.retries import no_retry_text, retried_text, retry_form_text, retry_text
from bot.coach.rules.lessons import PastTurn, hosted_key, is_worth_a_retry, result_key
from bot.coach.services.backlog import Backlog
from bot.coach.services.coach import Coach
from bot.dates.puzzles import live_puzzles
from bot.language import tr, tr_as, translatable
from bot.members.rules import Palette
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

_NOT_THAT_GAME = translatable("That game has no turn to try just now, so this is from another.")


def retry_button(turns: Sequence[PastTurn], label: str, habit: Habit | None = None) -> list[Button]:
    """Return the button that opens the first of these turns, if there is one."""
    return [Button(label, OpenRetry(turns[0].key, habit), PRIMARY)] if turns else []


def review_retry_button(played: Played, review: Review, now: datetime) -> list[Button]:
    """Return the retry button for a member's own stored game, if a turn after the opener cost enough."""
    dated = played.result or played.game
    if not played.word_set.is_classic or (dated and dated.puzzle in live_puzzles(now)):
        return []
    if not any(is_worth_a_retry(each.lost) for each in review.turns[1:] if not each.turn.is_win):
        return []
    if played.result and not played.result.assisted:
        key = result_key(played.result.title, played.result.puzzle)
    elif played.game and played.game.player and not played.game.assisted:
        key = hosted_key(played.game.id)
    else:
        return []
    return [Button(tr("Try a turn again"), RetryGame(key))]


class RetryGame(Action, name="retry-game"):
    """The button on a review that offers one of its turns again."""

    reply = Reply.PRIVATE
    game: str

    async def run(self, request: Request, *, coach: Coach, backlog: Backlog) -> Screen:
        """Show the game's costliest turn, or failing that another game's."""
        await backlog.hurry(request.player.id)  # the game may have only just ended
        coached = await coach.for_player(request.player)
        own = next((each.key for each in coached.to_retry if each.game.key == self.game), None)
        return _retry_screen(coached.to_retry, coached.palette, own, note=None if own else tr(_NOT_THAT_GAME))


class OpenRetry(Action, name="retry"):
    """The button that offers one past turn again."""

    reply = Reply.PRIVATE
    turn: str
    habit: Habit | None = None  # the turns that follow are of this habit, while any are left

    async def run(self, request: Request, *, coach: Coach) -> Screen:
        """Show the turn, and ask for a better guess."""
        coached = await coach.for_player(request.player)
        turns = coached.turns_of(self.habit) or coached.to_retry
        return _retry_screen(turns, coached.palette, self._chosen([each.key for each in turns]), self.habit)

    def _chosen(self, keys: list[str]) -> str | None:
        """Return the key of the turn that the button names."""
        return self.turn


class NextRetry(OpenRetry, name="retry-next"):
    """The button that moves on to the turn after this one."""

    reply = Reply.IN_PLACE

    def _chosen(self, keys: list[str]) -> str | None:
        """Return the key of the turn after this one, wrapping round at the end."""
        return keys[(keys.index(self.turn) + 1) % len(keys)] if self.turn in keys else None


def _retry_screen(
    turns: Sequence[PastTurn],
    palette: Palette,
    key: str | None,
    habit: Habit | None = None,
    note: str | None = None,
) -> Screen:
    """Return the screen of the turn with this key, or else of the costliest."""
    if not turns:
        return Screen(no_retry_text(), [[Button(tr("Practice"), PlayLink.of(Mode.PRACTICE, CLASSIC))]])
    turn = next((each for each in turns if each.key == key), turns[0])
    buttons = [Button(tr_as("a button that makes a guess", "Guess"), AskRetry(turn.key, habit), PRIMARY)]
    if len(turns) > 1:
        buttons.append(Button(tr("Another turn"), NextRetry(turn.key, habit)))
    return Screen(retry_text(turn, palette, note), [buttons])


class AskRetry(Action, name="retry-ask"):
    """The button that asks for a new guess at a past turn."""

    reply = Reply.FORM
    turn: str
    habit: Habit | None = None

    async def run(self, request: Request, *, coach: Coach) -> Prompt:
        """Open the form for the guess, under the turn's rows if they may still be shown."""
        coached = await coach.for_player(request.player)
        turn = next((each for each in coached.to_retry if each.key == self.turn), None)
        rows = retry_form_text(turn, coached.palette) if turn else ""
        return Prompt(tr("A better guess"), RateRetry(self.turn, self.habit), rows)


class RateRetry(Action, name="retry-rate"):
    """The form that takes a new guess at a past turn."""

    turn: str
    habit: Habit | None = None
    word: str | None = None  # kept, so that it can run again after the question before help

    async def run(self, request: Request, *, coach: Coach) -> Screen | Prompt | None:
        """Rate the guess against the best one, and against the one that was played."""
        if self.word is None:
            return await perform(RateRetry(self.turn, self.habit, listed_word(request.typed_word)), request)
        turn, retried = await coach.retry(request.player, self.turn, self.word)
        buttons = [Button(tr("Next turn"), NextRetry(turn.key, self.habit), PRIMARY)]
        if not retried.is_right:
            buttons.append(Button(tr("Guess again"), AskRetry(turn.key, self.habit)))
        return Screen(retried_text(turn, retried, await coach.palette(request.player)), [buttons])


PART = Part(actions=[RetryGame, OpenRetry, NextRetry, AskRetry, RateRetry])
