"""A race: rounds in which everyone plays one word at once. Fewest guesses wins, and then the quickest."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import accumulate

import solver
from bot.rules.advice import OPTIMAL, advise
from bot.rules.judge import TURNS, is_solved, turns_of
from solver import Position, Turn

MOST_RACERS = 25
USUAL_MINUTES = 5
LEFT_ALONE = timedelta(minutes=15)  # in its lobby or between rounds; then it closes
THE_BOT = 0  # as a player

_FIRST_GUESS_SECONDS = (8, 16)


class Strength(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    STRONG = "strong"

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
    """With its latest round."""

    id: int
    server: int
    channel: int
    length: timedelta
    hard: bool
    touched: datetime
    closed: bool
    round: int
    answer: str = field(repr=False)
    started: datetime | None = None
    ended: datetime | None = None
    strength: Strength | None = None  # the bot's, if it races
    plan: Plan = Plan()
    bot_moves: int = 0  # that have been made

    @property
    def deadline(self) -> datetime | None:
        return self.started + self.length if self.started else None

    @property
    def is_running(self) -> bool:
        return self.started is not None and self.ended is None

    @property
    def awaits_plan(self) -> bool:
        return self.strength is not None and not self.plan.guesses and self.ended is None

    def bot_moves_by(self, moment: datetime) -> int:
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
class Runner:
    """Someone's game so far, as a post shows it."""

    player: int
    name: str
    turns: tuple[Turn, ...] = field(repr=False)
    is_done: bool
    seconds: float | None = None  # from opening the board to the last guess
    game_id: int = 0
    note: str | None = None

    @property
    def score(self) -> int | None:
        return len(self.turns) if is_solved(self.turns) else None


def bot_runner(race: Race) -> Runner | None:
    if race.strength is None:
        return None
    moves = race.bot_moves
    turns = turns_of(race.plan.guesses[:moves], race.answer)
    is_done = race.ended is not None or 0 < moves == len(race.plan.guesses)
    seconds = race.plan.seconds[moves - 1] if moves and is_done else None
    return Runner(THE_BOT, f"Tilewise ({race.strength})", turns, is_done, seconds)


def best_first(runners: Iterable[Runner]) -> list[Runner]:
    """Those who haven't solved it keep their order, after those who have."""
    return sorted(runners, key=_merit)


def winners(runners: Sequence[Runner]) -> list[Runner]:
    best = min(map(_merit, runners), default=None)
    return [runner for runner in runners if runner.score and _merit(runner) == best]


def _merit(runner: Runner) -> tuple[int, float]:
    return (runner.score, runner.seconds or 0) if runner.score else (TURNS + 1, 0)


def plan_for(answer: str, hard: bool, strength: Strength, seed: int) -> Plan:
    """It runs in a solver process.

    Each guess is chosen from the colours alone: only the judge has the answer.
    """
    strategy, thinking = strength.style

    def choose(position: Position) -> str:
        return advise(position, 1, strategy, seed, polite=True).suggestions[0].word

    turns = solver.play(answer, hard=hard, choose=choose, familiar=True)[:TURNS]
    dice = random.Random(seed)
    pauses = [dice.randint(*_FIRST_GUESS_SECONDS), *(dice.randint(*thinking) for _ in turns[1:])]
    return Plan(tuple(turn.guess for turn in turns), tuple(accumulate(pauses)))
