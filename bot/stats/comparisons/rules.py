"""Two members side by side, on the days that both played."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.results.rules.results import Result
from bot.titles import Title

FORM_GAMES = 7


@dataclass(frozen=True)
class Comparison:
    """Two members' results in a title, on the days that both played."""

    title: Title
    days: Sequence[tuple[Result, Result]]  # oldest first

    @classmethod
    def of(cls, title: Title, one: Sequence[Result], other: Sequence[Result]) -> "Comparison":
        """Pair two members' results by day."""
        theirs = {result.puzzle: result for result in other}
        return cls(title, [(result, theirs[result.puzzle]) for result in one if result.puzzle in theirs])

    @property
    def record(self) -> tuple[int, int, int]:
        """How many days the first won, were level, and the second won."""
        merits = [(self._merit(one), self._merit(other)) for one, other in self.days]
        return sum(a > b for a, b in merits), sum(a == b for a, b in merits), sum(a < b for a, b in merits)

    def mean(self, side: int) -> float | None:
        """Return one side's mean score, counted as a table counts it."""
        loss = self.title.out_of + 1 if self.title.out_of else None
        scores = [loss if day[side].score is None else day[side].score for day in self.days]
        counted = [score for score in scores if score is not None]
        return fmean(counted) if counted else None

    def form(self, side: int) -> list[float]:
        """Return one side's mean points over their last few games, after each day."""
        points = [self.title.points(day[side].score, day[side].lost) for day in self.days]
        return [fmean(points[max(0, end - FORM_GAMES) : end]) for end in range(1, len(points) + 1)]

    def _merit(self, result: Result) -> tuple[bool, float]:
        """Return a sort key by which a better result is greater."""
        score = (result.score or 0) if result.won else 0
        return result.won, score if self.title.unit.higher_is_better else -score
