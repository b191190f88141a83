"""The best first guesses, which take too long to find on demand. scripts/build_openers.py writes them."""

import json
from importlib.resources import files

from solver._values import WordSet


def openers(words: WordSet, hard: bool) -> list[tuple[str, int]]:
    """Opening words with their search costs, best first."""
    table = json.loads(files("data").joinpath("openers.json").read_bytes())
    return list(table[words]["hard" if hard else "normal"].items())
