"""The game engine: one hosted game as a value, and the moves that lead to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from bot.dates.puzzles import date_of, live_puzzles
from bot.errors import Refusal
from bot.formats import day_text
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.results.rules.results import Result
from bot.titles import DAILIES
from bot.wordle.decency import fit_to_post
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import listed_word, shouted, turns_of
from bot.wordle.variants import CLASSIC, Variant
from solver import Boards, Position, Turn, WordSet

NO_HARD_MODE = translatable("There is no hard mode on several boards.")


class Mode(StrEnum):
    """A kind of hosted game."""

    DAILY = "daily"
    PRACTICE = "practice"
    TOGETHER = "together"
    CHALLENGE = "challenge"
    RACE = "race"

    @property
    def heading(self) -> str:
        """Its name at the top of a screen."""
        match self:
            case Mode.DAILY:
                return tr("Daily")
            case Mode.PRACTICE:
                return tr("Practice")
            case Mode.TOGETHER:
                return tr("Together")
            case Mode.CHALLENGE:
                return tr("Challenge")
            case Mode.RACE:
                return tr("Race")

    @property
    def over_text(self) -> str:
        """The sentence that says a game of this mode is over."""
        match self:
            case Mode.DAILY:
                return tr("That daily game is over.")
            case Mode.PRACTICE:
                return tr("That practice game is over.")
            case Mode.TOGETHER:
                return tr("That together game is over.")
            case Mode.CHALLENGE:
                return tr("That challenge game is over.")
            case Mode.RACE:
                return tr("That race game is over.")

    @property
    def traits(self) -> "Traits":
        """What sets this mode apart from the others."""
        match self:
            case Mode.DAILY:
                return Traits(
                    is_ranked=True,
                    has_hint_button=True,
                    has_one_board=True,
                    price_of_help=tr("An assisted win keeps your streak, but isn't ranked."),
                    price_of_giving_up=tr("It counts as a loss and ends your streak."),
                )
            case Mode.PRACTICE:
                return Traits(has_hint_button=True)
            case Mode.TOGETHER:
                return Traits(
                    is_shared=True,
                    needs_company=True,
                    price_of_giving_up=tr("It ends the game for everyone."),
                )
            case Mode.CHALLENGE:
                return Traits(
                    is_ranked=True,
                    needs_company=True,
                    has_picked_word=True,
                    has_one_board=True,
                    price_of_help=tr("The challenge's post will say so, beside your score."),
                    price_of_giving_up=tr("The challenge's post will say that you gave up."),
                )
            case Mode.RACE:
                return Traits(
                    is_ranked=True,
                    needs_company=True,
                    has_rounds=True,
                    price_of_giving_up=tr("You can't win this round."),
                )


MODE_NAMES = {
    # Translators: this and practice, together, challenge and race are nouns, the kinds of game.
    Mode.DAILY: translatable("daily"),
    Mode.PRACTICE: translatable("practice"),
    Mode.TOGETHER: translatable("together"),
    Mode.CHALLENGE: translatable("challenge"),
    Mode.RACE: translatable("race"),
}


@dataclass(frozen=True)
class Traits:
    """What sets a mode apart. Code asks for a trait, or matches every mode, so that none is forgotten."""

    is_shared: bool = False  # one board, which the channel sees and anyone can guess on
    is_ranked: bool = False  # its score stands beside other people's
    needs_company: bool = False
    has_rounds: bool = False  # everyone plays at once, so no help is given and the word waits for the end
    has_picked_word: bool = False  # a person chose it
    has_hint_button: bool = False
    has_one_board: bool = False
    price_of_help: str | None = None  # a mode that has one asks before it helps
    price_of_giving_up: str | None = None


@dataclass(frozen=True)
class Game:
    """One hosted game: its secret words, its guesses and its rules."""

    mode: Mode
    answer: str = field(repr=False)  # kept out of logs; on several boards, their words with spaces between
    player: int | None = None  # a `together` game is its channel's
    puzzle: int | None = None  # only a daily has one
    challenge: int | None = None
    hard: bool = False
    guesses: tuple[str, ...] = field(default=(), repr=False)
    assisted: bool = False
    gave_up: bool = False
    # Worked out after the game: the bot's guesses on the same word (7 for a loss), and the review's means.
    bot_guesses: int | None = None
    skill: float | None = None
    luck: float | None = None
    id: int = 0
    channel: int | None = None  # only a `together` game has one
    race: int | None = None
    closes: datetime | None = None  # the end of its round, or of its challenge
    cut_short: bool = False  # that came first
    variant: Variant = CLASSIC
    posted_in: int | None = None  # the channel in which its player last shared it
    undone: int = 0  # how many guesses were taken back

    @property
    def answers(self) -> list[str]:
        """The secret word of each board."""
        return self.answer.split(" ")

    @cached_property
    def turns_by_board(self) -> tuple[tuple[Turn, ...], ...]:
        """The turns of each board, up to the one that solved it."""
        return tuple(turns_of(self.guesses[: self.found_at(word)], word) for word in self.answers)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every row that it shows, one board after another."""
        return tuple(turn for board in self.turns_by_board for turn in board)

    @property
    def position(self) -> Position:
        """All that the solver may know of a game on one board."""
        return Position(self.turns, self.hard, self.variant.word_set)

    @property
    def boards(self) -> Boards:
        """All that the solver may know of a game on several boards."""
        return Boards(self.turns_by_board, self.variant.word_set)

    def found_at(self, answer: str) -> int | None:
        """Return the number of the guess that found a word, from 1, or None."""
        return self.guesses.index(answer) + 1 if answer in self.guesses else None

    @property
    def found(self) -> int:
        """How many boards are solved."""
        return sum(answer in self.guesses for answer in self.answers)

    @property
    def score(self) -> int | None:
        """The number of guesses, if every board is solved."""
        return len(self.guesses) if self.found == self.variant.boards else None

    @property
    def turns_left(self) -> int:
        """How many more guesses may be made."""
        return self.variant.turns - len(self.guesses)

    @property
    def guesses_made(self) -> int:
        """How many guesses it has had, with those taken back, so that the count never falls."""
        return len(self.guesses) + self.undone

    @property
    def over(self) -> bool:
        """Whether it has been solved, lost, given up or cut short."""
        return self.gave_up or self.cut_short or self.score is not None or self.turns_left == 0

    @property
    def awaits_bot(self) -> bool:
        """Whether it is a finished game on one board whose word the bot has yet to play."""
        return self.over and self.variant.boards == 1 and not self.bot_guesses

    @property
    def attempted(self) -> bool:
        """Whether the player has guessed or given up, and not only looked."""
        return self.gave_up or bool(self.guesses)

    @property
    def is_contest(self) -> bool:
        """Whether its score stands beside other people's."""
        return self.mode.traits.is_ranked

    @property
    def result(self) -> Result:
        """The game's score and colours as a result."""
        rows = tuple(turn.feedback for turn in self.turns)
        return Result(self.puzzle or 0, self.score, self.hard, rows, assisted=self.assisted)

    @property
    def name(self) -> str:
        """What a sentence calls it, such as `daily, 25 Dec` or `practice, Spanish`."""
        return ", ".join([tr(MODE_NAMES[self.mode]), *self.details])

    @property
    def details(self) -> list[str]:
        """What tells it from others of its mode: its variant and its date, if it has them."""
        parts = []
        if not self.variant.is_classic:
            parts.append(self.variant.label)
        if self.puzzle is not None:
            parts.append(day_text(date_of(self.puzzle)))
        return parts

    @property
    def daily_result(self) -> Result | None:
        """A daily's result, under the title of its language."""
        if self.puzzle is None:
            return None
        return replace(self.result, title=DAILIES[self.variant.word_set].slug)

    def is_open(self, now: datetime) -> bool:
        """Return whether it can still be played. A daily can while its date is live."""
        if self.over or (self.closes and now >= self.closes):
            return False
        return not self.has_lapsed(now)

    def has_lapsed(self, now: datetime) -> bool:
        """Return whether it is a daily whose date has passed everywhere."""
        return self.puzzle is not None and self.puzzle < live_puzzles(now).start

    @property
    def is_in_lobby(self) -> bool:
        """Whether it is in a race that hasn't started."""
        return self.mode.traits.has_rounds and self.closes is None


@dataclass(frozen=True)
class Challenge:
    """A word that a member has set for their friends."""

    author: int
    name: str
    answer: str = field(repr=False)
    created: datetime
    hard: bool = False
    id: int = 0
    closes: datetime | None = None
    closed: bool = False
    word_set: WordSet = WordSet.LIVE


def make_guess(game: Game, typed: str, now: datetime) -> Game:
    """Return the game after a guess, or refuse a guess that breaks a rule."""
    check_open(game, now)
    try:
        word = listed_word(typed, game.variant.word_set)
        if game.mode.traits.is_shared:
            fit_to_post(word, game.variant.word_set)
        if word in game.guesses:
            raise Refusal(tr("{word} is already on the board.", word=shouted(word, game.variant.word_set)))
        if game.hard and (rule := broken_rule(word, game.turns)):
            raise Refusal(rule)
    except Refusal as refusal:
        raise Refusal(f"{refusal} {tr('No turn was spent.')}", game.variant.word_set) from None
    return replace(game, guesses=(*game.guesses, word))


def take_back(game: Game, turn: int, undone: int, now: datetime) -> Game:
    """Return a shared game without its last guess, if it still has the turn and the undos that were seen."""
    check_open(game, now)
    if (turn, undone) != (len(game.guesses), game.undone):
        raise Refusal(tr("The board changed before you pressed Undo, so nothing was taken back."))
    if not (game.mode.traits.is_shared and game.guesses):
        raise Refusal(tr("There is no guess to take back."))
    return replace(game, guesses=game.guesses[:-1], undone=game.undone + 1)


def check_may_give_up(player: Player, guessers: Sequence[Player]) -> None:
    """Refuse to give up a shared game for someone who hasn't guessed in it, once anyone has."""
    if guessers and player.id not in {guesser.id for guesser in guessers}:
        raise Refusal(tr("Only someone who has guessed on this board can give it up."))


def give_up(game: Game, now: datetime) -> Game:
    """Return the game given up, or refuse if it isn't open."""
    check_open(game, now)
    return replace(game, gave_up=True)


def set_hard(game: Game, hard: bool) -> Game:
    """Return the game with hard mode on or off, or refuse once it has begun."""
    if hard and game.variant.boards > 1:
        raise Refusal(tr(NO_HARD_MODE))
    if hard != game.hard and game.attempted:
        raise Refusal(tr("Hard mode is chosen before the first guess, so this game stays as it is."))
    return replace(game, hard=hard)


def check_open(game: Game, now: datetime) -> None:
    """Refuse a move in a game that can't be played now, and say why."""
    if game.has_lapsed(now):
        raise Refusal(tr("That daily's date has passed everywhere. `/play` opens today's."))
    if game.is_in_lobby:
        raise Refusal(tr("The race hasn't started yet. Press **Start** on its post."))
    if game.race and not game.is_open(now):
        raise Refusal(
            tr("Your game in that round is over. The race's post has the scores, and the next word.")
        )
    if not game.is_open(now):
        raise Refusal(f"{game.mode.over_text} {tr('`/play` has more.')}")
