"""A race: rounds in which everyone plays one word at once. Fewest guesses wins, and then the quickest."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import accumulate

import solver
from bot.errors import Refusal
from bot.language import tr, tr_as
from bot.play.rules.dealing import AS_USUAL, Wanted, deal
from bot.play.rules.games import NO_HARD_MODE, Game, Mode
from bot.solving.rules.advice import OPTIMAL, advise
from bot.wordle.judge import is_solved
from bot.wordle.text import countdown
from bot.wordle.variants import CLASSIC, Variant
from solver import Position

MOST_RACERS = 25
LEFT_ALONE = timedelta(minutes=15)  # in its lobby or between rounds; then it closes
LONGEST_DELAY = timedelta(minutes=3)  # in noticing a deadline; any later, and the bot wasn't running
TIME_TO_TURN_UP = timedelta(minutes=1)  # from a round's start; until then nobody is a no-show
THE_BOT = 0  # as a player

_FIRST_GUESS_SECONDS = (8, 16)
_USUAL_MINUTES = {1: 5, 2: 6, 4: 8, 8: 12}  # by the count of boards
_SPARE = 5  # guesses to stand in for offensive ones


class Strength(StrEnum):
    """How well the bot races."""

    EASY = "easy"
    FAIR = "fair"
    STRONG = "strong"

    @property
    def label(self) -> str:
        """What players call it."""
        match self:
            case Strength.EASY:
                return tr_as("the bot's strength", "easy")
            case Strength.FAIR:
                return tr_as("the bot's strength", "fair")
            case Strength.STRONG:
                return tr_as("the bot's strength", "strong")

    @property
    def style(self) -> tuple[str, tuple[int, int]]:
        """Its strategy, and the least and most seconds that it thinks about a guess."""
        match self:
            case Strength.EASY:
                return "random", (25, 50)
            case Strength.FAIR:
                return "frequency", (20, 40)
            case Strength.STRONG:
                return OPTIMAL, (15, 30)


@dataclass(frozen=True)
class Plan:
    """The bot's game in a round, with the seconds from the start to each guess."""

    guesses: tuple[str, ...] = field(default=(), repr=False)
    seconds: tuple[int, ...] = ()


@dataclass(frozen=True)
class Race:
    """A race as it stands at one round, usually its latest."""

    id: int
    server: int
    channel: int
    length: timedelta
    touched: datetime
    answer: str = field(repr=False)
    variant: Variant
    hard: bool = False
    closed: bool = False
    round: int = 1
    started: datetime | None = None
    ended: datetime | None = None
    strength: Strength | None = None  # the bot's, if it races
    plan: Plan = Plan()
    bot_moves: int = 0  # that have been made
    bot_won: bool = False
    is_void: bool = False  # its time ran out during an outage, so it counts for nobody

    @property
    def deadline(self) -> datetime | None:
        """When the round's time is up, once it has started."""
        return self.started + self.length if self.started else None

    @property
    def is_running(self) -> bool:
        """Whether the round has started and not ended."""
        return self.started is not None and self.ended is None

    @property
    def awaits_plan(self) -> bool:
        """Whether the bot is racing, and its game has yet to be worked out."""
        return self.strength is not None and not self.plan.guesses and self.ended is None

    def next_round(self, answer: str, now: datetime) -> "Race":
        """Return the race with its next round begun."""
        fresh = replace(self, ended=None, plan=Plan(), bot_moves=0, bot_won=False, is_void=False)
        return replace(fresh, round=self.round + 1, answer=answer, started=now)

    def is_overdue(self, now: datetime) -> bool:
        """Return whether its round is still running, though its time is up."""
        return self.deadline is not None and self.ended is None and now >= self.deadline

    def bot_moves_by(self, moment: datetime) -> int:
        """Return how many guesses the bot has made by a moment."""
        if self.started is None:
            return 0
        elapsed = min(moment - self.started, self.length).total_seconds()
        return sum(seconds <= elapsed for seconds in self.plan.seconds)

    @property
    def next_event(self) -> datetime:
        """When it next changes without anyone's doing."""
        if not (self.started and self.is_running):
            return self.touched + LEFT_ALONE
        to_come = [timedelta(seconds=seconds) for seconds in self.plan.seconds[self.bot_moves :]]
        return self.started + min([self.length, *to_come])


@dataclass(frozen=True)
class RaceSettings:
    """The options that a player has named for a race. None leaves one as it is."""

    minutes: int | None = None  # of a round
    hard: bool | None = None
    wanted: Wanted = AS_USUAL

    def differ_from(self, race: Race) -> bool:
        """Return whether any option that was named isn't the race's."""
        length = timedelta(minutes=self.minutes) if self.minutes else race.length
        is_same = length == race.length and self.hard in (None, race.hard)
        return not is_same or self.wanted.over(race.variant) != race.variant

    def applied_to(self, race: Race) -> Race:
        """Return a lobby with these options. A new variant keeps minutes that someone chose."""
        variant = self.wanted.over(race.variant)
        if self.hard and variant.boards > 1:
            raise Refusal(tr(NO_HARD_MODE))
        if variant != race.variant:
            length = usual_length(variant) if race.length == usual_length(race.variant) else race.length
            hard = race.hard and variant.boards == 1
            race = replace(race, variant=variant, answer=deal(variant), length=length, hard=hard, plan=Plan())
        if self.minutes:
            race = replace(race, length=timedelta(minutes=self.minutes))
        return race if self.hard is None else replace(race, hard=self.hard, plan=Plan())


@dataclass(frozen=True)
class Runner:
    """Someone's game so far, as a post shows it."""

    player: int
    name: str
    game: Game
    is_done: bool
    seconds: float | None = None  # from the round's start to the last guess
    note: str | None = None
    is_ranked: bool = True  # someone who is left out of the server's tables can't win
    has_won: bool = False
    has_turned_up: bool = False  # they have opened their board since the round began

    @property
    def score(self) -> int | None:
        """The number of guesses, if they have solved it."""
        return self.game.score


def usual_length(variant: Variant) -> timedelta:
    """Return how long a round lasts unless someone chooses."""
    return timedelta(minutes=_USUAL_MINUTES[variant.boards])


def bot_runner(race: Race) -> Runner | None:
    """Return the bot as a runner in the round, if it races."""
    if race.strength is None:
        return None
    moves = race.bot_moves
    game = Game(Mode.RACE, race.answer, guesses=race.plan.guesses[:moves], variant=race.variant)
    is_done = (race.ended is not None and not race.is_void) or 0 < moves == len(race.plan.guesses)
    seconds = race.plan.seconds[moves - 1] if moves and is_done else None
    return Runner(THE_BOT, f"Tilewise ({race.strength.label})", game, is_done, seconds, has_won=race.bot_won)


def best_first(runners: Iterable[Runner]) -> list[Runner]:
    """Sort runners by guesses and then time. Those who haven't solved it come last, in their order."""
    return sorted(runners, key=_merit)


def winners(runners: Sequence[Runner]) -> list[Runner]:
    """Return the best of the ranked runners who solved it: several if they tie."""
    solvers = [runner for runner in runners if runner.is_ranked and runner.score]
    best = min(map(_merit, solvers), default=None)
    return [runner for runner in solvers if _merit(runner) == best]


def still_playing(runners: Iterable[Runner]) -> list[Runner]:
    """Return the people who have opened their board or guessed, and haven't finished."""
    people = (runner for runner in runners if runner.player != THE_BOT and not runner.game.over)
    return [runner for runner in people if runner.has_turned_up or runner.game.guesses]


def finishers(runners: Iterable[Runner]) -> set[int]:
    """Return the ids of the people who have finished their game."""
    return {runner.player for runner in runners if runner.game.over} - {THE_BOT}


def check_no_shows_had_time(race: Race, now: datetime) -> None:
    """Refuse to end a round so early that a racer may still be on the way to their board."""
    if race.started and now < (earliest := race.started + TIME_TO_TURN_UP):
        when = countdown(earliest)
        raise Refusal(tr("The others have a minute to open their boards. Try again {when}.", when=when))


def _merit(runner: Runner) -> tuple[float, float]:
    """Return a sort key for a runner: fewest guesses, then least time."""
    return (runner.score, runner.seconds or 0) if runner.score else (math.inf, 0)


def plan_for(answer: str, hard: bool, strength: Strength, seed: int, variant: Variant = CLASSIC) -> Plan:
    """Work out the bot's game in a round, choosing each guess from the colours alone."""
    strategy, thinking = strength.style
    game = Game(Mode.RACE, answer, hard=hard, variant=variant)
    while not game.over:
        game = replace(game, guesses=(*game.guesses, _next_guess(game, strategy, seed)))
    dice = random.Random(seed)
    pauses = [dice.randint(*_FIRST_GUESS_SECONDS), *(dice.randint(*thinking) for _ in game.guesses[1:])]
    return Plan(game.guesses, tuple(accumulate(pauses)))


def _next_guess(game: Game, strategy: str, seed: int) -> str:
    """Choose the bot's guess. Only the search weighs all the boards: the others play the nearest to done."""
    word_set = game.variant.word_set
    if strategy == OPTIMAL and game.variant.boards > 1:
        ranking = solver.rank_boards(replace(game.boards, familiar=True), 1 + _SPARE)
        words = [suggestion.word for suggestion in ranking.suggestions]
        return next((word for word in words if not solver.is_offensive(word, word_set)), words[0])
    unsolved = [Position(turns, game.hard, word_set) for turns in game.turns_by_board if not is_solved(turns)]
    nearest = min(unsolved, key=lambda position: len(solver.candidates(position)))
    return advise(replace(nearest, familiar=True), 1, strategy, seed, polite=True).suggestions[0].word
