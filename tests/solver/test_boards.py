"""Several boards: the candidates, the suggestions, and whole games."""

import random
from collections import Counter
from functools import cache
from itertools import permutations, product
from math import prod
from statistics import mean

import pytest

from solver import (
    Boards,
    Position,
    Simulation,
    Turn,
    WordSet,
    answers,
    candidates,
    feedback,
    is_familiar,
    play_boards,
    rank,
    rank_boards,
    rate,
    simulate_boards,
)
from solver._boards.values import after_guess, is_solved

ORIGINAL = WordSet.ORIGINAL


def after(guesses, hidden, words=ORIGINAL, familiar=False):
    hidden = hidden.split()
    boards = Boards(((),) * len(hidden), words, familiar)
    for guess in guesses.split():
        boards = after_guess(boards, guess, hidden)
    return boards


def random_games(boards, games, words=ORIGINAL):
    chooser = random.Random(boards)
    return [chooser.sample(answers(words)[:2315], boards) for _ in range(games)]


def deals(boards):
    """Every way that the answers can lie, when no board is solved."""
    left = [[each.word for each in found] for found in rank_boards(boards, 1).candidates]
    return [deal for deal in product(*left) if len(set(deal)) == len(deal)]


@cache
def first_suggestion(boards):
    return rank_boards(boards, 1).suggestions[0].word


def guesses_to_finish(boards, hidden):
    if all(map(is_solved, boards.turns)):
        return 0
    return 1 + guesses_to_finish(after_guess(boards, first_suggestion(boards), hidden), hidden)


@pytest.mark.parametrize(("count", "turns"), [(2, 7), (4, 9), (8, 13)])
def test_a_game_has_five_turns_more_than_boards(count, turns):
    assert Boards(((),) * count).turns_left == turns


@pytest.mark.parametrize("count", [0, 1, 3, 16])
def test_other_counts_of_boards_are_refused(count):
    with pytest.raises(ValueError, match="2, 4 or 8"):
        Boards(((),) * count)


@pytest.mark.parametrize("other", [(), (Turn("moist", "bbbbb"),), (Turn("moist", "ggggg"),)])
def test_boards_must_share_their_guesses(other):
    with pytest.raises(ValueError, match="Board 2"):
        Boards(((Turn("crane", "bbbbb"),), other))


def test_a_guess_of_another_length_is_refused():
    with pytest.raises(ValueError, match="six"):
        rank_boards(after("crane", "those abbey", WordSet.EN6))


def test_top_must_be_positive():
    with pytest.raises(ValueError, match="top"):
        rank_boards(Boards(((), ())), 0)


def test_each_board_has_the_candidates_of_its_own_colours():
    boards = after("crane", "crane those abbey moist")
    alone = [candidates(Position(turns, words=ORIGINAL)) for turns in boards.turns[1:]]
    assert rank_boards(boards).candidates == ((), *alone)


def test_boards_with_the_same_colours_share_their_words_out():
    boards = after("crane", "crash crawl", WordSet.LIVE)
    alone = {each.word: each.chance for each in candidates(Position(boards.turns[0]))}
    weights = Counter()
    for deal in permutations(alone, 2):
        weights[deal[0]] += prod(map(alone.get, deal))
    expected = {word: weight / weights.total() for word, weight in weights.items()}
    found = {each.word: each.chance for each in rank_boards(boards).candidates[0]}
    assert found == pytest.approx(expected)
    assert found != pytest.approx(alone)


def test_two_words_on_two_like_boards_are_both_known():
    ranking = rank_boards(after("dowdy", "howdy rowdy"))
    assert {each.word for each in ranking.suggestions} == {"howdy", "rowdy"}
    assert {(each.expected_guesses, each.chance, each.win_chance) for each in ranking.suggestions} == {
        (2, 1, 1)
    }


@pytest.mark.parametrize(
    "boards",
    [
        after("crane moist", "crane moist"),
        Boards(((Turn("crane", "ggggy"),), (Turn("crane", "bbbbb"),))),
        after("chair", "choir choir"),
    ],
    ids=["solved", "no word fits", "one word for two boards"],
)
def test_there_may_be_nothing_to_suggest(boards):
    assert rank_boards(boards).suggestions == ()


def test_a_known_word_is_played_at_once():
    [only] = rank_boards(after("chair", "choir abbey moist those")).suggestions
    assert (only.word, only.chance) == ("choir", 1)


def test_the_last_board_is_searched_like_a_single_one():
    boards = after("crane", "crane those")
    assert rank_boards(boards).suggestions == rank(Position(boards.turns[1], words=ORIGINAL)).suggestions


def test_the_last_board_has_the_turns_of_the_longer_game():
    boards = after("moist crane fuzzy fuzzy fuzzy fuzzy fuzzy", "moist crane fuzzy watch")
    assert rank_boards(boards).suggestions[0].win_chance > 0


@pytest.mark.parametrize(
    ("guesses", "hidden"),
    [("salet round", "catch might"), ("salet round", "cling chide"), ("crane", "crash brine")],
)
def test_a_searched_figure_is_what_the_games_then_take(guesses, hidden):
    boards = after(guesses, hidden)
    best = rank_boards(boards).suggestions[0]
    taken = [guesses_to_finish(boards, deal) for deal in deals(boards)]
    assert best.expected_guesses == pytest.approx(mean(taken), abs=0.02)
    assert best.win_chance == 1
    assert max(taken) <= boards.turns_left


def test_an_estimate_is_near_what_the_games_then_take():
    boards = after("salet", "crony those")
    best = rank_boards(boards).suggestions[0]
    taken = [guesses_to_finish(boards, deal) for deal in random.Random(0).sample(deals(boards), 100)]
    assert best.win_chance is None
    assert best.expected_guesses == pytest.approx(mean(taken), abs=0.15)


def test_a_sure_win_goes_before_a_quicker_one():
    relaxed = after("salet round", "basin began")
    pressed = after("salet round round round", "basin began")
    quick = rank_boards(relaxed).suggestions[0]
    safe = rank_boards(pressed).suggestions[0]
    assert safe.expected_guesses > quick.expected_guesses
    assert safe.win_chance == 1
    assert max(guesses_to_finish(pressed, deal) for deal in deals(pressed)) <= pressed.turns_left


def test_a_game_that_is_short_of_turns_has_no_chance():
    boards = after("salet round round round round round", "catch might")
    assert {each.win_chance for each in rank_boards(boards).suggestions} == {0}


def test_bits_and_the_worst_case_cover_every_board():
    boards = after("salet", "crony those")
    ranking = rank_boards(boards)
    best = ranking.suggestions[0]
    parts = [Counter(feedback(best.word, each.word) for each in left) for left in ranking.candidates]
    alone = [rate(Position(turns, words=ORIGINAL), best.word) for turns in boards.turns]
    assert best.worst_case == max(max(part.values()) for part in parts)
    assert best.bits == pytest.approx(sum(each.bits for each in alone))
    assert best.chance == pytest.approx(sum(each.chance for each in alone))


@pytest.mark.parametrize("guesses", ["", "salet", "salet round"])
def test_the_winner_is_the_same_however_many_are_asked_for(guesses):
    boards = after(guesses, "catch might")
    longer = rank_boards(boards, 12).suggestions
    assert rank_boards(boards, 1).suggestions == longer[:1]
    assert len({each.word for each in longer}) == len(longer) > 5


def test_familiar_suggestions_are_familiar():
    def strange(familiar):
        boards = after("crane", "those abbey moist fuzzy", WordSet.LIVE, familiar)
        return [each.word for each in rank_boards(boards, 10).suggestions if not is_familiar(each.word)]

    assert strange(familiar=False) != []
    assert strange(familiar=True) == []


@pytest.mark.slow
@pytest.mark.parametrize(("count", "games", "most"), [(2, 30, 4.9), (4, 12, 7.1), (8, 6, 11)])
def test_random_games_are_won_in_few_guesses(count, games, most):
    result = simulate_boards(random_games(count, games), words=ORIGINAL, opener="salet")
    assert (result.games, result.lost) == (games, 0)
    assert result.mean <= most


@pytest.mark.slow
@pytest.mark.parametrize("words", WordSet)
def test_every_word_set_is_played(words):
    [hidden] = random_games(4, 1, words)
    game = play_boards(hidden, words=words, familiar=True)
    assert [turns[-1].guess for turns in game.turns] == hidden
    assert game.turns_left >= 0


def test_a_game_is_played_by_the_first_suggestions():
    game = play_boards(["catch", "might"], words=ORIGINAL)
    for played, guess in enumerate(game.guesses):
        boards = after(" ".join(game.guesses[:played]), "catch might")
        assert rank_boards(boards).suggestions[0].word == guess


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ([], "at least one game"),
        ([["crane", "moist"], ["crane", "moist", "those", "abbey"]], "as many boards"),
        ([["crane", "moist", "those"]], "2, 4 or 8"),
        ([["crane", "crane"]], "must differ"),
        ([["crane", "zzzzz"]], "not an answer"),
    ],
)
def test_bad_games_are_refused(games, cause):
    with pytest.raises(ValueError, match=cause):
        simulate_boards(games)


def test_a_simulation_loses_the_games_that_overrun_its_own_turns():
    assert Simulation({9: 5, 10: 2}, boards=4).lost == 2
