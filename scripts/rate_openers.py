"""Rebuild data/opener_ratings.csv, after any change to the word lists or the search.

It takes one to two hours on two cores.

python -m scripts.rate_openers
"""

import csv
from itertools import product
from multiprocessing import Pool
from pathlib import Path

from solver import Position, answers, is_familiar
from solver._opener_ratings import search_opener
from solver._openers import table_name

RATINGS = Path(__file__).resolve().parent.parent / "data" / "opener_ratings.csv"
STARTS = [Position((), hard, familiar=familiar) for hard, familiar in product((False, True), repeat=2)]


def row_for(word: str) -> list[str]:
    return [word, *(f"{search_opener(start, word):.4f}" for start in STARTS)]


def main() -> None:
    words = sorted(filter(is_familiar, answers()))
    with Pool() as pool, RATINGS.open("w", buffering=1, encoding="ascii", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["word", *map(table_name, STARTS)])
        table.writerows(pool.imap(row_for, words))


if __name__ == "__main__":
    main()
