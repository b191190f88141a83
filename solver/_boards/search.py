"""Depth-first search of several boards, over every deal, for when few are left.

A cost is each deal's wasted guesses, times its weight, summed. A deal that is not finished in time adds more
than all the waste together, so one integer orders lines by safety first and speed second.

Methods that take a `limit` return the true cost if it is lower, and otherwise a bound of at least `limit`.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, permutations, product
from math import inf, perm, prod
from typing import NamedTuple

import numpy as np

from solver._boards.groups import Group
from solver._codes import Indices
from solver._information import code_table
from solver._lexicon import LONG_SHOT, Lexicon

MOST_DEALS = 150
HOPEFULS = 5  # possible answers tried in each later position
PROBES = 2  # and other words
PROBE_POOL = 48  # from which those are picked
_MOST_WASTE = 1 << 10  # more than any deal can take


class Deal(NamedTuple):
    """The answers that are still to be found, and how likely they are."""

    answers: tuple[int, ...]
    weight: int


def every_deal(lexicon: Lexicon, groups: Sequence[Group], spare: int) -> list[Deal]:
    """List every deal of answers, or none if too many. Long shots count only when turns are short."""
    searched = [group.words if spare in (0, 1) else _likely(group) for group in groups]
    pairs = list(zip(searched, groups, strict=True))
    if prod(perm(len(words), group.boards) for words, group in pairs) > MOST_DEALS:
        return []
    deals = []
    for parts in product(*(permutations(words.tolist(), group.boards) for words, group in pairs)):
        answers = tuple(chain(*parts))
        deals.append(Deal(answers, prod(lexicon.weights[word] for word in answers)))
    return deals


def _likely(group: Group) -> Indices:
    """Return a group's words without the long shots."""
    last_needed = group.chances[group.boards - 1]
    likely: Indices = group.words[group.chances * LONG_SHOT >= last_needed]
    return likely


class BoardsSearch:
    """The search of one position. `guesses` are those that may be asked about, most promising first."""

    def __init__(self, lexicon: Lexicon, deals: list[Deal], guesses: Indices, spare: int) -> None:
        self._deals = deals
        self._spare = spare
        self._mass = sum(deal.weight for deal in deals)
        self._loss_cost = self._mass * _MOST_WASTE
        self._probes: list[int] = guesses[:PROBE_POOL].tolist()
        words = sorted({word for deal in deals for word in deal.answers})
        pool = guesses.tolist() + words
        table = code_table(lexicon, np.array(pool), np.array(words)).tolist()
        self._codes = {
            guess: dict(zip(words, row, strict=True)) for guess, row in zip(pool, table, strict=True)
        }

    def outcome(self, guess: int) -> tuple[float, float]:
        """The chance of losing after a guess, and the expected waste, that guess included."""
        lost, waste = divmod(self._after(self._deals, self._spare, guess, inf), self._loss_cost)
        risk = lost / self._mass if self._spare >= 0 else 1.0
        return risk, waste / self._mass

    def _miss_cost(self, spare: int) -> int:
        """Return the cost of a guess that solves no board, which is a loss if none is spare."""
        return 1 + self._loss_cost if spare == 0 else 1

    def _after(self, deals: list[Deal], spare: int, guess: int, limit: float) -> int:
        """Return the total cost of the deals after a guess, giving up at the limit."""
        code_of = self._codes[guess].__getitem__
        parts: dict[tuple[int, ...], list[Deal]] = {}
        missed = 0
        for deal in deals:
            parts.setdefault(tuple(map(code_of, deal.answers)), []).append(deal)
            if guess not in deal.answers:
                missed += deal.weight
        total = missed * self._miss_cost(spare)
        for part in sorted(parts.values(), key=len, reverse=True):
            if len(part) == 1 or total >= limit:
                break
            if guess in part[0].answers:
                total += self._cost(_without(guess, part), spare, limit - total)
            else:
                total += self._cost(part, spare - 1, limit - total)
        return total

    def _cost(self, deals: list[Deal], spare: int, limit: float) -> int:
        """The cost of the best guess."""
        mass = sum(deal.weight for deal in deals)
        hits = Counter[int]()
        for deal in deals:
            for word in deal.answers:
                hits[word] += deal.weight
        [(likeliest, hit)] = hits.most_common(1)
        if hit == mass:  # a known word has to be played some time, and tells most if that is now
            return self._after(deals, spare, likeliest, limit)
        miss_cost = self._miss_cost(spare)
        floor = (mass - hit) * miss_cost
        if floor >= limit or len(deals) == 2:
            return floor

        boards = [set(words) for words in zip(*(deal.answers for deal in deals), strict=True)]

        def parts(guess: int) -> int:
            """Return the product of the numbers of feedbacks that a guess can get on each board."""
            code_of = self._codes[guess].__getitem__
            return prod(len(set(map(code_of, words))) for words in boards)

        first, *others = sorted(hits, key=lambda word: (-hits[word], -parts(word)))[:HOPEFULS]
        best = self._after(deals, spare, first, limit)
        for guess in others:
            if (mass - hits[guess]) * miss_cost < min(best, limit):
                best = min(best, self._after(deals, spare, guess, min(best, limit)))
        if mass * miss_cost < min(best, limit):
            for guess in sorted(self._probes, key=parts, reverse=True)[:PROBES]:
                if parts(guess) > 1:
                    best = min(best, self._after(deals, spare, guess, min(best, limit)))
        return best if best < limit else int(limit)


def _without(solved: int, deals: list[Deal]) -> list[Deal]:
    """Return the deals with a solved word taken out."""
    return [Deal(tuple(word for word in deal.answers if word != solved), deal.weight) for deal in deals]
