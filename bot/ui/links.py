"""Actions that other parts offer too. Each is handled by a subclass, in the part that owns the job."""

from bot.hints.services.hints import Subject, SubjectKind
from bot.members.rules import Level
from bot.play.rules.games import Mode
from bot.solving.rules.advice import Style
from bot.ui.actions import Action, OnBoard
from bot.ui.fields import SlugField, StyleField, TurnsField, VariantField
from bot.wordle.variants import CLASSIC, Variant
from solver import WordSet


class CancelLink(Action, name="cancel"):
    pass


class HomeLink(Action, name="home"):
    pass


class PlayLink(Action, name="play"):
    mode: Mode = Mode.DAILY
    hard: bool | None = None
    minutes: int | None = None  # of a race's round
    words: WordSet | None = None  # the server's language by default
    boards: int | None = None

    @classmethod
    def of(cls, mode: Mode, variant: Variant, hard: bool | None = None) -> "PlayLink":
        """A game of just this variant, whatever the server's language."""
        return cls(mode, hard, words=variant.word_set, boards=variant.boards)


class ShowGameLink(Action, name="game"):
    game_id: int
    in_place: bool = False


class OpenHintLink(Action, name="hint"):
    subject: Subject = SubjectKind.LAST_TOUCHED
    level: Level | None = None

    @property
    def acts_in(self) -> int | None:
        return self.subject if isinstance(self.subject, int) else None


class SetRowsLink(Action, name="rows"):
    turns: TurnsField  # on several boards, each guess has one for every board
    style: StyleField = Style()
    hard: bool | None = None
    variant: VariantField = CLASSIC


class AskRowLink(Action, name="ask-row"):
    style: StyleField


class EditRowLink(Action, name="edit-row"):
    style: StyleField = Style()
    word: str | None = None  # the last row's by default
    row: int | None = None  # from 0; it tells apart two rows of one word
    board: int | None = None  # of several boards, from 0; the first that the word went to by default


class AskHiddenRowLink(Action, name="ask-hidden"):
    turns: TurnsField
    hidden: int
    style: StyleField


class NewBoardLink(Action, name="new-board"):
    style: StyleField = Style()
    variant: VariantField | None = None  # the last board's by default


class ReviewGameLink(Action, name="review"):
    game_id: int | None = None  # the last that the player finished, anywhere, by default
    turn: int | None = None  # 0 is the whole game, in place of one turn

    @property
    def acts_in(self) -> int | None:
        return self.game_id


class ReviewPuzzleLink(Action, name="review-puzzle"):
    puzzle: int
    slug: SlugField | None = None  # Wordle by default, or failing that the daily


class ReviewDayLink(Action, name="review-day"):
    """The player's game of that day, or else their latest."""

    puzzle: int


class ReviewBoardLink(Action, name="review-board"):
    """A finished board from a screenshot, or the working board."""

    turns: TurnsField


class ReviewWorkingBoardLink(Action, name="review-working"):
    """For a variant, whose rows may be too long for an id."""


class RecordBoardLink(Action, name="record-board"):
    turns: TurnsField
    puzzle: int


class ReviewFriendLink(Action, name="friend"):
    member: int
    slug: SlugField
    puzzle: int
    turn: int | None = None


class WatchBotLink(OnBoard, name="bot-game"):
    pass


class AcceptHelpLink(Action, name="assist"):
    game_id: int
    then: str | None = None  # the path of the action that was asked about


class BringLink(Action, name="bring"):
    server: int


class OfferToBringLink(Action, name="offer-to-bring"):
    game_id: int
