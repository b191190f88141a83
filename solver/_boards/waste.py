"""An estimate of the waste after a guess: the later guesses that will solve no board.

In each deal the player goes on with the likeliest word of the surest board. A hit costs nothing, and tells
something about every other board, so the line is followed exactly for as long as it hits. The first miss is
one wasted guess, and a fitted formula gives the waste after it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._boards.deals import BoardSets, Deals, Decoys
from solver._codes import Indices
from solver._letters import Floats

# What each of `_signs` adds to the waste after a miss. scripts/fit_waste.py prints these.
AFTER_A_MISS = np.array([-0.028, -0.275, -0.0, 0.095, 0.037, 0.137, 0.075])

_CELLS = 1 << 21  # guesses are taken a few at a time, to bound the memory
_SURE = 1 - 1e-9


class Waste(NamedTuple):
    """The later guesses that will solve no board, estimated for each of some guesses."""

    miss: Floats
    """The chance that any later guess is wasted."""
    signs: Floats
    """The `_signs` of that first miss, times its chance, indexed [sign, guess]."""

    @property
    def expected(self) -> Floats:
        """The expected number of wasted guesses after each guess."""
        expected: Floats = self.miss + AFTER_A_MISS @ self.signs
        return expected

    def risk(self, spare: int) -> Floats:
        """Roughly, the chance of wasting more guesses than there are to spare."""
        if spare < 0:
            return np.ones_like(self.miss)
        if spare == 0:
            return self.miss
        return np.clip(self.expected - spare * self.miss, 0, self.miss)


def waste_after(deals: Deals, guesses: Indices) -> Waste:
    """Estimate the waste after each guess, over the sampled deals."""
    step = max(1, _CELLS // (deals.count * len(deals.deck.words)))
    parts = [_follow(deals, guesses[start : start + step]) for start in range(0, len(guesses), step)]
    return Waste(np.hstack([part.miss for part in parts]), np.hstack([part.signs for part in parts]))


def _follow(deals: Deals, guesses: Indices) -> Waste:
    """Play on in every line at once. A line is dropped when it has no decoy left."""
    decoys = deals.decoys(guesses)
    answer_chances = deals.answer_chances(len(guesses))
    boards, lines = answer_chances.shape
    bits = np.uint8(1) << np.arange(boards, dtype=np.uint8)[:, None]
    guess_of = np.arange(lines) // deals.count
    reach = np.full(lines, 1 / deals.count)  # the chance of the deal, and of hitting every time so far
    played = np.zeros(lines, np.uint8)
    miss = np.zeros(len(guesses))
    signs = np.zeros((len(AFTER_A_MISS), len(guesses)))
    while len(decoys.line):
        is_open = played & bits == 0
        likeliest, mass = _likeliest_and_mass(answer_chances, decoys)
        sureness = likeliest / mass
        open_sureness = sureness * is_open
        hit = open_sureness.max(axis=0)

        stuck = np.flatnonzero(hit < _SURE)
        missed = reach[stuck] * (1 - hit[stuck])
        miss += np.bincount(guess_of[stuck], missed, len(guesses))
        for total, sign in zip(signs, _signs(decoys, stuck, is_open, likeliest, sureness), strict=True):
            total += np.bincount(guess_of[stuck], missed * sign, len(guesses))

        reach *= hit
        played |= _next_boards(open_sureness == hit, bits, stuck)
        decoys = decoys.take(np.flatnonzero(decoys.ruled_out_by & played[decoys.line] == 0))
        has_decoys = np.bincount(decoys.line, minlength=len(reach)) > 0
        new_lines = has_decoys.cumsum() - 1
        decoys = decoys._replace(line=new_lines[decoys.line])
        kept = np.flatnonzero(has_decoys)
        answer_chances = answer_chances.take(kept, axis=1)
        guess_of = guess_of[kept]
        reach = reach[kept]
        played = played[kept]
    return Waste(miss, signs)


def _likeliest_and_mass(answer_chances: Floats, decoys: Decoys) -> tuple[Floats, Floats]:
    """The chance of the likeliest word left, and of all of them, indexed [board, line]."""
    cells = decoys.board * answer_chances.shape[1] + decoys.line
    likeliest = answer_chances.copy()
    np.maximum.at(likeliest.reshape(-1), cells, decoys.chance)
    decoy_mass = np.bincount(cells, decoys.share, answer_chances.size)
    return likeliest, answer_chances + decoy_mass.reshape(answer_chances.shape)


def _next_boards(is_surest: NDArray[np.bool_], bits: BoardSets, stuck: Indices) -> BoardSets:
    """Return the boards that each simulated line of play solves next.

    Every known word is played at once. A line that has none takes its first surest board.
    """
    boards: BoardSets = (is_surest * bits).sum(axis=0, dtype=np.uint8)
    boards[stuck] &= -boards[stuck]  # keeps the lowest bit
    return boards


def _signs(
    decoys: Decoys, stuck: Indices, is_open: NDArray[np.bool_], likeliest: Floats, sureness: Floats
) -> list[Floats]:
    """Return the features that predict more waste in stuck lines: boards, doubt and lookalikes."""
    is_open = is_open.take(stuck, axis=1)
    boards = is_open.sum(axis=0)
    doubts = -np.log2(sureness.take(stuck, axis=1))
    least_doubt = np.where(is_open, doubts, np.inf).min(axis=0)
    mean_doubt = doubts.sum(axis=0) / boards
    signs = [np.ones(len(stuck)), 1 / boards, least_doubt, mean_doubt, mean_doubt / boards]
    for distance in (1, 2):
        near = np.flatnonzero(decoys.distance == distance)
        line = decoys.line[near]
        odds = decoys.share[near] / likeliest[decoys.board[near], line]
        lookalikes = np.bincount(line, odds, likeliest.shape[1])[stuck]
        signs.append(np.log2(1 + lookalikes / boards))
    return signs
