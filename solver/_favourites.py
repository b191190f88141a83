"""A belief about the word that a member likes to play at one turn, and how loyal they are to it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from solver._codes import Indices
from solver._letters import Floats, letter_scores
from solver._lexicon import load
from solver._values import WordSet

# Five kinds of player. The last keeps to a word, but takes a new one about every week.
_LOYALTY = np.array([0.02, 0.5, 0.8, 0.97, 0.9])  # the share of days on which the favourite is played
_NEW_WORD = np.array([0.01, 0.01, 0.01, 0.005, 0.15])  # the chance each day of a new favourite
_AT_FIRST = np.array([0.4, 0.15, 0.15, 0.25, 0.05])
_NEW_KIND = 0.005
_MOST_LISTED = 120
_WORTH_LISTING = 2e-4
_LETTER_TASTE = (2.0, 1.0)  # for common letters, in an opener and in a second word
_IF_UNFAMILIAR = 0.03
_RECORD = np.dtype([("word", "S5"), ("chances", "<f2", len(_LOYALTY))])


@cache
def popularity(turn: int) -> Floats:
    """Each word's chance of being a stranger's favourite at a turn, counted from 0."""
    letters = letter_scores(WordSet.LIVE)
    taste = np.exp(_LETTER_TASTE[turn] * letters / letters.std())
    taste *= np.where(load(WordSet.LIVE).familiar, 1, _IF_UNFAMILIAR)
    chances: Floats = taste / taste.sum()
    return chances


@dataclass(frozen=True, eq=False)
class Favourite:
    """The chance of each kind of player with each word, likeliest first. The rest is as for a stranger."""

    turn: int
    words: Indices
    listed: Floats  # indexed [kind, word]
    rest: Floats  # by kind

    @classmethod
    def unpack(cls, turn: int, data: bytes) -> "Favourite":
        """Read what `pack` wrote. No bytes stand for a stranger."""
        if not data:
            return cls(turn, np.empty(0, np.intp), np.empty((len(_LOYALTY), 0)), _AT_FIRST)
        index = load(WordSet.LIVE).index
        records = np.frombuffer(data, _RECORD)
        words = np.array([index.get(word.decode(), -1) for word in records["word"].tolist()])
        chances = records["chances"].T.astype(np.float64)
        is_listed = words >= 0
        return cls(turn, words[is_listed], chances[:, is_listed], chances[:, ~is_listed].sum(axis=1))

    def pack(self) -> bytes:
        """Write the belief with its words spelt out, so that it outlasts a change to the word lists."""
        spelled = load(WordSet.LIVE).words
        records = np.empty(len(self.words) + 1, _RECORD)
        records["word"] = [*(spelled[word] for word in self.words.tolist()), ""]
        records["chances"] = np.vstack([self.listed.T, self.rest])
        return records.tobytes()

    @property
    def shares(self) -> Floats:
        """The chance that each of `words` is played as the favourite on a day."""
        shares: Floats = _LOYALTY @ self.listed
        return shares

    def played(self) -> Floats:
        """Every word's chance of being played on a day."""
        chances: Floats = popularity(self.turn) * (1 - self.shares.sum())
        chances[self.words] += self.shares
        return chances

    def after(self, fits: Floats) -> "Favourite":
        """Return the belief after a row that each word explains `fits` times as well as any other guess."""
        usual = popularity(self.turn)
        # Only words that are listed, or that the row speaks for, can be worth listing next.
        is_tracked = usual * fits > _WORTH_LISTING * min(1.0, float(usual @ fits))
        is_tracked[self.words] = True
        words = np.flatnonzero(is_tracked)
        chances = np.outer(self.rest, usual[words])
        chances[:, np.searchsorted(words, self.words)] += self.listed
        chances *= np.outer(_LOYALTY, fits[words]) + (1 - _LOYALTY)[:, None]
        others = usual * ~is_tracked
        kinds = chances.sum(axis=1) + self.rest * (_LOYALTY * (others @ fits) + (1 - _LOYALTY) * others.sum())
        stays = (1 - _NEW_KIND) / kinds.sum()
        chances *= stays * (1 - _NEW_WORD)[:, None]
        shares = _LOYALTY @ chances
        best = np.argsort(-shares, stable=True)[:_MOST_LISTED]
        best = best[shares[best] > _WORTH_LISTING]
        rest = kinds * stays - chances[:, best].sum(axis=1) + _NEW_KIND * _AT_FIRST
        return Favourite(self.turn, words[best], chances[:, best], rest)

    def after_playing(self, word: int) -> "Favourite":
        """Return the belief after a guess that is known."""
        usual = popularity(self.turn)
        fits = np.zeros_like(usual)
        fits[word] = 1 / usual[word]
        return self.after(fits)
