import re

import pytest

import solver
from bot.review.render.card import remarks
from bot.review.rules.review import review
from bot.solving.rules.bot_player import solve
from solver import WordSet
from tests.cli import tilewise, tilewise_json
from tests.truths import check_true


@pytest.mark.parametrize("hard", [False, True])
def test_the_bots_own_game_has_full_skill(hard):
    guesses = tuple(move.turn.guess for move in solve("night", hard))
    assert guesses == tuple(turn.guess for turn in solver.play("night", hard=hard))
    reviewed = review(guesses, "night", hard)
    assert (reviewed.skill, reviewed.costliest) == (99, None)


def test_a_wasted_turn_scores_0_and_is_pointed_out():
    reviewed = review(("crane", "caner", "crane", "those"), "those", word_set=WordSet.ORIGINAL)
    wasted = reviewed.turns[2]
    assert (wasted.skill, wasted.luck, wasted.ruled_out) == (0, 50, True)
    assert reviewed.costliest is wasted


def test_luck_between_two_words():
    """After these turns only MOTOR and ROTOR are left."""
    before = ("arose", "intro", "tutor")
    hit, miss = (
        review((*before, "motor"), answer, word_set=WordSet.ORIGINAL).turns[-1]
        for answer in ("motor", "rotor")
    )
    assert (hit.skill, hit.luck, miss.skill, miss.luck) == (99, 74, 99, 25)


def test_the_command_line():
    first, last = tilewise_json("review", "crane", "salty", "--words", "original")["turns"]
    assert (first["word"], first["left"], last["luck"]) == ("crane", 134, 99)
    assert first["skill"] >= 95
    assert "X/6" in tilewise("review", "crane", "moist", "--answer", "those").out
    assert "go on after the answer" in tilewise("review", "crane", "moist", "--answer", "crane").err


def test_a_last_guess_that_cant_win_scores_0():
    guesses = ("salet", "bight", "dight", "fight", "might", "thorn")
    last = review(guesses, "wight", word_set=WordSet.ORIGINAL).turns[-1]
    assert (last.skill, last.best[1:]) == (0, "ight")


def test_only_a_clue_rules_a_guess_out():
    assert not review(("salet", "crane"), "crane", word_set=WordSet.ORIGINAL).turns[0].ruled_out
    assert (
        "CRANE was already ruled out"
        in tilewise("review", *["crane"] * 3, "those", "--words", "original").out
    )


def test_a_hard_mode_review_needs_a_hard_mode_game():
    assert "FUZZY wasn't played in hard mode" in tilewise("review", "crane", "fuzzy", "those", "--hard").err


def reviewed(words, answer=None, **options):
    return review(tuple(words.split()), answer or words.split()[-1], **options)


@pytest.mark.parametrize(
    "words", ["crane", "tarse mound", "adieu story those", "slate crony timid might fight wight"]
)
@pytest.mark.parametrize("hard", [False, True])
def test_par_choices_and_luck_sum_to_the_score(words, hard):
    done = reviewed(words, hard=hard)
    assert done.par + done.lost_by_choices - done.gained_by_luck == pytest.approx(len(words.split()))
    check_true(done, words.split()[-1])


def test_a_two_guess_fluke_is_luck():
    assert reviewed("tarse mound").luck >= 90


def test_neither_the_opener_nor_a_forced_guess_counts_in_skill():
    done = reviewed("adieu story those")
    assert done.skill == done.turns[1].skill
    assert "ADIEU" not in " ".join(remarks(done))


def test_remarks_give_the_true_figures():
    lost = " ".join(remarks(reviewed("slate catch match patch hatch natch", "watch")))
    assert re.search(r"left a \d+% chance to win; [A-Z]{5} had \d+%", lost)
    assert re.search(
        r"takes 1\.\d\d more guesses|chance to win",
        " ".join(remarks(reviewed("slate crony timid might fight wight"))),
    )


def test_a_word_that_a_person_picked_has_fitting_odds_and_a_win_is_no_loss():
    done = reviewed("slate crony fills", picked=True)
    assert done.turns[2].skill > 50
    assert done.costliest is not done.turns[2]
