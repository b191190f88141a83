"""How teams are dealt, joined and ranked."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

MOST_TEAMS = 4
_MOST_SWAPS = 20
_TRIED_FOR_A_SWAP = 12  # members of each team, so that a large server is dealt as quickly


@dataclass(frozen=True)
class Contribution:
    """What a member has scored for their team, and over how many days."""

    team: int
    total: float
    days: int


@dataclass(frozen=True)
class TeamScore:
    """A team's line in a cup's table. It has no figure or place until one of its members plays."""

    team: int
    figure: float | None = None  # for one member on one day
    place: int | None = None


def deal(strengths: Mapping[int, float], teams: int) -> dict[int, int]:
    """Return each player's team. Sizes differ by one at most, and mean strengths by little.

    The teams pick in turn, there and back. Then members are swapped for as long as that evens them.
    """
    there_and_back = [*range(teams), *reversed(range(teams))]
    sides: list[list[int]] = [[] for _ in range(teams)]
    for number, player in enumerate(sorted(strengths, key=lambda each: (-strengths[each], each))):
        sides[there_and_back[number % len(there_and_back)]].append(player)
    for _ in range(_MOST_SWAPS):
        if not (all(sides) and _swap(sides, strengths)):
            break
    return {player: team for team, side in enumerate(sides) for player in side}


def _swap(sides: Sequence[list[int]], strengths: Mapping[int, float]) -> bool:
    """Make the swap that brings the strongest and the weakest team closest, and return whether any does."""
    means = [fmean(strengths[player] for player in side) for side in sides]
    strong, weak = sides[means.index(max(means))], sides[means.index(min(means))]
    gap = max(means) - min(means)

    def gap_after(pair: tuple[int, int]) -> float:
        """Return the gap between the two teams if these players changed sides."""
        moved = strengths[pair[0]] - strengths[pair[1]]
        return abs(gap - moved / len(strong) - moved / len(weak))

    down, up = min(product(strong[:_TRIED_FOR_A_SWAP], weak[:_TRIED_FOR_A_SWAP]), key=gap_after)
    if gap_after((down, up)) >= gap:
        return False
    strong[strong.index(down)], weak[weak.index(up)] = up, down
    return True


def joined(team_of: Mapping[int, int], newcomers: Iterable[int], teams: int) -> dict[int, int]:
    """Return the team of each newcomer: whichever is the smallest when they come."""
    sizes = Counter(team_of.values())
    given = {}
    for player in newcomers:
        given[player] = min(range(teams), key=sizes.__getitem__)
        sizes[given[player]] += 1
    return given


def ranked(contributions: Sequence[Contribution], teams: int, highest_first: bool) -> list[TeamScore]:
    """Return the teams in order of their mean for one member on one day, so that size counts for nothing."""
    figures = {}
    for team in range(teams):
        own = [each for each in contributions if each.team == team]
        if days := sum(each.days for each in own):
            figures[team] = round(sum(each.total for each in own) / days, 2)
    in_order = sorted(figures.values(), reverse=highest_first)
    scores = [TeamScore(team, figure, in_order.index(figure) + 1) for team, figure in figures.items()]
    scores.sort(key=lambda score: score.place or 0)
    return scores + [TeamScore(team) for team in range(teams) if team not in figures]
