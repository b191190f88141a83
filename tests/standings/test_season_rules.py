from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dates.periods import SEASONS, Span
from bot.dates.typed import read_when
from bot.errors import Refusal
from bot.results.render import points_rule
from bot.results.rules.ranking import Entry, placed
from bot.standings.render import span_name
from bot.standings.rules.ranking import days_dropped, games_needed, total_points, with_missing
from bot.titles import TITLES, WORDLE
from tests.world import TODAY

days = st.dictionaries(st.integers(0, 20), st.sampled_from([1, 2, 3, 4, 5, 6, None]))


def table(results):
    entries = [
        Entry(
            player,
            total_points(Counter(map(WORDLE.points, own.values())), 21 - days_dropped(21)),
            len(own),
            0,
        )
        for player, own in enumerate(results)
    ]
    return {entry.player: entry for entry in placed(entries, dict.fromkeys(range(len(results)), ""), True)}


@given(st.lists(days, min_size=1, max_size=6))
def test_points_can_be_added_up_by_hand(results):
    by_day = sorted(7 - (results[0].get(day) or 7) for day in range(21))
    assert table(results)[0].figure == sum(by_day[3:])


@given(st.lists(days, min_size=2, max_size=6), days)
def test_posting_a_result_never_lowers_your_place(results, more):
    before, after = table(results)[0], table([more | results[0], *results[1:]])[0]
    assert after.figure >= before.figure
    if before.place is not None:
        assert after.place <= before.place


@given(st.integers(12, 5000), st.floats(1, 7))
def test_six_good_games_never_lead_many(games, mean):
    entries = with_missing([Entry(1, 1.0, min(6, games // 3), 0), Entry(2, mean, games, 0)])
    first, second = placed(entries, {1: "a", 2: "b"}, False)
    assert (first.player, second.place) == (2, None)
    assert second.missing
    assert games_needed(games) <= games_needed(games + 1)


@given(st.sampled_from(TITLES), st.integers(0, 50_000), st.integers(0, 50_000))
def test_a_better_score_never_earns_less_in_any_title(title, one, other):
    better, worse = sorted([one, other], reverse=title.unit.higher_is_better)
    assert title.points(better) >= title.points(worse) > title.points(None) == 0


def test_rules_are_plain():
    rules = {title.slug: points_rule(title) for title in TITLES}
    assert rules["wordle"] == "A win earns 7 points less its guesses."
    assert rules["connections"] == "A win earns 4 points less its score (mistakes)."
    assert rules["queens"].startswith("Points for a win (time): 6 up to 0:30, 5 up to 1:00")


@given(st.sampled_from(SEASONS), st.integers(400, 5000))
def test_seasons_follow_each_other_without_a_gap(length, puzzle):
    span = Span.around(length, puzzle)
    assert span.before.last + 1 == span.first <= puzzle <= span.last == span.after.first - 1


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Yesterday", "24 Dec 2026"),
        ("monday", "21 Dec 2026"),
        ("last Tuesday", "22 Dec 2026"),
        ("last friday", "18 Dec 2026"),
        ("this week", "21 to 27 Dec 2026"),
        ("last month", "November 2026"),
        ("December", "December 2026"),
        ("feb 2024", "February 2024"),
        ("2024", "2024"),
        ("2015", "25 Dec 2026"),
        ("#1,000", "15 Mar 2024"),
        ("2025-03-04", "4 Mar 2025"),
        ("31 Dec", "31 Dec 2025"),
        ("13/4/2026", "13 Apr 2026"),
        ("all time", "All time"),
    ],
)
def test_times_as_people_type_them(typed, name):
    assert span_name(read_when(typed, TODAY)) == name


@pytest.mark.parametrize("typed", ["soon", "3/4/2026", "2030", "May 2019", "9" * 30, "Dec 9999", "12:30", ""])
def test_other_times_are_refused(typed):
    with pytest.raises(Refusal):
        read_when(typed, TODAY)
