"""Leaderboards."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

LOSS = 7
_PRIOR_GAMES = 5  # everyone starts with this many games at the server's mean
_ALONE = 0.1  # a day played alone says little, since its difficulty is unknown
_ENOUGH_GAMES = 5
_ROUNDS = 20


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def puzzles(self, today: int) -> range:
        days = {Period.TODAY: 1, Period.WEEK: 7, Period.MONTH: 30}.get(self)
        # All time takes in those whose date is already ahead of the server's.
        return range(today - days + 1, today + 1) if days else range(today + 3)


class Score(NamedTuple):
    player: int
    puzzle: int
    guesses: int  # LOSS for a loss
    assisted: bool = False


@dataclass(frozen=True)
class Standing:
    place: int | None  # None for someone who has only assisted wins
    player: int
    name: str
    rating: float
    mean: float
    games: int
    provisional: bool = False
    assisted: int = 0


def rank_players(scores: Sequence[Score], names: Mapping[int, str]) -> list[Standing]:
    """On a single day this is the order of scores. An assisted win isn't ranked; an assisted loss is."""
    assisted: dict[int, list[int]] = defaultdict(list)
    for score in scores:
        if score.assisted:
            assisted[score.player].append(score.guesses)
    ranked = _rank([score for score in scores if not score.assisted or score.guesses == LOSS], names)
    standings = [replace(each, assisted=len(assisted.pop(each.player, ()))) for each in ranked]
    return standings + [
        Standing(None, player, names[player], 0, fmean(guesses), 0, assisted=len(guesses))
        for player, guesses in assisted.items()
    ]


def _rank(scores: Sequence[Score], names: Mapping[int, str]) -> list[Standing]:
    """Players with far fewer games than the others are listed after them.

    Shrinking alone can't hold back one lucky game when few play: it never moves anyone past the mean.
    """
    if not scores:
        return []
    table = np.array(scores)
    ids, player = np.unique(table[:, 0], return_inverse=True)
    day, score = np.unique(table[:, 1], return_inverse=True)[1], table[:, 2]
    games = np.bincount(player)
    means, ratings = np.bincount(player, score) / games, _ratings(player, day, score).round(2)
    provisional = (games < _ENOUGH_GAMES) & (games <= games.max() / 2)
    keys = list(zip(provisional.tolist(), ratings.tolist(), strict=True))
    order = sorted(range(len(ids)), key=lambda each: (keys[each], -games[each], names[ids[each]].casefold()))
    places: dict[tuple[bool, float], int] = {}
    return [
        Standing(
            place=places.setdefault(keys[each], place),
            player=int(ids[each]),
            name=names[ids[each]],
            rating=keys[each][1],
            mean=float(means[each]),
            games=int(games[each]),
            provisional=keys[each][0],
        )
        for place, each in enumerate(order, 1)
    ]


def _ratings(
    player: NDArray[np.intp], day: NDArray[np.intp], score: NDArray[np.int64]
) -> NDArray[np.float64]:
    """Fit score = skill + difficulty by turns, so that a weak field doesn't make a day look hard."""
    field = np.bincount(day)
    shared = field > 1
    weight = np.where(shared[day], 1, _ALONE)
    mean, games = score.mean(), np.bincount(player, weight)
    skill = np.full(len(games), mean)
    for _ in range(_ROUNDS):
        difficulty = shared * np.bincount(day, score - skill[player]) / field
        adjusted = np.bincount(player, weight * (score - difficulty[day]))
        skill = (adjusted + _PRIOR_GAMES * mean) / (games + _PRIOR_GAMES)
    return skill
