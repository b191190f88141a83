"""A cup, its days, and how it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.cups.rules.teams import Contribution, TeamScore, ranked
from bot.dates.periods import Length, Span
from bot.errors import Refusal
from bot.language import tr
from bot.results.rules.ranking import Entry
from bot.standings.rules.ranking import MOST_STROKES, Measure, Table, days_dropped

USUAL_DAYS = 7
_MOST_DAYS = 366
_LONGEST_NAME = 40


class Stage(StrEnum):
    """How far a cup has come."""

    DRAFT = "draft"  # an admin is setting it up
    OPEN = "open"  # it is announced, or under way
    OVER = "over"


@dataclass(frozen=True)
class Cup:
    """A named stretch of days in one title, with a way to score and perhaps teams."""

    id: int
    server: int
    name: str
    title: str  # its slug
    first: int
    last: int
    stage: Stage = Stage.DRAFT
    golf: bool = False
    handicaps: bool = False
    teams: int = 0  # how many, or 0 if everyone plays alone
    picked: bool = False  # an admin chose the teams, so a repeat keeps them
    repeats: bool = False
    channel: int | None = None  # of its post

    @property
    def span(self) -> Span:
        """Its days, as a table takes them."""
        return Span(Length.RANGE, self.first, self.last)

    @property
    def days(self) -> range:
        """The puzzle of each of its days."""
        return range(self.first, self.last + 1)

    @property
    def measure(self) -> Measure:
        """What its table is ranked by."""
        return Measure.of_contest(self.golf, self.handicaps)

    @property
    def is_called_off(self) -> bool:
        """Whether it was ended before any of its days had."""
        return self.last < self.first

    @property
    def repeat(self) -> "Cup":
        """The same cup over the next days: as many again, or the next month after a whole one."""
        month = Span.around(Length.MONTH, self.first)
        days = month.after if (month.first, month.last) == (self.first, self.last) else self.span.after
        return replace(self, first=days.first, last=days.last)


@dataclass(frozen=True)
class Standing:
    """A cup's table, and its teams in order."""

    cup: Cup
    today: int
    table: Table | None  # None before its first day, or while its game is switched off
    teams: Sequence[TeamScore]
    team_of: Mapping[int, int]
    names: Mapping[int, str]  # of those who have a team
    days: Sequence[int]  # all of its days that count, past and to come

    @property
    def entries(self) -> list[Entry]:
        """The members who have played, in order."""
        return self.table.entries if self.table else []

    @property
    def leading_teams(self) -> list[int]:
        """The teams in first place."""
        return [score.team for score in self.teams if score.place == 1]

    @property
    def leaders(self) -> list[Entry]:
        """The members in first place."""
        return [entry for entry in self.entries if entry.place == 1]

    def team(self, player: int) -> int | None:
        """Return a member's team, if they have one."""
        return self.team_of.get(player)

    def members(self, team: int) -> dict[int, str]:
        """Return the names of a team's members, by id."""
        return {player: name for player, name in self.names.items() if self.team(player) == team}

    def place_of(self, player: int) -> int | None:
        """Return the place of a member who has played, which in teams is their team's."""
        entry = next((each for each in self.entries if each.player == player), None)
        if entry is None:
            return None
        if not self.cup.teams:
            return entry.place
        return next((score.place for score in self.teams if score.team == self.team(player)), None)


def team_scores(
    cup: Cup,
    entries: Sequence[Entry],
    team_of: Mapping[int, int],
    first_played: Mapping[int, int],
    days: Sequence[int],
    today: int,
) -> list[TeamScore]:
    """Rank a cup's teams over the days that count so far.

    A member counts from the first day that they played, so one who comes late or never costs nothing.
    Today isn't missed until it is over.
    """
    contributions = []
    for entry in entries:
        if not (entry.games and entry.player in team_of and entry.player in first_played):
            continue
        until = max(today - 1, entry.last)
        own_days = sum(first_played[entry.player] <= day <= until for day in days)
        total = entry.figure or 0
        if cup.golf:
            total -= MOST_STROKES * (len(days) - own_days)
        else:
            own_days = min(own_days, len(days) - days_dropped(len(days)))
        contributions.append(Contribution(team_of[entry.player], total, own_days))
    return ranked(contributions, cup.teams, highest_first=not cup.golf)


def usual_days(today: int) -> list[Span]:
    """Return the days that a cup is offered: a week or a round of golf from today, or the next season."""
    from_today = [Span(Length.RANGE, today, today + days - 1) for days in (USUAL_DAYS, 9, 18)]
    return [*from_today, *(Span.around(length, today).after for length in (Length.WEEK, Length.MONTH))]


def check_days(span: Span, today: int) -> None:
    """Refuse days that can't be a new cup's."""
    if span.last < today:
        raise Refusal(tr("Those days are over. Choose days that end today or later."))
    if not 1 < span.last - span.first + 1 <= _MOST_DAYS:
        raise Refusal(tr("A cup lasts from two days to a year."))


def cup_name(typed: str) -> str:
    """Return a typed name with single spaces, or refuse it."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise Refusal(tr("A cup's name has 1 to {most} characters.", most=_LONGEST_NAME))
    return name
