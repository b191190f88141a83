"""Candidates and ranked guesses for a position."""

import time

import numpy as np

from solver._codes import WIN, judge
from solver._hard import NO_RULES, revealed
from solver._lexicon import load
from solver._openers import openers
from solver._search import LOSS, Effort, Node, Search
from solver._values import Candidate, Position, Ranking, Suggestion, check_spelling

# A candidate this many times less likely than the likeliest is left out of the search until it matters.
LONG_SHOT = 100


class Analysis:
    """One position: its candidates, and a search over the likely ones."""

    def __init__(self, position: Position, effort: Effort = Effort()) -> None:
        self._position = position
        self._lexicon = lexicon = load(position.words)
        self.left: list[int] = lexicon.matching(position.turns).tolist()
        self._weights = [lexicon.weights[word] for word in self.left]
        self._places = lexicon.places.take(self.left, axis=1)
        self._mass = sum(self._weights)
        likely = tuple(w for w in self.left if lexicon.weights[w] * LONG_SHOT >= self._weights[0])
        rules = [revealed(turn.guess, turn.feedback) for turn in position.turns if position.hard]
        self._root = Node(likely, position.turns_left or -1, NO_RULES.union(*rules))
        self._search = Search(lexicon, position.hard, effort)

    def candidates(self) -> tuple[Candidate, ...]:
        words = self._lexicon.words
        return tuple(
            Candidate(words[i], w / self._mass) for i, w in zip(self.left, self._weights, strict=True)
        )

    def best(self, top: int) -> list[tuple[str, int]]:
        words = self._lexicon.words
        if not self.left:
            return []
        if not self._position.turns:
            return openers(self._position.words, self._position.hard)[:top]
        if len(self._root.group) <= 2:
            return [(words[g], self._search.after(self._root, g)) for g in self.left[:top]]
        return [(words[g], cost) for g, cost in self._search.best(self._root, top, frozenset(self.left))]

    def cost(self, guess: str) -> int:
        return self._search.split(
            self._root, guess, judge(guess, self._places)[: len(self._root.group)].tolist()
        )

    def describe(self, guess: str, cost: int) -> Suggestion:
        codes = judge(guess, self._places)
        chances = np.bincount(codes, self._weights, WIN + 1) / self._mass
        seen = chances[chances > 0]
        searched = sum(self._weights[: len(self._root.group)])
        lost, guesses = divmod(cost, LOSS)
        return Suggestion(
            word=guess,
            score=guesses / searched,
            expected_guesses=guesses / searched,
            bits=float(seen @ np.log2(1 / seen)),
            chance=float(chances[WIN]),
            worst_case=int(np.bincount(codes, minlength=WIN)[:WIN].max()),
            win_chance=1 - lost / searched if self._position.turns_left > 0 else 0.0,
        )


def candidates(position: Position) -> tuple[Candidate, ...]:
    """The words that fit, likeliest first. There are none if the feedback contradicts itself."""
    return Analysis(position).candidates()


def rank(position: Position, top: int = 5) -> Ranking:
    """The best guesses: those likeliest to win in time, and of those the quickest to finish."""
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}.")
    start = time.perf_counter()
    analysis = Analysis(position)
    suggestions = tuple(analysis.describe(guess, cost) for guess, cost in analysis.best(top))
    return Ranking(analysis.candidates(), suggestions, time.perf_counter() - start)


def rate(position: Position, guess: str) -> Suggestion:
    """The figures that `rank` gives, for any one guess."""
    check_spelling(guess)
    analysis = Analysis(position)
    if not analysis.left:
        raise ValueError("No word fits this feedback.")
    return analysis.describe(guess, analysis.cost(guess))
