"""The lessons of simulated players with one planted habit each.

python -m benchmarks.habits [GAMES] [SEED]
"""

import sys

from bot.review.rules.habits import Habit
from tests.cli import tilewise_json
from tests.habits import lines_of


def main(games: str = "40", seed: str = "0") -> None:
    for habit in Habit:
        text = "\n".join(lines_of(habit, int(games), int(seed)))
        found = tilewise_json("coach", "-", "--familiar", stdin=text)
        lessons = ", ".join(f"{each['kind']} {each['cost']:.2f}" for each in found["lessons"])
        print(f"{habit}: {found['lost_by_choices']:.2f} a game; {lessons}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
