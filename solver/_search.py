"""Depth-first search, with bounds, for the guess that finishes soonest.

A cost is the guesses that each candidate still needs, times its weight, summed. A candidate that is not
found in time adds LOSS times its weight, so one integer orders lines by safety first and speed second.

The cost of a node depends on that node alone. Cut-offs and the memo save work but never change a figure.
"""

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver._codes import FEEDBACKS, WIN, Bytes, Indices
from solver._hard import NO_RULES, Rules, legal, revealed
from solver._lexicon import Lexicon
from solver._screen import estimates, letter_screen, lowest, shadowed

LOSS = 1 << 32
NO_LIMIT = 1 << 62

Group = tuple[int, ...]


class Node(NamedTuple):
    """The candidates (heaviest first), the turns left, and the hard-mode rules in force."""

    group: Group
    turns: int
    rules: Rules


@dataclass(frozen=True, slots=True)
class Effort:
    """How widely to look."""

    width: int = 20
    inner: int = 8
    screened: int = 400
    finalists: int = 100
    small: int = 28
    budget: int = 10**9


class _Rows(dict[int, bytes]):
    """For an answer, the code of every guess. Rows are made on demand, and about 50 MB are kept."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def __missing__(self, answer: int) -> bytes:
        if len(self) >= 3400:
            self.clear()
        row = self[answer] = self._lexicon.codes(answer)
        return row


class Search:
    def __init__(self, lexicon: Lexicon, hard: bool, effort: Effort) -> None:
        self._lexicon = lexicon
        self._weights = lexicon.weights
        self._hard = hard
        self._effort = effort
        self._rows = _Rows(lexicon)
        self._costs: dict[Node, int] = {}
        self._floors: dict[Node, int] = {}
        self._work = 0

    def best(self, node: Node, top: int, possible: frozenset[int]) -> list[tuple[int, int]]:
        e = self._effort
        pool = legal(self._lexicon, node.rules)
        if len(node.group) <= e.small:
            floors = self._guess_floors(node, pool)
            guesses = self._shortlist(node, pool[lowest(floors, max(top, e.finalists))])
        else:
            guesses = self._shortlist(node, self._screened(node, pool))
        podium: list[tuple[int, bool, int]] = []
        for guess in guesses[: e.width]:
            limit = podium[top - 1][0] + 1 if len(podium) >= top else NO_LIMIT
            cost = self.after(node, guess, limit)
            if cost < limit:
                insort(podium, (cost, guess not in possible, guess))
        return [(guess, cost) for cost, _, guess in podium[:top]]

    def after(self, node: Node, guess: int, limit: int = NO_LIMIT) -> int:
        """The cost of making a guess; or, once that is sure to reach `limit`, a bound no less than it."""
        rows = self._rows
        return self.split(node, self._lexicon.words[guess], [rows[a][guess] for a in node.group], limit)

    def split(self, node: Node, guess: str, codes: list[int], limit: int = NO_LIMIT) -> int:
        weights = self._weights
        parts: dict[int, list[int]] = {}
        for answer, code in zip(node.group, codes, strict=True):
            parts.setdefault(code, []).append(answer)
        turns = node.turns - 1
        total = sum([weights[answer] for answer in node.group])
        parts.pop(WIN, None)
        open_parts = []
        for code, part in parts.items():
            floor = self._floor(part, turns)
            total += floor
            if len(part) > 2:
                open_parts.append((len(part), code, floor))
        for _, code, floor in sorted(open_parts, reverse=True):
            if total >= limit:
                break
            rules = node.rules | revealed(guess, FEEDBACKS[code]) if self._hard else NO_RULES
            total += self.cost(Node(tuple(parts[code]), turns, rules), limit - total + floor) - floor
        return total

    def cost(self, node: Node, limit: int) -> int:
        if node.turns == 0:
            lost = LOSS * sum([self._weights[a] for a in node.group])
            return lost + self.cost(node._replace(turns=-1), limit - lost)
        if node in self._costs:
            return self._costs[node]
        if self._floors.get(node, 0) >= limit:
            return self._floors[node]
        cost = self._solve(node, limit)
        (self._costs if cost < limit else self._floors)[node] = cost
        return cost

    def _floor(self, group: Sequence[int], turns: int) -> int:
        weights = self._weights
        head = weights[group[0]]
        mass = sum([weights[a] for a in group]) if len(group) > 1 else head
        return 2 * mass - head + (LOSS * (mass - head * turns) if 0 <= turns <= 1 else 0)

    def _solve(self, node: Node, limit: int) -> int:
        group, e = node.group, self._effort
        weights = [self._weights[a] for a in group]
        mass = sum(weights)
        if len(group) <= 12 and node.turns != 1:
            rows = [self._rows[a] for a in group]
            pair = False
            for guess, weight in zip(group, weights):
                if weight < weights[0]:
                    break
                k = len({row[guess] for row in rows})
                if k == len(group):
                    return 2 * mass - weight
                pair = pair or k == len(group) - 1
            if pair and weights[0] == weights[-1] and node.turns != 2:
                return 2 * mass
        pool = legal(self._lexicon, node.rules)
        best, floor = limit, 0
        if len(group) <= e.small:
            floors = self._guess_floors(node, pool)
            first = floors.argmin()
            floor = int(floors[first])
            if floor >= limit:
                return floor
            best = min(best, self.after(node, int(pool[first]), best))
            if best == floor:
                return best
            finalists = pool[lowest(floors, e.finalists)]
        else:
            finalists = self._screened(node, pool)
        for guess in self._shortlist(node, finalists)[: e.inner]:
            best = min(best, self.after(node, guess, best))
            if best == floor:
                break
        return best

    def _codes(self, group: Group, guesses: Indices) -> Bytes:
        rows = self._rows
        if len(group) > 300:
            return np.array([np.frombuffer(rows[a], np.uint8).take(guesses) for a in group])
        codes = np.frombuffer(b"".join([rows[a] for a in group]), np.uint8).reshape(len(group), -1)
        return codes if len(guesses) == codes.shape[1] else codes.take(guesses, axis=1)

    def _guess_floors(self, node: Node, pool: Indices) -> Indices:
        weights = [self._weights[a] for a in node.group]
        mass = sum(weights)
        hidden = shadowed(self._codes(node.group, pool), weights).astype(np.int64)
        floors = 2 * mass + hidden * (1 + LOSS * (node.turns == 2)) + LOSS * mass * (node.turns == 1)
        floors[pool.searchsorted(node.group)] -= np.array(weights) * (1 + LOSS * (node.turns == 1))
        return floors

    def _screened(self, node: Node, pool: Indices) -> Indices:
        weights = [self._weights[a] for a in node.group]
        if node.turns == 1:
            return np.array(node.group[: self._effort.finalists])
        bits = letter_screen(self._lexicon).bits(node.group, weights)
        bits[list(node.group)] += 300
        return pool[lowest(-bits[pool], self._effort.screened)]

    def _shortlist(self, node: Node, guesses: Indices) -> list[int]:
        weights = [self._weights[a] for a in node.group]
        order = estimates(self._codes(node.group, guesses), weights).argsort(kind="stable")
        return guesses[order].tolist()
