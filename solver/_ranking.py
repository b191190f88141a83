"""Candidates and ranked guesses for a position."""

import time

import numpy as np

from solver._codes import WIN, judge
from solver._effort import Effort, effort_for
from solver._hard import rules_after
from solver._lexicon import load
from solver._openers import openers
from solver._search import LOSS, OVERTIME, Node, Search
from solver._values import Candidate, Position, Ranking, Suggestion, check_spelling

# A candidate over this many times less likely than the likeliest is not searched until its rivals are gone.
LONG_SHOT = 100


class Analysis:
    """One position: its candidates, and a search over the likely ones."""

    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        self._position = position
        self._lexicon = lexicon = load(position.words)
        left = lexicon.matching(position.turns)
        self._left: list[int] = left.tolist()
        self._places = lexicon.places.take(left, axis=1)
        weights = np.array([lexicon.weights[word] for word in self._left], np.int64)
        self._chances = weights / weights.sum()
        likely = weights * LONG_SHOT >= weights.max(initial=0)
        self._searched_weight = int(weights[likely].sum())
        self._root = Node(
            group=tuple(left[likely].tolist()),
            turns=position.turns_left if position.turns_left > 0 else OVERTIME,
            rules=rules_after(position.turns if position.hard else ()),
        )
        self.effort = effort or effort_for(
            len(self._root.group), hard=position.hard, opening=not position.turns
        )
        self._search = Search(lexicon, position.hard, self.effort)

    def candidates(self) -> tuple[Candidate, ...]:
        words = [self._lexicon.words[word] for word in self._left]
        return tuple(map(Candidate, words, self._chances.tolist()))

    def best(self, top: int) -> list[tuple[str, int]]:
        """The best guesses with their costs, looked up for an opening and searched otherwise."""
        if not self._position.turns:
            return openers(self._position.words, self._position.hard)[:top]
        return self.search(top) if self._left else []

    def search(self, top: int) -> list[tuple[str, int]]:
        entries = self._search.best(self._root, top, self._left)
        return [(self._lexicon.words[entry.guess], entry.cost) for entry in entries]

    def cost(self, guess: str) -> int:
        """The cost of any five letters, in the word list or not."""
        if not self._left:
            raise ValueError("No word fits this feedback.")
        codes = judge(guess, self._places)[: len(self._root.group)]
        return self._search.split(self._root, guess, codes.tolist())

    def describe(self, guess: str, cost: int) -> Suggestion:
        codes = judge(guess, self._places)
        chances = np.bincount(codes, self._chances, WIN + 1)
        seen = chances[chances > 0]
        lost, guesses = (part / self._searched_weight for part in divmod(cost, LOSS))
        return Suggestion(
            word=guess,
            score=guesses,
            expected_guesses=guesses,
            bits=float((seen * np.log2(seen.sum() / seen)).sum()),
            chance=float(chances[WIN]),
            worst_case=int(np.bincount(codes, minlength=WIN)[:WIN].max()),
            win_chance=1 - lost if self._position.turns_left > 0 else 0.0,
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
    """The figures that `rank` gives, for any five letters. Raises ValueError if no word fits."""
    check_spelling(guess)
    analysis = Analysis(position)
    known = dict(openers(position.words, position.hard)) if not position.turns else {}
    return analysis.describe(guess, known.get(guess) or analysis.cost(guess))
