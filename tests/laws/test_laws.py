"""Each law on a short, fixed set of stories. `benchmarks/laws.py` tells many more, under all laws at once."""

import pytest

from tests.laws.machine import LAWS, Stories, tell_stories
from tests.laws.play.machine import tell_evenings

_STORIES = 5  # Hypothesis makes the first a trivial one
_CHANGES = ("edit", "delete", "press_replace", "midnight")
_TALK = ("talk", "paste_under_a_quote", "paste_for_the_family", "paste_queens")
_NUMBERS = ("paste_other_game", "paste_two_days_at_once", "paste_wild_number")
_HINTS = ("hint", "hint_and_paste", "hint_from_grids", "play_daily", "hint_for_daily", "guess_for_fun")
_WORDS = ("try_to_cheat", "give_words", "review", "open_words")
_BRINGING = ("bring", "take_back", "leave", "rejoin", "bring_leave_and_paste", "paste_in_a_dm")
_DAILIES = ("play_daily", "play_daily_in_a_dm", "open_daily_again")
_ADMINS = ("strike_or_restore", "hide_or_show", "switch_assisted_rule")
# So few stories have to keep to the point. The other laws draw from every rule.
_RULES = {
    3: (*_CHANGES, "paste_wordle", "paste_again", *_TALK, "summary", "live_post"),
    4: (*_CHANGES, *_NUMBERS, "wait", "restart"),
    6: (*_CHANGES, *_HINTS, "try_to_shed_a_mark", "paste_again", "review", "erase", "switch_tracking"),
    7: (*_CHANGES, *_WORDS, "paste_again", "press_remove", "summary", "export"),
    13: (*_CHANGES, *_BRINGING, *_DAILIES, *_ADMINS, "paste_wordle", "paste_again", "summary"),
}


@pytest.mark.parametrize("law", LAWS, ids="law_{:02}".format)
def test_no_story_breaks(host, law):
    rules = _RULES.get(law)
    assert all(hasattr(Stories, name) for name in rules or ())
    tell_stories(host, [law], _STORIES, first_seed=law, shrinks=False, rules=rules)


@pytest.mark.slow
def test_law_01_holds_among_many_strikes(host):
    rules = ("paste_wordle", "strike_or_restore", "midnight")
    tell_stories(host, [1], _STORIES, first_seed=1, shrinks=False, rules=rules)


def test_no_evening_of_play_breaks(host):
    """Law 9, and laws 1, 7, 10 and 12 for the games that the bot hosts."""
    tell_evenings(host, 3, first_seed=9, shrinks=False)


@pytest.mark.slow
def test_no_evening_of_typing_breaks(host):
    """Law 15 on a shared board, and law 9 for typed words."""
    rules = ("say_a_word", "guess_and_undo", "erase_and_undo", "type_to_the_last_turn", "type_in_a_dm")
    tell_evenings(
        host, 2, first_seed=15, shrinks=False, rules=(*rules, "open_together", "open_daily", "press")
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        ("race_with_a_no_show", "open_race", "guess", "wait"),
        ("open_daily", "open_practice", "press", "open_daily_and_sleep"),
        ("open_practice", "open_together", "guess", "wait"),
    ],
    ids=["races", "last acts", "lengths"],
)
def test_no_evening_of_a_few_rules_breaks(host, rules):
    """These reach what a few evenings from every rule seldom do."""
    tell_evenings(host, 3, first_seed=9, shrinks=False, rules=rules)
