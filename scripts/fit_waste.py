"""Print AFTER_A_MISS for solver/_boards/waste.py, after a change to its signs. It takes about two minutes.

    python -m scripts.fit_waste

The formula prices a position with no known word. It is fitted, by least squares, to the figure that the
solver reaches there by looking further ahead. That figure uses the formula, so paste the result in and run
this again until it settles.
"""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solver import Boards, WordSet, answers, play_boards, rank_boards
from solver._boards.deals import Deals, Deck
from solver._boards.groups import groups_of, known_words
from solver._boards.waste import Waste, waste_after
from solver._lexicon import load

WORDS = WordSet.ORIGINAL
GAMES = {2: 300, 4: 150, 8: 80}
OPENERS = ("salet", "crane", "trace", "audio", "house")


def positions() -> Iterator[Boards]:
    """Those of the solver's own games in which no word is known."""
    chooser = random.Random(1)
    for count, games in GAMES.items():
        for _ in range(games):
            game = play_boards(
                chooser.sample(answers(WORDS), count), words=WORDS, opener=chooser.choice(OPENERS)
            )
            for played in range(1, len(game.guesses)):
                boards = replace(game, turns=tuple(turns[:played] for turns in game.turns))
                if not known_words(groups_of(boards, load(WORDS)).values()):
                    yield boards


def as_it_stands(boards: Boards) -> Waste:
    """The waste after a guess that tells nothing, as the first one would if it were played again."""
    lexicon = load(WORDS)
    deck = Deck(lexicon, list(groups_of(boards, lexicon).values()))
    return waste_after(Deals(deck, 256), np.array([lexicon.index[boards.guesses[0]]]))


def main() -> None:
    signs = []
    excesses = []
    for boards in positions():
        ranking = rank_boards(boards, 1)
        unsolved = sum(map(bool, ranking.candidates))
        waste = as_it_stands(boards)
        signs.append(waste.signs[:, 0])
        excesses.append(ranking.suggestions[0].score - unsolved - waste.miss[0])
    fitted = np.linalg.lstsq(np.array(signs), np.array(excesses))[0]
    error = np.std(np.array(signs) @ fitted - excesses)
    print(f"AFTER_A_MISS = np.array({fitted.round(3).tolist()})")
    print(f"{len(signs):,} positions, each off by about {error:.3f} guesses")


if __name__ == "__main__":
    main()
