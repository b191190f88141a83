"""Results, and the figures derived from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum


class Record(StrEnum):
    """Self-reported Wordle results and the judged daily are never mixed."""

    WORDLE = "wordle"
    DAILY = "daily"


@dataclass(frozen=True)
class Result:
    puzzle: int
    score: int | None  # None is a loss
    hard: bool = False
    rows: tuple[str, ...] = ()
    late: bool = False


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


@dataclass(frozen=True)
class Stats:
    games: int
    distribution: Counter[int | None]
    won: Streak
    played: Streak

    @property
    def wins(self) -> int:
        return self.games - self.distribution[None]

    @property
    def mean(self) -> float | None:
        """Guesses per game won."""
        total = sum(score * count for score, count in self.distribution.items() if score)
        return total / self.wins if self.wins else None


def streak(puzzles: Iterable[int], due: int) -> Streak:
    """Runs of consecutive puzzles. The last run is current if it reaches the puzzle before `due`.

    2012, 2013 and 2015, with 2016 due: current 1, best 2.
    """
    run = best = 0
    previous = None
    for puzzle in sorted(puzzles):
        run = run + 1 if previous == puzzle - 1 else 1
        best, previous = max(best, run), puzzle
    return Streak(run if previous is not None and previous >= due - 1 else 0, best)


def summarise(results: Sequence[Result], due: int) -> Stats:
    """`due` is the oldest puzzle that can still be played. Late results count for nothing."""
    counted = [result for result in results if not result.late]
    wins = [result.puzzle for result in counted if result.score]
    after_loss = max((result.puzzle + 2 for result in counted if not result.score), default=0)
    return Stats(
        games=len(counted),
        distribution=Counter(result.score for result in counted),
        won=streak(wins, max(due, after_loss)),
        played=streak((result.puzzle for result in counted), due),
    )
