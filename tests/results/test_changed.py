"""The rule for "changed", on generated series of reports of one puzzle."""

import random
from datetime import timedelta

from bot.results.rules.changed import is_changed, is_own_score
from bot.results.rules.reports import Origin, Report, Source, agree, standing
from bot.results.rules.results import Result
from tests.world import NOON, TODAY

_SERVER = 1
# Each is its source, whether it is the app's summary, and whether it has a grid.
_KINDS = [
    (Source.SHARE, False, True),
    (Source.SHARE, False, False),
    (Source.REMARK, False, True),
    (Source.REMARK, False, False),
    (Source.QUOTE, False, True),
    (Source.LIVE, False, True),
    (Source.AVATAR, False, True),
    (Source.SHARE, True, True),
    (Source.SHARE, True, False),
]


def report(minute, kind, score):
    source, by_summary, has_grid = kind
    rows = ("bbbbb",) * (score - 1) + ("ggggg",) if has_grid else ()
    origin = Origin(minute, NOON + timedelta(minutes=minute), _SERVER)
    return Report(Result(TODAY, score, rows=rows), origin, by_summary, source)


def generated_series():
    dice = random.Random(0)
    for _ in range(4000):
        yield [
            report(minute, dice.choice(_KINDS), dice.randint(3, 5)) for minute in range(dice.randint(2, 6))
        ]


def shows_as_changed(reports):
    return is_changed(standing(reports), _SERVER, reports, reports, former=[])


def test_a_score_in_the_place_of_ones_own_shows_as_changed_in_any_order_of_reading():
    displacing = 0
    for series in generated_series():
        stood = [
            each.result
            for count in range(1, len(series))
            for each in series[:count]
            if is_own_score(each) and agree(standing(series[:count]), each.result)
        ]
        if any(not agree(each, standing(series)) for each in stood):
            displacing += 1
            assert shows_as_changed(series), series
            assert shows_as_changed(series[::-1]), series
    assert displacing > 400


def test_a_later_score_that_never_stood_changes_nothing():
    app, bare = (Source.LIVE, False, True), (Source.SHARE, False, False)
    assert not shows_as_changed([report(0, app, 5), report(1, bare, 3)])
