"""A belief about the word that a member likes to play at one turn, and how loyal they are to it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from solver._codes import Indices
from solver._information import code_table
from solver._letters import Floats, letter_scores
from solver._lexicon import load
from solver._values import WordSet

LOYALTIES = np.array([0.02, 0.5, 0.8, 0.97])  # the share of days on which the favourite is played
_AT_FIRST = np.array([0.4, 0.15, 0.15, 0.3])
_CHANGE = 0.01  # the chance that a habit ends on any day
_MOST_LISTED = 160
_WORTH_LISTING = 2e-4
_LETTER_TASTE = 2.0
_IF_UNFAMILIAR = 0.03
_RECORD = np.dtype([("word", "S5"), ("chances", "<f2", len(LOYALTIES))])


@cache
def popularity() -> Floats:
    """Each word's chance of being a stranger's favourite."""
    letters = letter_scores(WordSet.LIVE)
    taste = np.exp(_LETTER_TASTE * letters / letters.std())
    taste *= np.where(load(WordSet.LIVE).familiar, 1, _IF_UNFAMILIAR)
    chances: Floats = taste / taste.sum()
    return chances


@dataclass(frozen=True, eq=False)
class Favourite:
    """The chance of each loyalty to each likely word. The rest is spread as it is for a stranger."""

    words: Indices
    listed: Floats  # indexed [loyalty, word]
    rest: Floats  # by loyalty

    @classmethod
    def unpack(cls, data: bytes) -> "Favourite":
        """Read what `pack` wrote. No bytes stand for a stranger."""
        if not data:
            return cls(np.empty(0, np.intp), np.empty((len(LOYALTIES), 0)), _AT_FIRST)
        index = load(WordSet.LIVE).index
        records = np.frombuffer(data, _RECORD)
        words = np.array([index.get(word.decode(), -1) for word in records["word"].tolist()])
        chances = records["chances"].T.astype(np.float64)
        is_listed = words >= 0
        return cls(words[is_listed], chances[:, is_listed], chances[:, ~is_listed].sum(axis=1))

    def pack(self) -> bytes:
        """Write the belief with its words spelt out, so that it outlasts a change to the word lists."""
        spelled = load(WordSet.LIVE).words
        records = np.empty(len(self.words) + 1, _RECORD)
        records["word"] = [*(spelled[word] for word in self.words.tolist()), ""]
        records["chances"] = np.vstack([self.listed.T, self.rest])
        return records.tobytes()

    def played(self) -> Floats:
        """Each word's chance of being played on a day."""
        by_word = LOYALTIES @ self.listed
        chances: Floats = popularity() * (1 - by_word.sum())
        chances[self.words] += by_word
        return chances

    def row_chances(self, code: int, answers: Indices, general: Floats) -> Floats:
        """The chance of a row under each answer, given the `general` chance that a stranger gets it."""
        by_word = LOYALTIES @ self.listed
        earns = code_table(load(WordSet.LIVE), self.words, answers) == code
        chances: Floats = by_word.astype(np.float32) @ earns + (1 - by_word.sum()) * general
        return chances

    def after(self, fits: Floats) -> "Favourite":
        """The belief after a row that each word explains `fits` times as well as a stranger's guess."""
        chances = np.outer(self.rest, popularity())
        chances[:, self.words] += self.listed
        chances *= np.outer(LOYALTIES, fits) + (1 - LOYALTIES)[:, None]
        chances *= (1 - _CHANGE) / chances.sum()
        by_word = LOYALTIES @ chances
        words = np.flatnonzero(by_word > _WORTH_LISTING)
        words = words[np.argsort(-by_word[words], stable=True)[:_MOST_LISTED]]
        listed = chances[:, words]
        return Favourite(words, listed, chances.sum(axis=1) - listed.sum(axis=1) + _CHANGE * _AT_FIRST)
