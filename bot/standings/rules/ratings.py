"""The rating: a mean that allows for each day's difficulty.

It keeps one bit for each game, not the scores.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

_PRIOR_GAMES = 5  # everyone starts with this many games at the server's mean
_ALONE = 0.1  # a day played alone says little, since its difficulty is unknown
_ROUNDS = 20
_SETTLED = 1e-7  # a change that could never show in two decimals
_BLOCK = 256  # players whose games are unpacked at once

Whole = NDArray[np.int64]


class Ratings:
    """The games of a server's members, from which their ratings are fitted."""

    def __init__(self, days: int) -> None:
        self._players: list[int] = []
        self._totals: list[int] = []
        self._played: list[NDArray[np.uint8]] = []
        self._field = np.zeros(days)
        self._day_totals = np.zeros(days)

    def add(self, player: int, days: Whole, scores: Whole) -> None:
        """Take in one player's scores, and the days on which they made them."""
        played = np.zeros(len(self._field), np.bool_)
        played[days] = True
        self._field[days] += 1
        self._day_totals[days] += scores
        self._players.append(player)
        self._totals.append(int(scores.sum()))
        self._played.append(np.packbits(played))

    def fit(self) -> Mapping[int, float]:
        """Return each player's rating.

        Score = skill + difficulty is fitted in rounds, so that a weak field doesn't make a day look hard.
        """
        if not self._players:
            return {}
        field = np.maximum(self._field, 1)
        shared = self._field > 1
        mean = self._day_totals.sum() / self._field.sum()
        games = self._by_player(np.where(shared, 1, _ALONE))
        totals = self._totals - self._by_player(np.where(shared, 0, 1 - _ALONE) * self._day_totals)
        skill = np.full(len(games), mean)
        expected = mean * self._field  # each day's total, if every day were alike
        for _ in range(_ROUNDS):
            before = skill.copy()
            difficulty = shared * (self._day_totals - expected) / field
            expected = np.zeros(len(field))
            for players, played in self._blocks():
                adjusted = totals[players] - played @ difficulty
                skill[players] = (adjusted + _PRIOR_GAMES * mean) / (games[players] + _PRIOR_GAMES)
                expected += skill[players] @ played
            if np.abs(skill - before).max() < _SETTLED:
                break
        return dict(zip(self._players, skill.round(2).tolist(), strict=True))

    def _by_player(self, by_day: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return each player's sum over the days that they played."""
        return np.concatenate([played @ by_day for _, played in self._blocks()])

    def _blocks(self) -> Iterator[tuple[slice, NDArray[np.float64]]]:
        """Yield the players a block at a time, with a matrix of the days that each played."""
        for start in range(0, len(self._players), _BLOCK):
            players = slice(start, start + _BLOCK)
            played = np.unpackbits(np.array(self._played[players]), axis=1, count=len(self._field))
            yield players, played.astype(np.float64)
