"""The best first guesses, which take too long to find on demand. scripts/build_openers.py writes them."""

import json
from importlib.resources import files

from solver._values import Position


def is_plain_start(position: Position) -> bool:
    """Whether nothing is known of the word yet, so that the stored openers apply."""
    return not (position.turns or position.grids or position.odds or position.picked)


def table_name(position: Position) -> str:
    """Return the name under which the openers for a position's mode are stored."""
    mode = "hard" if position.hard else "normal"
    return f"{mode}, familiar" if position.familiar else mode


def openers(position: Position) -> list[tuple[str, int]]:
    """Opening words with their search costs, best first."""
    table = json.loads(files("data").joinpath("openers.json").read_bytes())
    return list(table[position.words][table_name(position)].items())
