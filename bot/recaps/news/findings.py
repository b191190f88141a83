"""The things that a recap can tell. Each holds its figures, and none has any words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """Something that happened on a day."""

    rarity: float  # roughly, a group sees its like once in so many days
    players: tuple[int, ...]  # whom it is about

    @property
    def named(self) -> set[int]:
        """Everyone whom its sentence names."""
        return set(self.players)


@dataclass(frozen=True)
class Record(Finding):
    """A score that beats all of the server's in some days."""

    score: float
    days: int | None  # None if it beats all that there have been


@dataclass(frozen=True)
class PersonalBest(Finding):
    """A score that beats all of its player's in some days."""

    score: float
    days: int | None  # None if it beats all that there have been


@dataclass(frozen=True)
class Milestone(Finding):
    """A streak that has reached a round number."""

    wins: int


@dataclass(frozen=True)
class StreakEnded(Finding):
    """A long streak that a loss has ended."""

    wins: int


@dataclass(frozen=True)
class Escape(Finding):
    """A win after some guesses in a row that all lacked the same one letter."""

    stuck: int
    guesses: int


@dataclass(frozen=True)
class HardDay(Finding):
    """The worst mean in some days."""

    days: int


@dataclass(frozen=True)
class EasyDay(Finding):
    """The best mean in some days."""

    days: int


@dataclass(frozen=True)
class DeadHeat(Finding):
    """A day that everyone won with the same score."""

    score: float
    field: int


@dataclass(frozen=True)
class NewLeader(Finding):
    """A member who leads the month alone, and was behind the day before."""

    margin: int


@dataclass(frozen=True)
class DrewLevel(Finding):
    """Members who have joined the month's leaders."""

    caught: tuple[int, ...]
    points: int
    is_final: bool  # the month has no more days that count

    @property
    def named(self) -> set[int]:
        """Those who drew level, and those whom they caught."""
        return {*self.players, *self.caught}


@dataclass(frozen=True)
class TitleSafe(Finding):
    """A leader whom nobody can equal any more, even if they play no more."""

    days_left: int


@dataclass(frozen=True)
class Chase(Finding):
    """A leader near the month's end, with the nearest of those who can still catch them."""

    days_left: int
    behind: tuple[tuple[int, int], ...]  # each chaser, and by how many points

    @property
    def named(self) -> set[int]:
        """The leader and the chasers."""
        return {*self.players, *dict(self.behind)}
