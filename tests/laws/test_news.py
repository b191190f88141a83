"""Law 11: every sentence with which a recap opens is true, in generated groups."""

from random import Random

import pytest

from tests.laws.checks.news import LOSS, Count, opening
from tests.laws.recapped import recaps_of

_DAYS = range(1500, 1720)
_HIDDEN, _GONE = "Member 8", "Member 9"


def _grid(dice, score):
    misses = [dice.choice(["bybbb", "bgggg", "bgggg"]) for _ in range(score - 1)]
    return misses if score == LOSS else [*misses, "ggggg"]


def _group(dice):
    """Members who differ in skill, in how often they play and lose, and in when they began."""
    grids = {}
    for name in ("Member 1", "Member 2", "Member 3", "Member 4", _HIDDEN, _GONE):
        mean, keenness = dice.uniform(3.4, 4.8), dice.choice([1, 1, 0.98, 0.7])
        played = [day for day in _DAYS[dice.choice([0, 0, 70]) :] if dice.random() < keenness]
        scores = {day: min(max(round(dice.gauss(mean, 0.9)), 1), LOSS) for day in played}
        grids[name] = {day: _grid(dice, score) for day, score in scores.items()}
    return grids


@pytest.mark.slow
async def test_every_kind_of_news_is_true_and_names_nobody_hidden_or_gone(tmp_path):
    kinds = set()
    for seed in range(6):
        grids = _group(Random(seed))
        shown = {name: own for name, own in grids.items() if name != _HIDDEN}
        weekdays_only = seed % 3 == 2
        async with recaps_of(tmp_path / f"{seed}.db", grids, [_HIDDEN], [_GONE], weekdays_only) as recap_of:
            for day in _DAYS[30:]:
                recap = await recap_of(day)
                assert _HIDDEN not in recap
                assert _GONE not in recap
                count = Count(shown, day, weekdays_only)
                if "**Wordle**" in recap and count.counts(day):
                    assert len(opening(recap)) <= 2
                    kinds.update(map(count.kind_of, opening(recap)))
    assert kinds == {check.__name__ for check in Count.SENTENCES.values()}
