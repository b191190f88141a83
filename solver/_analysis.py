"""The analysis of a position on one board, which every strategy works from."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._codes import Indices
from solver._effort import Effort, Meter, effort_for
from solver._hard import legal, rules_after
from solver._lexicon import LONG_SHOT, ORIGINAL_WEIGHT, Lexicon
from solver._openers import is_plain_start, openers
from solver._priors import lexicon_for
from solver._screen import lowest, millibits
from solver._search import COMPARABLE, LOSS_COST, OVERTIME, Node, Search
from solver._values import Candidate, Position, Suggestion

# A long shot is not searched until its rivals are gone, or until the last turns, when a win that is called
# sure has to be.
LAST_TURNS = 2
_MOST_BY_GRIDS = 300  # searched; weak grids would leave thousands
# Searched candidates. Among more, a second search would double a hint's time to remove a small risk.
_MOST_FOR_WAY_OUT = 60


class ScoredGuess(NamedTuple):
    """A strategy's guess and its own figure for it. Only the search gives the last two fields."""

    word: str
    score: float
    expected_guesses: float | None = None
    win_chance: float | None = None


class Analysis:
    """One position: its candidates, and a search over the likely ones."""

    def __init__(
        self, position: Position, effort: Effort | None = None, seed: int = 0, meter: Meter | None = None
    ) -> None:
        self.position = position
        self.seed = seed
        self._meter = meter or Meter()
        self._lexicon = lexicon_for(position)
        self._coding = self._lexicon.coding
        self.left = self._lexicon.matching(position.turns)
        self._places = self._lexicon.places.take(self.left, axis=1)
        weights = self._lexicon.weight_array[self.left]
        self._chances = weights / weights.sum()
        likely = weights * LONG_SHOT >= weights.max(initial=0)
        if position.grids or position.odds:
            likely[_MOST_BY_GRIDS:] = False
        if 0 < position.turns_left <= LAST_TURNS:
            likely[:COMPARABLE] = True  # among more words than feedbacks, no line is sure anyway
        self._searched = self.left[likely]
        self._searched_weight = int(weights[likely].sum())
        binding_turns = position.turns if position.hard else ()
        self._rules = rules_after(binding_turns)
        self.effort = effort or effort_for(position, len(self._searched))

    @property
    def size(self) -> int:
        """How many candidates are searched."""
        return len(self._searched)

    def share_search(self, other: "Analysis") -> None:
        """Use the memo of another turn of the same game, if it holds: a guess may have told nothing."""
        if self.effort == other.effort and np.array_equal(self._pool, other._pool):
            self._search = other._search

    def candidates(self) -> tuple[Candidate, ...]:
        """Return the words that fit the position, likeliest first."""
        return self._lexicon.candidates(self.left, self._chances)

    @cached_property
    def offered(self) -> NDArray[np.bool_]:
        """Which words may be suggested."""
        if not self.position.familiar:
            return np.ones(len(self._lexicon.words), np.bool_)
        return self._lexicon.fit_to_offer([(self.left, self._chances)])

    def best(self, top: int) -> list[tuple[str, int]]:
        """The best guesses with their costs, looked up for an opening and searched otherwise."""
        if is_plain_start(self.position):
            return openers(self.position)[:top]
        if not len(self.left):
            return []
        found = self.search(top)
        way_out = self._way_out() if self._may_have_way_out(found[0][1]) else None
        if way_out is None:
            return found
        others = [(word, cost) for word, cost in found if word != way_out[0]]
        return [way_out, *others][:top]

    def is_last_resort(self, choice: ScoredGuess) -> bool:
        """Whether a strategy's choice is an unfamiliar word, given because only that is sure to win."""
        return choice.win_chance == 1 and not self.offered[self._lexicon.index[choice.word]]

    def _may_have_way_out(self, cost: int) -> bool:
        """Whether a line in familiar words may lose where one in any words might not."""
        position = self.position
        if not (position.familiar and position.allows_last_resort):
            return False
        return cost >= LOSS_COST and position.turns_left > 1 and self.size <= _MOST_FOR_WAY_OUT

    def _way_out(self) -> tuple[str, int] | None:
        """A guess that is sure to win if later ones may be any word: a familiar one, if there is one."""
        polite = ~self._lexicon.offensive
        best = self._in_any_words._sure_guess(polite)
        if best is None:
            return None
        return self._in_any_words._sure_guess(polite & self.offered) or best

    def _sure_guess(self, allowed: NDArray[np.bool_]) -> tuple[str, int] | None:
        """Return the best allowed guess with its cost, or None if it could still lose."""
        return next(((word, cost) for word, cost in self._search_among(allowed, 1) if cost < LOSS_COST), None)

    @cached_property
    def _in_any_words(self) -> "Analysis":
        """Return this position's analysis without the limit to familiar words."""
        return Analysis(replace(self.position, familiar=False), meter=self._meter)

    def search(self, top: int, polite: bool = False) -> list[tuple[str, int]]:
        """Search for the best guesses, and return them with their costs.

        A polite search passes over offensive words, so it may find nothing.
        """
        allowed = self.offered & ~self._lexicon.offensive if polite else self.offered
        return self._search_among(allowed, top)

    def _search_among(self, allowed: NDArray[np.bool_], top: int) -> list[tuple[str, int]]:
        """Search for the best of the allowed guesses, and return each with its cost.

        `allowed` limits this turn's guess, and not the later ones.
        """
        pool = self._pool
        places = pool.searchsorted(self.left)
        is_in_pool = pool.take(places, mode="clip") == self.left
        possible = places[is_in_pool].tolist()
        barred = set(np.flatnonzero(~allowed[pool]).tolist())
        entries = self._search.best(self._root, top, possible, barred)
        if entries and self._needs_widening(entries[0].cost):
            return self._widened._search_among(allowed, top)
        return [(self._lexicon.words[pool[entry.guess]], entry.cost) for entry in entries]

    def hinted_cost(self, guess: str) -> int:
        """A guess's cost if later hints are followed, which may turn to unfamiliar words."""
        cost = self.cost(guess)
        if not self._may_have_way_out(cost):
            return cost
        in_any_words = self._in_any_words.cost(guess)
        return in_any_words if in_any_words < LOSS_COST else cost

    def cost(self, guess: str) -> int:
        """The cost of any guess, in the word list or not."""
        if not len(self.left):
            raise ValueError("No word fits this feedback.")
        codes = self._coding.codes_against(guess, self._places)[: len(self._searched)]
        cost = self._search.split(self._root, guess, codes.tolist())
        return self._widened.cost(guess) if self._needs_widening(cost) else cost

    def _needs_widening(self, cost: int) -> bool:
        """Return whether a cost risks a loss small enough that a wider search may avoid it."""
        return self.effort.if_unsafe is not None and 0 < cost // LOSS_COST <= ORIGINAL_WEIGHT

    @cached_property
    def _widened(self) -> "Analysis":
        """Return this position's analysis with the effort of a wider search."""
        return Analysis(self.position, self.effort.if_unsafe, meter=self._meter)

    @cached_property
    def _pool(self) -> Indices:
        """The guesses that the search draws on. Every pass over the guesses is as quick as they are few."""
        lexicon = self._lexicon
        size = self.effort.pool
        if size is None and not self.position.familiar:
            return lexicon.everything
        guesses = legal(lexicon, self._rules)
        guesses = guesses[self.offered[guesses]]
        kept = np.zeros(len(lexicon.words), np.bool_)
        if size and len(guesses) > size:
            weights = lexicon.weight_array[self._searched].tolist()
            promise = millibits(lexicon, self._searched.tolist(), weights)[guesses]
            # The best for this turn, and a spread of the rest for whatever later turns need.
            kept[guesses[lowest(-promise, self.effort.screened)]] = True
            kept[guesses[:: round(len(guesses) / size)]] = True
        else:
            kept[guesses] = True
        kept[self._searched] = True
        if len(self._searched) <= 2 or self.position.turns_left == 1:  # then long shots fill the list
            kept[self.left] = True
        return np.flatnonzero(kept)

    @cached_property
    def _search(self) -> Search:
        """Return the search over this position's pool of guesses."""
        whole = len(self._pool) == len(self._lexicon.words)
        lexicon: Lexicon = self._lexicon if whole else self._lexicon.subset(self._pool)
        return Search(lexicon, self.position.hard, self.effort, self._meter)

    @cached_property
    def _root(self) -> Node:
        """Return the node at which the search starts."""
        turns = self.position.turns_left
        group = tuple(self._pool.searchsorted(self._searched).tolist())
        if turns <= 0:
            turns = OVERTIME
        return Node(group, turns, self._rules)

    def choice(self, guess: str, cost: int) -> ScoredGuess:
        """Turn a guess's search cost into its expected guesses and its chance to win."""
        lost, guesses = (part / self._searched_weight for part in divmod(cost, LOSS_COST))
        win_chance = 1 - lost if self.position.turns_left > 0 else 0.0
        return ScoredGuess(guess, guesses, guesses, win_chance)

    def assess(self, guess: str) -> Suggestion:
        """Search one guess, and return all its figures."""
        return self.describe(self.choice(guess, self.cost(guess)))

    def describe(self, choice: ScoredGuess) -> Suggestion:
        """Complete a choice with its bits, its chance and its worst case."""
        codes = self._coding.codes_against(choice.word, self._places)
        win = self._coding.win
        chances = np.bincount(codes, self._chances, win + 1)
        seen = chances[chances > 0]
        surprises = np.log2(seen.sum() / seen)
        words_left = np.bincount(codes, minlength=win)[:win]
        return Suggestion(
            **choice._asdict(),
            bits=float((seen * surprises).sum()),
            chance=float(chances[win]),
            worst_case=int(words_left.max()),
        )

    def feedback_chances(self, guess: str) -> dict[str, float]:
        """Return the chance of each feedback that a guess can get, likeliest first."""
        chances = np.bincount(self._coding.codes_against(guess, self._places), self._chances)
        order = np.argsort(-chances, stable=True)
        return {self._coding.feedbacks[code]: float(chances[code]) for code in order if chances[code]}
