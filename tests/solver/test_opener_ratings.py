import pytest

from scripts.rate_openers import STARTS
from solver import Position, answers, estimate_opener, is_familiar, rate
from solver._opener_ratings import _stored, search_opener
from solver._openers import table_name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("word", "hard"), [("adieu", False), ("fuzzy", False), ("qajaq", False), ("house", True), ("roate", True)]
)
def test_an_openers_estimate_is_near_the_full_search(word, hard):
    searched = rate(Position(hard=hard), word).score
    assert estimate_opener(word, hard=hard) == pytest.approx(searched, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS, ids=table_name)
def test_the_stored_ratings_fit_todays_words_and_search(start):
    stored = _stored(table_name(start))
    assert set(stored) == set(filter(is_familiar, answers()))
    assert stored["stone"] == pytest.approx(search_opener(start, "stone"), abs=0.0001)
