"""Who wins a real group's months against handicap, and whether playing badly on purpose pays.

python -m benchmarks.handicaps real-grids.jsonl
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from statistics import fmean

from bot.dates.periods import Length, Span
from bot.standings.rules.handicaps import Allowances, Month, months_before, shows_form, with_allowance
from bot.standings.rules.ranking import days_dropped, total_points
from bot.titles import WORDLE

Games = dict[Span, dict[int, list[int]]]  # the points of each game, by month and member
Throw = Callable[[list[int]], list[int]]

REGULARS = range(1, 6)
THROWS: dict[str, Throw] = {
    "loses every game": lambda games: [0] * len(games),
    "wins in six": lambda games: [min(points, 1) for points in games],
    "wastes a guess a day": lambda games: [max(points - 1, 0) for points in games],
    "wastes a guess every third day": lambda games: [
        max(points - (day % 3 == 0), 0) for day, points in enumerate(games)
    ],
}


def read(path: Path) -> Games:
    games: Games = defaultdict(lambda: defaultdict(list))
    for day in map(json.loads, path.read_text().splitlines()):
        if day["group"] == "a":
            for member, grid in day["grids"].items():
                points = WORDLE.points(len(grid.split()), lost=not grid.endswith("ggggg"))
                games[Span.around(Length.MONTH, day["puzzle"])][int(member)].append(points)
    return dict(games)


def days_in(month: Span) -> int:
    return month.last - month.first + 1


def summed(month: Span, games: list[int]) -> Month:
    counted = days_in(month) - days_dropped(days_in(month))
    return Month(month, total_points(Counter(games), counted), counted)


def titles(games: Games) -> tuple[Counter[int], Counter[int]]:
    """Count the months that each member wins or shares, on points and against handicap."""
    sums = {month: {who: summed(month, own) for who, own in games[month].items()} for month in games}
    won: tuple[Counter[int], Counter[int]] = Counter(), Counter()
    for month, table in sums.items():
        past = defaultdict(list)
        for before in months_before(month.first):
            for who, own in games.get(before, {}).items():
                if shows_form(len(own), days_in(before)):
                    past[who].append(sums[before][who])
        fixed = Allowances.from_past(past)
        gross = {who: float(own.points) for who, own in table.items()}
        net = {
            who: with_allowance(own.points, fixed.of(who), len(games[month][who]), own.days)
            for who, own in table.items()
        }
        for tally, figures in zip(won, (gross, net), strict=True):
            tally.update(who for who in figures if figures[who] == max(figures.values()))
    return won


def thrown(games: Games, member: int, months: Collection[Span], throw: Throw) -> Games:
    return games | {month: games[month] | {member: throw(games[month][member])} for month in months}


def without_dropped(games: Games, member: int) -> Games:
    """With hindsight, lose every game that its month drops."""
    changed = {}
    for month, played in games.items():
        kept = summed(month, played[member]).days
        best = sorted(played[member], reverse=True)
        changed[month] = played | {member: best[:kept] + [0] * len(best[kept:])}
    return changed


def main() -> None:
    games = read(Path(sys.argv[1]))
    months = list(games)
    on_points, straight = titles(games)
    print(f"{len(months)} months")
    for member in sorted(straight | on_points):
        print(f"member {member}: {on_points[member]} on points, {straight[member]} against handicap")
    print("dropped days:", [titles(without_dropped(games, who))[1][who] - straight[who] for who in REGULARS])
    plans = {
        "every second month": [months[start::2] for start in range(2)],
        "every third month": [months[start::3] for start in range(3)],
        "one month": [[month] for month in months],
    }
    for name, throw in THROWS.items():
        for plan, choices in plans.items():
            gains = [
                [titles(thrown(games, who, chosen, throw))[1][who] - straight[who] for chosen in choices]
                for who in REGULARS
            ]
            every = [gain for own in gains for gain in own]
            print(
                f"{name}, {plan}: mean gain by member {[round(fmean(own), 2) for own in gains]}; "
                f"{sum(gain > 0 for gain in every)} of {len(every)} tries gain, at most {max(every)}"
            )


if __name__ == "__main__":
    main()
