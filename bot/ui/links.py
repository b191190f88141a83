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
    """Backs out of a question, changing nothing."""


class HomeLink(Action, name="home"):
    """Opens the home screen."""


class PlayLink(Action, name="play"):
    """Starts or reopens a hosted game."""

    mode: Mode = Mode.DAILY
    hard: bool | None = None
    gap: None = None  # the ids of buttons on public posts have an empty field here
    words: WordSet | None = None  # the server's language by default
    boards: int | None = None

    @classmethod
    def of(cls, mode: Mode, variant: Variant, hard: bool | None = None) -> "PlayLink":
        """Return the link to a game of just this variant, whatever the server's language."""
        return cls(mode, hard, words=variant.word_set, boards=variant.boards)


class ShowGameLink(Action, name="game"):
    """Shows a hosted game's board."""

    game_id: int
    in_place: bool = False


class OpenHintLink(Action, name="hint"):
    """Opens a hint for a game or for the working board."""

    subject: Subject = SubjectKind.LAST_TOUCHED
    level: Level | None = None

    @property
    def acts_in(self) -> int | None:
        """The game that the hint is for, if it names one."""
        return self.subject if isinstance(self.subject, int) else None


class SetRowsLink(Action, name="rows"):
    """Replaces the working board's rows, and shows its hint."""

    turns: TurnsField  # on several boards, each guess has one for every board
    style: StyleField = Style()
    hard: bool | None = None
    variant: VariantField = CLASSIC


class AskRowLink(Action, name="ask-row"):
    """Asks for a new row of the working board."""

    style: StyleField


class EditRowLink(Action, name="edit-row"):
    """Opens the editor of a working board's row."""

    style: StyleField = Style()
    word: str | None = None  # the last row's by default
    row: int | None = None  # from 0; it tells apart two rows of one word
    board: int | None = None  # of several boards, from 0; the first that the word went to by default


class AskHiddenRowLink(Action, name="ask-hidden"):
    """Asks for the word in a screenshot's unreadable row."""

    turns: TurnsField
    hidden: int
    style: StyleField


class NewBoardLink(Action, name="new-board"):
    """Starts an empty working board."""

    style: StyleField = Style()
    variant: VariantField | None = None  # the last board's by default


class UndoBoardLink(Action, name="undo-board"):
    """Brings back a working board that was replaced."""

    replaced: str
    style: StyleField = Style()


class ReviewGameLink(Action, name="review"):
    """Opens the review of a hosted game."""

    game_id: int | None = None  # the last that the player finished, anywhere, by default
    turn: int | None = None  # 0 is the whole game, in place of one turn

    @property
    def acts_in(self) -> int | None:
        """The game that is reviewed, if it names one."""
        return self.game_id


class ReviewPuzzleLink(Action, name="review-puzzle"):
    """Opens the review of the player's result for a puzzle."""

    puzzle: int
    slug: SlugField | None = None  # Wordle by default, or failing that the daily


class ReviewDayLink(Action, name="review-day"):
    """Opens the review of the player's game of a day."""

    puzzle: int


class OpenReadingLink(Action, name="open-reading"):
    """Opens the bot's reading of the player's Wordle, which has its grid but no words."""

    puzzle: int


class ChangeWordsLink(Action, name="change-words"):
    """Opens the stored words of the player's Wordle as a reading, to change one."""

    puzzle: int


class ReviewBoardLink(Action, name="review-board"):
    """Opens the review of a finished board, from a screenshot or the working board."""

    turns: TurnsField


class ReviewWorkingBoardLink(Action, name="review-working"):
    """Opens the review of a variant's working board, whose rows may be too long for an id."""


class RecordBoardLink(Action, name="record-board"):
    """Records a finished board as the player's result, once they have said for which puzzle."""

    turns: TurnsField
    today: int


class ReviewFriendLink(Action, name="friend"):
    """Opens the review of another member's game."""

    member: int
    slug: SlugField
    puzzle: int
    turn: int | None = None


class WatchBotLink(OnBoard, name="bot-game"):
    """Shows how the bot would have played a hosted game."""


class AcceptHelpLink(Action, name="assist"):
    """Accepts that a game becomes assisted, and then gives the help that was asked for."""

    game_id: int
    then: str | None = None  # the path of the action that was asked about


class BringLink(Action, name="bring"):
    """Makes the player's results count in a server."""

    server: int


class OfferToBringLink(Action, name="offer-to-bring"):
    """Offers the servers that a finished game could be brought to."""

    game_id: int


class ShowCupLink(Action, name="cup"):
    """Shows a page of a cup's table, by default the server's latest."""

    cup: int | None = None
    page: int = 0
    in_full: bool = False  # with its rules


class NewCupLink(Action, name="new-cup"):
    """Opens the screen on which an admin sets a cup up."""
