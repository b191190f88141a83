"""Sampled deals: an answer for each unsolved board, and the decoys that a guess leaves beside it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver._boards.groups import Group, Sample, thinned
from solver._codes import Indices
from solver._information import code_table
from solver._letters import Floats
from solver._lexicon import Lexicon

MOST_CARDS = 1400

BoardSets = NDArray[np.uint8]
"""Sets of boards, with one bit for each."""


class Decoys(NamedTuple):
    """Wrong words that still fit. A line is one guess in one deal."""

    line: Indices
    board: Indices
    chance: Floats
    share: Floats
    """The chance that it stands for, its own included."""
    distance: NDArray[np.uint8]
    """In how many places it differs from its board's answer."""
    ruled_out_by: BoardSets
    """The boards whose answers, once played, would show it to be wrong."""

    def take(self, kept: Indices) -> "Decoys":
        """Return the decoys at these indices."""
        return Decoys._make(column.take(kept) for column in self)


class Deck:
    """The candidates of every unsolved board, laid end to end. A card is a place in that row."""

    def __init__(self, lexicon: Lexicon, groups: Sequence[Group]) -> None:
        self.lexicon = lexicon
        self.samples = _samples(groups)
        boards = [sample for sample in self.samples for _ in range(sample.group.boards)]
        self.words = np.concatenate([board.words for board in boards])
        self.chances = np.concatenate([board.chances for board in boards])
        self.shares = np.concatenate([board.shares for board in boards])
        self.sizes = np.array([len(board.words) for board in boards])
        self.board_of = np.arange(len(boards)).repeat(self.sizes)
        self.codes = code_table(lexicon, self.words, self.words)
        self.distances = np.zeros(self.codes.shape, np.uint8)
        for letters in lexicon.letters[:, self.words]:
            self.distances += letters[:, None] != letters

    def deal(self, count: int) -> Indices:
        """Deal `count` sets of answers, as cards indexed [deal, board]."""
        random = np.random.default_rng(0)  # so that a position always gets the same suggestions
        places = [deal_places(sample.shares, sample.group.boards, count, random) for sample in self.samples]
        starts = self.sizes.cumsum() - self.sizes
        cards: Indices = np.vstack(places).T + starts
        return cards


def _samples(groups: Sequence[Group]) -> list[Sample]:
    """Sample as many words of each group as a deck has room for."""
    most = MOST_CARDS // 2
    while True:
        samples = [thinned(group, most) for group in groups]
        if sum(len(sample.words) * sample.group.boards for sample in samples) <= MOST_CARDS:
            return samples
        most = most * 3 // 4


def deal_places(shares: Floats, twins: int, count: int, random: "np.random.Generator") -> Indices:
    """Draw a different word for each twin board in `count` deals.

    Places indexed [twin, deal]. Each comes up as nearly as it can in proportion to its share.
    """
    first = (random.permutation(count) + 0.5) / count
    # No word of twins has a share as wide as these steps, so they get different words.
    points = (first + np.arange(twins)[:, None] / twins) % 1
    edges = shares.cumsum()[:-1]
    return edges.searchsorted(points)


class Deals:
    """Sampled deals that every guess is tried in, so that luck cancels when guesses are compared."""

    def __init__(self, deck: Deck, count: int) -> None:
        self.deck = deck
        self.count = count
        self._cards = deck.deal(count)
        self._is_wrong = np.ones((count, len(deck.words)), np.bool_)
        self._ruled_out_by = np.zeros(self._is_wrong.shape, np.uint8)
        for board, answers in enumerate(self._cards.T):
            self._is_wrong &= deck.words != deck.words[answers, None]
            earned = deck.codes[answers[:, None], self._cards].repeat(deck.sizes, axis=1)
            is_ruled_out = deck.codes[answers] != earned
            self._ruled_out_by += is_ruled_out.view(np.uint8) * np.uint8(1 << board)

    def answer_chances(self, guesses: int) -> Floats:
        """The chance that each board's answer had, indexed [board, line]."""
        return np.tile(self.deck.chances[self._cards.T], guesses)

    def decoys(self, guesses: Indices) -> Decoys:
        """The decoys that each guess leaves. Its lines follow those of the guess before."""
        deck = self.deck
        codes = code_table(deck.lexicon, guesses, deck.words)
        earned = codes[:, self._cards].repeat(deck.sizes, axis=2)
        fits = earned == codes[:, None, :]
        fits &= self._is_wrong
        line, card = np.divmod(np.flatnonzero(fits), len(deck.words))
        deal = line % self.count
        board = deck.board_of[card]
        return Decoys(
            line=line,
            board=board,
            chance=deck.chances[card],
            share=deck.shares[card],
            distance=deck.distances[self._cards[deal, board], card],
            ruled_out_by=self._ruled_out_by[deal, card],
        )
