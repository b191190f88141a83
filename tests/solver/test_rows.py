import random

import pytest

import solver
from bot.wordle.judge import turns_of
from solver import Position, Turn, WordSet, decode_row, judge


def chance_of(word, found):
    return next(each.chance for each in found if each.word == word)


def casual_game(dice):
    answer = dice.choice(solver.daily_words())
    guesses = [dice.choice(["crane", "adieu", "house"])]
    while guesses[-1] != answer:
        left = [each.word for each in solver.candidates(Position(turns_of(guesses, answer)))]
        guesses.append(dice.choice([word for word in left if word in solver.daily_words()]))
    return turns_of(guesses, answer), answer


@pytest.mark.parametrize("words", [WordSet.LIVE, WordSet.ORIGINAL, WordSet("es"), WordSet("en6")])
def test_every_word_that_earns_the_row_has_a_chance_and_no_other(words):
    dice = random.Random(0)
    for _ in range(3):
        answer, *guesses = dice.sample(solver.answers(words), 5)
        first, second, row, last = turns_of(guesses, answer)
        found = decode_row([first, second], row.feedback, answer, hard=True, later=[last], words=words)
        chances = [each.chance for each in found]
        assert {judge(each.word, answer) for each in found} == {row.feedback}
        assert chance_of(row.guess, found) > 0
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) == pytest.approx(1)


def test_a_casual_players_guess_is_mostly_offered_and_about_as_often_as_is_said():
    dice = random.Random(0)
    said = offered = rows = 0
    for _ in range(50):
        turns, answer = casual_game(dice)
        for number, turn in enumerate(turns[1:-1], 1):
            first_four = decode_row(turns[:number], turn.feedback, answer)[:4]
            said += sum(each.chance for each in first_four)
            offered += turn.guess in [each.word for each in first_four]
            rows += 1
    assert offered / rows > 0.7
    assert offered / rows == pytest.approx(said / rows, abs=0.1)


def test_one_probe_makes_the_next_likelier():
    def chance_of_probe(second):
        turns = turns_of(["crane", second], "watch")
        return chance_of("dumpy", decode_row(turns, judge("dumpy", "watch"), "watch"))

    assert chance_of_probe("foils") > chance_of_probe("cabal")


def test_hard_mode_all_but_rules_out_a_word_that_drops_a_clue():
    turns = turns_of(["crane"], "moral")

    def chance_of_dropping(hard):
        found = decode_row(turns, "bybyb", "moral", hard=hard)
        return sum(each.chance for each in found if any(solver.unmet_clues(each.word, turns)))

    assert chance_of_dropping(hard=True) < 0.001 < chance_of_dropping(hard=False)


def test_a_word_that_the_player_is_known_for_comes_first():
    assert decode_row([], judge("soare", "plumb"), "plumb", known=["soare"] * 10)[0].word == "soare"
    turns = turns_of(["crane"], "brave")
    assert decode_row(turns, "bbbbb", "brave", known=["pithy"] * 10)[0].word == "pithy"


def test_a_later_row_tells_against_a_guess_that_had_ruled_it_out():
    turns = turns_of(["crane"], "moist")
    alone = decode_row(turns, "bgggg", "moist")
    followed = decode_row(turns, "bgggg", "moist", later=[Turn("hoist", "bgggg"), "ggggg"])
    assert alone[0].word == "hoist"
    assert chance_of("hoist", followed) < 0.01


def test_colours_that_no_word_earns_have_no_reading():
    assert decode_row([], "ggggy", "those") == ()
    assert [each.word for each in decode_row([], "ggggg", "those")] == ["those"]


@pytest.mark.parametrize(("row", "answer"), [("gggg", "those"), ("ggxgg", "those"), ("bbbbb", "aeiou")])
def test_bad_input_is_refused(row, answer):
    with pytest.raises(ValueError, match="is not"):
        decode_row([], row, answer)
