"""Released names that the bot no longer uses. They keep working, and nothing new should need them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.rules.ratings import Ratings
from bot.rules.seasons import LOSS, games_needed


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
    by_player: dict[int, list[Score]] = defaultdict(list)
    for score in scores:
        by_player[score.player].append(score)
    ratings = Ratings(days=max((score.puzzle for score in scores), default=0) + 1)
    for player, own in by_player.items():
        ratings.add(player, np.array([each.puzzle for each in own]), np.array([each.guesses for each in own]))
    needed = games_needed(max(map(len, by_player.values()), default=0))
    keys = {player: (len(by_player[player]) < needed, rating) for player, rating in ratings.fit().items()}
    order = sorted(keys, key=lambda player: (keys[player], -len(by_player[player]), names[player].casefold()))
    places: dict[tuple[bool, float], int] = {}
    return [
        Standing(
            place=places.setdefault(keys[player], place),
            player=player,
            name=names[player],
            rating=keys[player][1],
            mean=fmean(each.guesses for each in by_player[player]),
            games=len(by_player[player]),
            provisional=keys[player][0],
        )
        for place, player in enumerate(order, 1)
    ]
