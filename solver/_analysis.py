"""One position, ready for any strategy."""

from typing import NamedTuple

import numpy as np

from solver._codes import FEEDBACKS, WIN, codes_against
from solver._effort import Effort, effort_for
from solver._hard import rules_after
from solver._lexicon import load
from solver._openers import openers
from solver._search import COMPARABLE, LOSS_COST, OVERTIME, Node, Search
from solver._values import Candidate, Position, Suggestion

# A candidate over this many times less likely than the likeliest is not searched until its rivals are gone,
# or until the last turns, when a win that is called sure has to be.
LONG_SHOT = 100
LAST_TURNS = 2


class Choice(NamedTuple):
    """A strategy's guess and its own figure for it. Only the search knows the last two."""

    word: str
    score: float
    expected_guesses: float | None = None
    win_chance: float | None = None


class Analysis:
    """One position: its candidates, and a search over the likely ones."""

    def __init__(self, position: Position, effort: Effort | None = None, seed: int = 0) -> None:
        self.position, self.seed = position, seed
        self._lexicon = lexicon = load(position.words)
        self.left = left = lexicon.matching(position.turns)
        self._left: list[int] = left.tolist()
        self._places = lexicon.places.take(left, axis=1)
        weights = np.array([lexicon.weights[word] for word in self._left], np.int64)
        self._chances = weights / weights.sum()
        likely = weights * LONG_SHOT >= weights.max(initial=0)
        if 0 < position.turns_left <= LAST_TURNS:
            likely[:COMPARABLE] = True  # among more words than feedbacks, no line is sure anyway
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
        if not self.position.turns:
            return openers(self.position.words, self.position.hard)[:top]
        return self.search(top) if self._left else []

    def search(self, top: int) -> list[tuple[str, int]]:
        entries = self._search.best(self._root, top, self._left)
        return [(self._lexicon.words[entry.guess], entry.cost) for entry in entries]

    def cost(self, guess: str) -> int:
        """The cost of any five letters, in the word list or not."""
        if not self._left:
            raise ValueError("No word fits this feedback.")
        codes = codes_against(guess, self._places)[: len(self._root.group)]
        return self._search.split(self._root, guess, codes.tolist())

    def choice(self, guess: str, cost: int) -> Choice:
        lost, guesses = (part / self._searched_weight for part in divmod(cost, LOSS_COST))
        return Choice(guess, guesses, guesses, 1 - lost if self.position.turns_left > 0 else 0.0)

    def describe(self, choice: Choice) -> Suggestion:
        codes = codes_against(choice.word, self._places)
        chances = np.bincount(codes, self._chances, WIN + 1)
        seen = chances[chances > 0]
        return Suggestion(
            **choice._asdict(),
            bits=float((seen * np.log2(seen.sum() / seen)).sum()),
            chance=float(chances[WIN]),
            worst_case=int(np.bincount(codes, minlength=WIN)[:WIN].max()),
        )

    def feedback_chances(self, guess: str) -> dict[str, float]:
        chances = np.bincount(codes_against(guess, self._places), self._chances)
        order = np.argsort(-chances, stable=True)
        return {FEEDBACKS[code]: float(chances[code]) for code in order if chances[code]}
