from collections import Counter
from statistics import fmean

from hypothesis import given
from hypothesis import strategies as st

from bot.cups.rules.cups import Cup
from bot.cups.rules.teams import Contribution, deal, ranked
from bot.dates.periods import Length, Span
from tests.world import TODAY


@given(st.lists(st.floats(0, 6), max_size=30), st.integers(2, 4))
def test_everyone_is_dealt_and_sizes_differ_by_one_at_most(strengths, teams):
    dealt = deal(dict(enumerate(strengths)), teams)
    sizes = [Counter(dealt.values())[team] for team in range(teams)]
    assert sorted(dealt) == list(range(len(strengths)))
    assert max(sizes) - min(sizes) <= 1


def test_teams_of_two_sizes_are_dealt_to_the_same_mean():
    dealt = deal({strength: strength for strength in range(1, 6)}, 2)
    assert [fmean(each for each in dealt if dealt[each] == team) for team in (0, 1)] == [3, 3]


@given(st.lists(st.integers(0, 42), min_size=1, max_size=5), st.integers(2, 5), st.booleans())
def test_a_teams_size_counts_for_nothing(totals, times, highest_first):
    small = [Contribution(0, total, 7) for total in totals]
    large = [Contribution(1, total, 7) for total in totals * times]
    assert [score.place for score in ranked(small + large, 3, highest_first)] == [1, 1, None]


def test_a_whole_month_repeats_as_the_next_month():
    january = Span.around(Length.MONTH, TODAY).after
    again = Cup(1, 1, "Cup", "wordle", january.first, january.last).repeat
    assert (again.first, again.last) == (january.after.first, january.after.last)
