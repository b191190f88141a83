import random
from functools import cache

import numpy as np
import pytest

import solver
from solver import Candidate, MemberHabits, Position, Turn, WordSet
from solver._chains import playability
from solver._favourites import popularity
from solver._lexicon import index_of

OPENERS = {"ada": "crane", "bo": "moist", "cy": "adieu", "di": "plumb", "ed": "shout"}
ANSWERS = random.Random(1).sample(solver.daily_words(), 24)


def grid(answer, *first):
    """Play the given words, and then any everyday word that fits."""
    choose = random.Random(answer + first[0]).choice
    left, rows = solver.daily_words(), []
    while "ggggg" not in rows and len(rows) < 6:
        guess = first[len(rows)] if len(rows) < len(first) else choose(left)
        rows.append(solver.judge(guess, answer))
        left = [word for word in left if solver.judge(guess, word) == rows[-1]]
    return tuple(rows)


@cache
def day(answer):
    return {member: grid(answer, opener) for member, opener in OPENERS.items()}


@cache
def learned():
    habits = {}
    for answer in ANSWERS[:-1]:
        habits |= solver.decode_day(day(answer), habits).habits
    return habits


def chance(word, grids, habits, **known):
    candidates = solver.decode_day(grids, habits, **known).candidates
    return sum(each.chance for each in candidates if each.word == word)


@pytest.mark.slow
def test_the_word_is_found_once_openers_are_learned_and_later_days_change_nothing():
    decoded = solver.decode_days([day(answer) for answer in ANSWERS])
    assert sum(each[0].word == answer for each, answer in zip(decoded[-8:], ANSWERS[-8:], strict=True)) >= 7
    assert solver.decode_days([day(answer) for answer in ANSWERS[:4]]) == decoded[:4]
    for candidates in decoded:
        chances = [each.chance for each in candidates]
        assert chances == sorted(chances, reverse=True)
        assert 0.5 < sum(chances) < 1 + 1e-9


def test_openers_are_learned_from_colours_alone():
    assert {member: solver.likely_openers(each)[0].word for member, each in learned().items()} == OPENERS


def test_habits_are_small_and_survive_storage():
    for habits in [MemberHabits(), *learned().values()]:
        assert len(habits.to_bytes()) < 6000
        assert MemberHabits.from_bytes(habits.to_bytes()) == habits
    with pytest.raises(ValueError, match="not a member's habits"):
        MemberHabits.from_bytes(b"junk")


def test_a_told_answer_and_confirmed_openers_are_believed():
    told = solver.decode_day(day("light"), {}, answer="light", openers={"ada": "crane"})
    assert told.candidates == (Candidate("light", 1.0),)
    assert solver.likely_openers(told.habits["ada"])[0].word == "crane"
    assert solver.decode_day(day("light"), {}, openers=OPENERS).candidates[0].word == "light"
    assert solver.likely_openers(solver.learn_opener(MemberHabits(), "fuzzy"))[0].word == "fuzzy"


def test_the_openers_behind_a_row_earn_it():
    row = solver.feedback("crane", "react")
    openers = solver.likely_openers(learned()["ada"], feedback=row, answer="react")
    assert openers[0].word == "crane"
    assert {solver.feedback(each.word, "react") for each in openers} == {row}


def test_a_days_odds_lead_the_hint_and_rule_nothing_out():
    odds = solver.decode_day(day(ANSWERS[-1]), learned()).candidates
    assert solver.rank(Position(odds=odds), 1).suggestions[0].word == ANSWERS[-1]
    wrong = Position((Turn("light", "bgggg"),), odds=(Candidate("light", 1.0),))
    assert "might" in [each.word for each in solver.candidates(wrong)]


def test_a_new_opener_replaces_the_old_within_days():
    habits = learned()
    for answer in ANSWERS[:10]:
        habits = solver.decode_day(day(answer) | {"ada": grid(answer, "regal")}, habits).habits
    assert solver.likely_openers(habits["ada"])[0].word == "regal"


def test_a_fixed_second_word_is_evidence():
    habits = {}
    for answer in ANSWERS:
        habits = solver.decode_day({"ada": grid(answer, "audio", "stern")}, habits, answer=answer).habits
    opener_only = {"ada": MemberHabits(habits["ada"].first)}
    grids = {"ada": grid("crept", "audio", "stern")[:2]}
    assert chance("crept", grids, habits) > 2 * chance("crept", grids, opener_only)


def test_copies_of_a_grid_are_one_witness():
    one = solver.decode_day({0: grid("light", "crane")}, {}).candidates[0]
    many = solver.decode_day(dict.fromkeys(range(20), grid("light", "crane")), {}).candidates[0]
    assert many.chance == pytest.approx(one.chance, rel=0.05)


def test_a_used_word_is_less_likely_but_can_come_again():
    used = [Candidate("light", 1.0)]
    assert 0 < chance("light", day("light"), {}, used=used) < chance("light", day("light"), {})
    assert chance("light", day("light"), learned(), used=used) > 0.5


def test_any_colours_give_chances_and_habits_that_can_be_used_again():
    rng = random.Random(2)
    habits = learned()
    for _ in range(12):
        grids = {
            member: tuple("".join(rng.choices("gyb", k=5)) for _ in range(rng.randrange(7)))
            for member in rng.sample(sorted(OPENERS), rng.randrange(6))
        }
        decoded = solver.decode_day(grids, habits, answer=rng.choice([None, None, "fuzzy"]))
        habits = habits | decoded.habits
        assert 0 < sum(each.chance for each in decoded.candidates) < 1 + 1e-9
        assert all(0 < solver.likely_openers(each)[0].chance < 1 for each in habits.values())
    with pytest.raises(ValueError, match="not rows"):
        solver.decode_day({"ada": ("bbb",)}, {})


def test_rows_that_no_words_could_play_in_turn_count_against_an_answer():
    def playable(answer, word):
        grids = [grid(answer, opener) for opener in OPENERS.values()]
        answers = np.array([index_of(word, WordSet.LIVE)])
        return sum(np.log(playability(each, popularity(0), answers)).sum() for each in grids)

    rivals = {
        answer: next(
            each.word
            for each in solver.candidates(Position(grids=tuple(day(answer).values())))
            if each.word != answer
        )
        for answer in ANSWERS[:8]
    }
    margins = [playable(answer, answer) - playable(answer, rival) for answer, rival in rivals.items()]
    assert np.median(margins) > np.log(2)
