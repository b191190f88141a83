"""Actions that other parts offer too. Each is handled by a subclass, in the part that owns the job."""

from bot.rules.advice import Style
from bot.rules.games import Mode
from bot.services.hints import Subject
from bot.ui.actions import Action
from bot.ui.fields import StyleField


class Cancel(Action, name="cancel"):
    pass


class Play(Action, name="play"):
    mode: Mode = Mode.DAILY
    hard: bool | None = None


class ShowGame(Action, name="game"):
    game_id: int


class OpenHint(Action, name="hint"):
    subject: Subject


class NewBoard(Action, name="new-board"):
    style: StyleField = Style()


class ReviewGame(Action, name="review"):
    game_id: int | None = None  # the last finished game by default


class WatchBot(Action, name="bot-game"):
    game_id: int


class AcceptHelp(Action, name="assist"):
    game_id: int
    then: str | None = None  # the path of the action that was asked about
