"""What a day's news is found in: a server's recent results in one title."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from statistics import fmean

from bot.dates.counted import CountedDays
from bot.results.rules.words import Grid
from bot.titles import Title

DAYS_RECALLED = 40  # before a recap's day


@dataclass
class Form:
    """One member's recent results."""

    wins: dict[int, float] = field(default_factory=dict)  # the ranked scores that won, by day
    costs: dict[int, float] = field(default_factory=dict)  # ranked scores as they go into a mean, by day
    points: dict[int, int] = field(default_factory=dict)  # that the wins earned, by day
    won: set[int] = field(default_factory=set)  # ranked or not, and as far back as the streak goes
    lost: set[int] = field(default_factory=set)
    assisted: set[int] = field(default_factory=set)

    def has_played(self, day: int) -> bool:
        """Return whether the member has a result on a day."""
        return day in self.won or day in self.lost


@dataclass(frozen=True)
class Past:
    """A server's results in one title, up to a recap's day."""

    title: Title
    days: range
    counted: CountedDays
    forms: Mapping[int, Form]
    contenders: Collection[int]  # those whom the month's table ranks
    grids: Mapping[int, Grid] = field(default_factory=dict)  # of the last day
    # The best score before these days, of each member whose last score might be a best of all time.
    older_bests: Mapping[int, float] = field(default_factory=dict)

    def merit(self, score: float) -> float:
        """Return a figure that is higher for a better score."""
        return score if self.title.unit.higher_is_better else -score

    def streak_before(self, player: int, day: int) -> list[int]:
        """Return the days, latest first, of a member's run of wins up to the one before this."""
        won = self.forms[player].won
        run = []
        for earlier in range(day - 1, -1, -1):
            if earlier in won:
                run.append(earlier)
            elif self.counted.counts(earlier):
                break
        return run

    def unaided_wins(self, day: int) -> dict[int, float]:
        """Return the scores of those who won a day without help."""
        return {
            player: form.wins[day]
            for player, form in self.forms.items()
            if day in form.wins and day not in form.assisted
        }

    def last_as_good(self, score: float, day: int, players: Collection[int]) -> int | None:
        """Return the last day before this one on which any of these players did as well as a score."""
        merit = self.merit(score)
        wins = [self.forms[player].wins for player in players]
        for earlier in range(day - 1, self.days.start - 1, -1):
            if any(earlier in each and self.merit(each[earlier]) >= merit for each in wins):
                return earlier
        return None

    def best_of_late(self) -> tuple[int, ...] | None:
        """Return those whose last score beats all their others here, or None if one beats everyone's."""
        day = self.days[-1]
        wins = self.unaided_wins(day)
        if wins and self.last_as_good(max(wins.values(), key=self.merit), day, self.forms) is None:
            return None
        return tuple(each for each, score in wins.items() if self.last_as_good(score, day, [each]) is None)

    def mean_before(self, days: int) -> float | None:
        """Return the mean score of so many days before the last, if they have any."""
        before = self.days[-1 - days : -1]
        costs = [form.costs[day] for form in self.forms.values() for day in before if day in form.costs]
        return fmean(costs) if costs else None
