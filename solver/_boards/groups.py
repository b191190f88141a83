"""What each unsolved board can still be, given that the answers differ.

Unsolved boards have all seen the same guesses. So two of them are twins, with the same feedback and the same
candidates, or else they have no candidate in common.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from solver._boards.values import Boards, is_solved
from solver._codes import Indices
from solver._letters import Floats
from solver._lexicon import Lexicon
from solver._values import Turn


@dataclass(frozen=True, slots=True)
class Group:
    """The candidates, likeliest first, of one board or of several twins."""

    words: Indices
    chances: Floats
    """Each word's chance on any one of those boards."""
    boards: int

    @property
    def is_known(self) -> bool:
        """Whether every one of its words is an answer."""
        return len(self.words) == self.boards


def groups_of(boards: Boards, lexicon: Lexicon) -> dict[tuple[Turn, ...], Group]:
    """Group the unsolved boards by their turns. A group with too few words for its boards is left empty."""
    twins = Counter(board for board in boards.turns if not is_solved(board))
    groups = {}
    for turns, count in twins.items():
        words = lexicon.matching(turns)
        if len(words) < count:
            words = words[:0]
        groups[turns] = Group(words, _chances(lexicon.weight_array[words].tolist(), count), count)
    return groups


def known_words(groups: Iterable[Group]) -> list[int]:
    """The words that are sure to solve a board."""
    return [word for group in groups if group.is_known for word in group.words.tolist()]


def _chances(weights: list[int], boards: int) -> Floats:
    """Return each word's chance to be the answer of one of the boards that share these words.

    A set of answers is as likely as the product of its weights.

    On two boards, (2, 1, 1) gives 0.4, 0.3, 0.3.
    """
    # sets[k] is the weight of all the sets of k words. Whole numbers keep the subtraction below exact.
    sets = [1] + [0] * (boards - 1)
    for weight in weights:
        for size in range(boards - 1, 0, -1):
            sets[size] += weight * sets[size - 1]
    sets_with = {}
    for weight in set(weights):
        without = 1
        for size in range(1, boards):
            without = sets[size] - weight * without
        sets_with[weight] = float(weight * without)
    shares = np.array([sets_with[weight] for weight in weights])
    chances: Floats = shares / shares.sum()
    return chances


@dataclass(frozen=True, slots=True)
class Sample:
    """Some words that stand for a group."""

    group: Group
    words: Indices
    chances: Floats
    shares: Floats
    """The chance that each stands for, its own included."""


def thinned(group: Group, most: int) -> Sample:
    """Sample a group down to about `most` words.

    Likely words stand for themselves. The rest are taken at even steps, and stand for those passed over.
    """
    step = 1 / most
    is_likely = group.chances >= step
    passed = np.cumsum(np.where(is_likely, 0, group.chances))
    is_taken = np.diff(np.floor(passed / step + 0.5), prepend=0) > 0
    is_kept = is_likely | is_taken
    is_kept[: group.boards] = True  # twins need a word each
    places = np.flatnonzero(is_kept)
    shares = np.maximum(group.chances[places], step * is_taken[places])
    return Sample(group, group.words[places], group.chances[places], shares / shares.sum())
