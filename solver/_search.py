"""Depth-first search, with bounds, for the guess that finishes soonest.

A cost is the guesses that each candidate still needs, times its weight, summed. A candidate that is not
found in time adds LOSS_COST times its weight, so one integer orders lines by safety first and speed second.

Methods that take a `limit` return the true cost if it is lower, and otherwise a bound of at least `limit`.
Limits and the memo save work but never change a figure: a node's cost depends on that node alone.
"""

from bisect import insort
from collections.abc import Container, Sequence
from typing import NamedTuple

from solver._codes import Indices
from solver._effort import Effort, Meter, OutOfWork
from solver._hard import Rules, legal, revealed
from solver._lexicon import Lexicon
from solver._screen import Scores, estimates, lowest, millibits, shadowed
from solver._table import CodeTable

LOSS_COST = 1 << 32
NO_LIMIT = 1 << 62
OVERTIME = -1  # the turns left in a game that is already lost, and is played on to find the word

PODIUM = 5  # guesses always ranked in full, so that the winner never depends on how many were asked for
TINY = 8  # up to this many candidates, one of them is often provably the best guess
COMPARABLE = 300  # the most candidates worth exact bounds when only two turns are left
CROWD = 1000  # candidates whose rows of codes might not all fit in the table
LOOK = 200  # the work of one numpy pass over the guesses
CANDIDATE_BONUS = 300  # millibits; lets the letter screen value the chance of a hit


class Node(NamedTuple):
    """The candidates (heaviest first), the turns left, and the hard-mode rules in force."""

    group: tuple[int, ...]
    turns: int
    rules: Rules


class SearchedGuess(NamedTuple):
    """A guess with its searched cost.

    These sort best first: of equal costs, a possible answer, then a familiar word.
    """

    cost: int
    cannot_win: bool
    guess: int


class Search:
    """The search of one position, with its memo."""

    def __init__(self, lexicon: Lexicon, hard: bool, effort: Effort, meter: Meter) -> None:
        self._lexicon = lexicon
        self._weight = lexicon.weights.__getitem__
        self._coding = lexicon.coding
        self._win = lexicon.coding.win
        self._hard = hard
        self._effort = effort
        self._table = CodeTable(lexicon, effort.memory)
        self._costs: dict[Node, int] = {}
        self._floors: dict[Node, int] = {}
        self._meter = meter

    def best(
        self, node: Node, top: int, possible: Sequence[int], barred: Container[int] = ()
    ) -> list[SearchedGuess]:
        """Search a node for its `top` best guesses, leaving out those `barred`.

        `possible` lists what could be the answer, searched or not.
        """
        enough = self._meter.spent + self._effort.budget
        contenders, reserves = self._contenders(node, possible, barred)
        could_win = set(possible)

        def challenge(table: list[SearchedGuess], places: int, guess: int) -> None:
            """Cost a guess, and put it in the table if it earns one of the places."""
            limit = table[places - 1].cost + 1 if len(table) >= places else NO_LIMIT
            cost = self._after(node, guess, limit)
            if cost < limit:
                insort(table, SearchedGuess(cost, guess not in could_win, guess))

        podium: list[SearchedGuess] = []
        tried = 0
        while tried < len(contenders) and (tried < PODIUM or self._meter.spent < enough):
            challenge(podium, PODIUM, contenders[tried])
            tried += 1
        if top <= PODIUM:
            return podium[:top]
        # A longer list may need more guesses, but none of them is allowed to unseat the winner.
        places = top + PODIUM
        field: list[SearchedGuess] = []
        guesses = list(dict.fromkeys(contenders + reserves))
        for guess in guesses[: max(tried, places)]:
            challenge(field, places, guess)
        return [entry for entry in field if entry >= podium[0]][:top]

    def _contenders(
        self, node: Node, possible: Sequence[int], barred: Container[int]
    ) -> tuple[list[int], list[int]]:
        """The guesses worth searching, in order, and those that can fill a longer list."""
        size = len(node.group)
        effort = self._effort
        if size <= 2 or node.turns == 1:
            allowed = [word for word in possible if word not in barred]
            return allowed[: min(PODIUM, effort.width)], allowed
        if size <= effort.small or (node.turns == 2 and size <= COMPARABLE):
            pool, bounds = self._bounds(node)
            order = self._in_order(node, pool[lowest(bounds, effort.bounded)])
        else:
            order = self._in_order(node, self._screen(node))
        order = [guess for guess in order if guess not in barred]
        # A possible answer wins a tie, and among few candidates ties are the rule.
        hopefuls = [word for word in node.group if word not in barred] if size <= effort.small else []
        contenders = list(dict.fromkeys([*order[: effort.width], *hopefuls]))
        if not contenders:
            contenders = [word for word in possible if word not in barred][:PODIUM]
        return contenders, order

    def split(self, node: Node, guess: str, codes: Sequence[int], limit: int = NO_LIMIT) -> int:
        """The cost of a guess that earns these codes against the node's candidates."""
        self._meter.spent += len(codes)
        parts: dict[int, list[int]] = {}
        for answer, code in zip(node.group, codes, strict=True):
            parts.setdefault(code, []).append(answer)
        parts.pop(self._win, None)
        turns = max(node.turns - 1, OVERTIME)
        weight = self._weight
        total = sum(map(weight, node.group))
        unsettled = []
        for code, part in parts.items():
            if len(part) == 1 and turns != 0:  # the commonest case by far, and worth the short cut
                total += weight(part[0])
                continue
            floor = self._floor(part, turns)
            total += floor
            if len(part) > 2:
                unsettled.append((len(part), code, floor))
        # The largest parts stray furthest from their floors, so they bring the cut-off soonest.
        for _, code, floor in sorted(unsettled, reverse=True):
            if total >= limit:
                break
            rules = node.rules
            if self._hard:
                rules |= revealed(guess, self._coding.feedbacks[code])
            child = Node(tuple(parts[code]), turns, rules)
            total -= floor
            total += self._cost(child, limit - total)
        return total

    def _after(self, node: Node, guess: int, limit: int) -> int:
        """Return a node's total cost if this guess is played, giving up at the limit."""
        spelling = self._lexicon.words[guess]
        if len(node.group) > CROWD:
            places = self._lexicon.places.take(node.group, axis=1)
            return self.split(node, spelling, self._coding.codes_against(spelling, places).tolist(), limit)
        table = self._table
        return self.split(node, spelling, [table[word][guess] for word in node.group], limit)

    def _floor(self, group: Sequence[int], turns: int) -> int:
        """The cost if the heaviest word is guessed first and tells all others apart. Exact for one or two."""
        head = self._weight(group[0])
        mass = sum(map(self._weight, group))
        if turns == 0:
            lost = mass
        elif turns == 1:
            lost = mass - head
        else:
            lost = 0
        return 2 * mass - head + LOSS_COST * lost

    def _cost(self, node: Node, limit: int) -> int:
        """The cost of the best guess, through the memo."""
        if node.turns == 0:
            lost = LOSS_COST * sum(map(self._weight, node.group))
            return lost + self._cost(node._replace(turns=OVERTIME), limit - lost)
        if node in self._costs:
            return self._costs[node]
        if self._floors.get(node, 0) >= limit:
            return self._floors[node]
        cost = self._solve(node, limit)
        if cost < limit:
            self._costs[node] = cost
        else:
            self._floors[node] = cost
        return cost

    def _solve(self, node: Node, limit: int) -> int:
        """Search for a node's lowest cost, giving up at the limit."""
        if self._meter.spent > self._meter.ceiling:
            raise OutOfWork
        if node.turns == 1:
            return self._after(node, node.group[0], limit)
        if len(node.group) <= TINY:
            cost = self._shortcut(node)
            if cost:
                return cost
        if len(node.group) <= self._effort.small:
            return self._solve_by_bounds(node, limit)
        best = limit
        order = self._in_order(node, self._screen(node))
        for guess in order[: self._effort.inner_width]:
            best = min(best, self._after(node, guess, best))
        return best

    def _solve_by_bounds(self, node: Node, limit: int) -> int:
        """Search a small node for its lowest cost, skipping guesses whose lower bound is too high."""
        pool, bounds = self._bounds(node)
        first = bounds.argmin()
        floor = int(bounds[first])
        if floor >= limit:
            return floor
        best = min(limit, self._after(node, int(pool[first]), limit))
        if best == floor:
            return best
        bounds[first] = NO_LIMIT  # it has been tried
        if bounds.min() >= best:
            return best
        order = self._in_order(node, pool[lowest(bounds, self._effort.bounded)])
        for guess in order[: self._effort.inner_width]:
            if bounds[pool.searchsorted(guess)] < best:
                best = min(best, self._after(node, guess, best))
        return best

    def _shortcut(self, node: Node) -> int | None:
        """The cost, if a candidate provably does best: no other word can average under two guesses."""
        group = node.group
        rows = [self._table[word] for word in reversed(group)]
        weights = [self._weight(word) for word in reversed(group)]
        mass = sum(weights)
        bounds = []
        for guess in group:
            heads = {row[guess]: weight for row, weight in zip(rows, weights, strict=True)}
            bound = 3 * mass - sum(heads.values()) - heads[self._win]
            if bound == 2 * mass - weights[-1]:
                return bound
            bounds.append((bound, guess))
        bound, guess = min(bounds)
        if bound <= 2 * mass and self._after(node, guess, bound + 1) == bound:
            return bound
        return None

    def _bounds(self, node: Node) -> tuple[Indices, Scores]:
        """Every legal guess, and its cost if each part that it leaves were settled at its floor."""
        pool = legal(self._lexicon, node.rules)
        weights = list(map(self._weight, node.group))
        self._meter.spent += LOOK
        bounds = shadowed(self._table.block(node.group, pool), weights)
        if node.turns == 2:
            bounds *= 1 + LOSS_COST  # only the heaviest word of each part is found in time
        bounds += 2 * sum(weights)
        bounds[pool.searchsorted(node.group)] -= weights
        return pool, bounds

    def _screen(self, node: Node) -> Indices:
        """The legal guesses whose letters promise most."""
        pool = legal(self._lexicon, node.rules)
        if len(pool) <= self._effort.screened:
            return pool
        self._meter.spent += 2 * LOOK
        weights = list(map(self._weight, node.group))
        promise = millibits(self._lexicon, node.group, weights)
        promise[list(node.group)] += CANDIDATE_BONUS
        return pool[lowest(-promise[pool], self._effort.screened)]

    def _in_order(self, node: Node, guesses: Indices) -> list[int]:
        """The guesses that tell something, most promising first."""
        weights = list(map(self._weight, node.group))
        codes = self._table.block(node.group, guesses)
        self._meter.spent += LOOK + codes.size // 20
        if node.turns == 2:
            scores = shadowed(codes, weights)
        else:
            scores = estimates(self._coding, codes, weights, self._hard)
        order = scores.argsort(kind="stable")
        tells_something = (codes != codes[0]).any(axis=0)
        order = order[tells_something[order]]
        useful: list[int] = guesses[order].tolist()
        return useful
