"""Results, and the figures derived from them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.dates.counted import EVERY_DAY, CountedDays
from bot.titles import WORDLE


@dataclass(frozen=True)
class Result:
    """How one person did in one puzzle of one title."""

    puzzle: int  # in every title, the Wordle number of its date
    score: float | None  # None is a loss
    hard: bool = False
    rows: tuple[str, ...] = ()
    late: bool = False
    assisted: bool = False
    link: tuple[int | None, int, int] | None = None  # the server, channel and id of its message
    title: str = WORDLE.slug
    number: int | None = None  # as another title printed it
    lost: bool = False  # for a loss that has a score too
    changed: bool = False  # its owner put it in the place of another score
    entered: bool = False  # by an admin, so it is one server's alone

    @property
    def won(self) -> bool:
        """Whether the puzzle was solved."""
        return self.score is not None and not self.lost


@dataclass(frozen=True)
class Streak:
    """The lengths of a player's present streak and of their longest."""

    current: int
    best: int


class Ending(StrEnum):
    """What ended a winning streak."""

    LOSS = "a loss"
    LATE = "a late result"
    MISSED = "a missed day"
    STRUCK = "an admin's strike"


@dataclass(frozen=True)
class Ended:
    """A winning streak that is over, with the puzzle and the cause that ended it."""

    length: int
    puzzle: int
    cause: Ending


@dataclass(frozen=True)
class Stats:
    """The totals and streaks of a player's results in one title."""

    games: int
    distribution: Counter[float | None]
    won: Streak
    played: Streak
    ended: Ended | None

    @property
    def wins(self) -> int:
        """The number of games won."""
        return self.games - self.distribution[None]

    @property
    def mean(self) -> float | None:
        """The mean score of the games won."""
        total = sum(score * count for score, count in self.distribution.items() if score)
        return total / self.wins if self.wins else None


def runs(puzzles: Iterable[int], days: CountedDays) -> list[list[int]]:
    """Group puzzles into runs that miss no day that counts: 2012, 2013 and 2015 are two runs."""
    found: list[list[int]] = []
    for puzzle in sorted(puzzles):
        if found and days.after(found[-1][-1]) == puzzle:
            found[-1].append(puzzle)
        else:
            found.append([puzzle])
    return found


def summarise(
    results: Sequence[Result], due: int, struck: Collection[int] = (), days: CountedDays = EVERY_DAY
) -> Stats:
    """Work out a player's totals and streaks from their results.

    `due` is the oldest puzzle that can still be played. Late and struck results count for nothing,
    and a day that doesn't count neither adds to a streak nor ends one.
    """
    results = [result for result in results if days.counts(result.puzzle)]
    counted = [result for result in results if not result.late and result.puzzle not in struck]
    won = runs((result.puzzle for result in counted if result.won), days)
    played = runs((result.puzzle for result in counted), days)
    playing = bool(played) and days.after(played[-1][-1]) >= due
    winning = playing and bool(won) and won[-1][-1] == played[-1][-1]
    finished = won[:-1] if winning else won
    return Stats(
        games=len(counted),
        distribution=Counter(result.score if result.won else None for result in counted),
        won=_streak(won, winning),
        played=_streak(played, playing),
        ended=_ended(finished[-1], results, struck, days) if finished else None,
    )


def _streak(found: list[list[int]], alive: bool) -> Streak:
    """Return the current and the best streak, given the runs of days."""
    return Streak(len(found[-1]) if alive else 0, max(map(len, found), default=0))


def _ended(run: list[int], results: Sequence[Result], struck: Collection[int], days: CountedDays) -> Ended:
    """Return how a streak ended: by a missed day, a late or struck result, or a loss."""
    stop = days.after(run[-1])
    after = next((result for result in results if result.puzzle == stop), None)
    if after is None:
        cause = Ending.MISSED
    elif after.late:
        cause = Ending.LATE
    elif after.puzzle in struck:
        cause = Ending.STRUCK
    else:
        cause = Ending.LOSS
    return Ended(len(run), stop, cause)
