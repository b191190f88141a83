"""Rebuild data/opener_fits.json, after any change to the word lists or the search. It takes ten minutes.

python -m scripts.fit_openers
"""

import json
import random
from itertools import product
from pathlib import Path

import numpy as np

from solver import Position, answers, is_likely, rate
from solver._openers import table_name
from solver._sketch import sketch

FITS = Path(__file__).resolve().parent.parent / "data" / "opener_fits.json"


def sample() -> list[str]:
    """Likely words, any words, and words of common letters."""
    dice, words = random.Random(0), answers()
    likely = dice.sample([word for word in words if is_likely(word)], 70)
    others = dice.sample(words, 40)
    strong = [
        word
        for word in dice.sample(words, 3000)
        if len(set(word)) == 5 and len(set(word) & set("etaoinsrl")) >= 4
    ]
    return likely + others + strong[:40]


def main() -> None:
    fits = {}
    for hard, familiar in product((False, True), repeat=2):
        start = Position((), hard, familiar=familiar)
        sketches = np.array([sketch(start, word) for word in sample()])
        searched = [rate(start, word).score for word in sample()]
        fits[table_name(start)] = np.linalg.lstsq(sketches, searched)[0].round(7).tolist()
    FITS.write_text(json.dumps(fits, indent=1) + "\n")


if __name__ == "__main__":
    main()
