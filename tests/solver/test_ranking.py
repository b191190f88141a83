"""What rank and rate promise about one position."""

import json
import random
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from solver import Position, Turn, WordSet, answers, candidates, feedback, rank, rate
from solver._analysis import Analysis
from solver._effort import Effort

CASES = json.loads((Path(__file__).parent.parent / "cases" / "positions.json").read_text())


def position(text: str, *, hard: bool = False, words: WordSet = WordSet.ORIGINAL) -> Position:
    parts = text.split()
    return Position(tuple(map(Turn, parts[::2], parts[1::2])), hard, words)


def random_position(seed: int, *, hard: bool, turns: int = 2, words: WordSet = WordSet.LIVE) -> Position:
    answer, *guesses = random.Random(seed).sample(answers(WordSet.ORIGINAL), turns + 1)
    return Position(tuple(Turn(guess, feedback(guess, answer)) for guess in guesses), hard, words)


def is_legal(word: str, turns: tuple[Turn, ...]) -> bool:
    for turn in turns:
        tiles = list(zip(turn.guess, turn.feedback, strict=True))
        shown = [letter for letter, mark in tiles if mark != "b"]
        if any(mark == "g" and word[place] != letter for place, (letter, mark) in enumerate(tiles)):
            return False
        if any(word.count(letter) < shown.count(letter) for letter in shown):
            return False
    return True


@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join([case["mode"], *case["turns"][-1]]))
def test_the_first_suggestion_is_the_proven_optimum(case):
    turns = tuple(Turn(*turn) for turn in case["turns"])
    ranking = rank(Position(turns, case["mode"] == "hard", WordSet.ORIGINAL))
    assert len(ranking.candidates) == case["answers_left"]
    assert ranking.suggestions[0].score * case["answers_left"] == pytest.approx(case["optimal_total"])


@pytest.mark.parametrize("seed", range(24))
def test_suggestions_are_sorted_legal_and_rated_alike(seed):
    here = random_position(seed, hard=seed % 2 == 0, turns=2 + seed % 3)
    suggestions = rank(here, top=8).suggestions
    order = [(-s.win_chance, s.expected_guesses) for s in suggestions]
    assert order == sorted(order)
    assert all(is_legal(s.word, here.turns) for s in suggestions if here.hard)
    assert [rate(here, s.word) for s in suggestions] == list(suggestions)
    assert {rank(here, top).suggestions[0] for top in (1, 5, 40)} == {suggestions[0]}


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    ["fjeld bbbbb light bgggg", "fuzzy bbbbb stare gbgbg shave gggbg", "fuzzy bbbbb " * 2 + "stare gbgbg"],
)
def test_hard_mode_agrees_with_exhaustive_search(text):
    judged = cache(feedback)

    @cache
    def best(left, guesses, turns_left):
        """The fewest lost games, then the fewest guesses."""
        return min(filter(None, (after(guess, left, guesses, turns_left) for guess in guesses)))

    def after(guess, left, guesses, turns_left):
        parts = defaultdict(list)
        for answer in left:
            parts[judged(guess, answer)].append(answer)
        if len(parts) == 1 and guess not in left:
            return None
        parts.pop("ggggg", None)
        lost, total = int(turns_left <= 0 and guess in left), len(left)
        for marks, part in parts.items():
            allowed = part if len(part) < 3 else [g for g in guesses if is_legal(g, (Turn(guess, marks),))]
            more_lost, more = best(tuple(part), tuple(allowed), turns_left - 1)
            lost, total = lost + more_lost, total + more
        return lost, total

    here = position(text, hard=True)
    left = [candidate.word for candidate in candidates(here)]
    guesses = [word for word in answers(WordSet.ORIGINAL_ALL) if is_legal(word, here.turns)]
    lost, total = best(tuple(left), tuple(guesses), here.turns_left)
    first = rank(here).suggestions[0]
    assert (first.win_chance, first.score) == pytest.approx((1 - lost / len(left), total / len(left)))


def test_the_figures_of_a_suggestion():
    here = position("slate bbbbb mound bgggg")  # bound, found, hound, pound, round, wound
    found = rate(here, "found")
    assert (found.chance, found.bits) == pytest.approx((1 / 6, 0.650022))
    assert found.worst_case == 5
    assert found.score == found.expected_guesses


def test_a_guess_that_tells_nothing_costs_a_whole_turn():
    here = position("crane bgyyb")
    assert rate(here, "zzzzz").score == rank(here).suggestions[0].score + 1
    assert rate(here, "zzzzz").bits == 0


def test_with_two_turns_left_a_sure_win_beats_a_chance_of_a_quick_one():
    here = position("jazzy bbbbb " * 2 + "adieu byggb tried bgggg")
    first = rank(here).suggestions[0]
    assert (first.chance, first.win_chance) == (0, 1.0)


def test_the_last_turn_goes_to_the_likeliest_candidate():
    here = position("jazzy bbbbb " * 4 + "light bgggg", words=WordSet.LIVE)
    ranking = rank(here)
    assert ranking.suggestions[0].chance == ranking.candidates[0].chance
    assert all(0 < suggestion.win_chance < 0.2 for suggestion in ranking.suggestions)


@pytest.mark.parametrize("wasted", [5, 6, 9])
def test_ranking_goes_on_after_the_game_is_lost(wasted):
    first = rank(position("jazzy bbbbb " * wasted + "light bgggg")).suggestions[0]
    assert first.win_chance == 0
    assert first.score == rank(position("light bgggg")).suggestions[0].score


def test_a_tie_goes_to_a_possible_answer():
    for seed in range(40):
        here = random_position(seed, hard=False, words=WordSet.ORIGINAL)
        ranking = rank(here)
        first = ranking.suggestions[0]
        if first.chance == 0 and len(ranking.candidates) <= 20:
            assert all(rate(here, candidate.word).score > first.score for candidate in ranking.candidates)


def test_two_candidates_are_not_padded():
    ranking = rank(position("slate bgggg"))
    assert [s.word for s in ranking.suggestions] == [c.word for c in ranking.candidates] == ["plate", "elate"]


def test_contradictory_feedback_has_no_candidates():
    here = position("crane ggggb crane bbbbb")
    assert candidates(here) == rank(here).candidates == rank(here).suggestions == ()
    with pytest.raises(ValueError, match="No word fits"):
        rate(here, "salet")


def test_a_spent_budget_still_gives_five_guesses_and_one_winner():
    here, effort = position("crane bbbbb"), Effort(width=24, inner_width=2, budget=0)
    five, thirty = Analysis(here, effort).best(5), Analysis(here, effort).best(30)
    assert (len(five), len(thirty)) == (5, 30)
    assert five[0] == thirty[0]


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("words", WordSet)
def test_the_stored_openers_match_the_data(words, hard):
    start = Position((), hard, words)
    stored = Analysis(start).best(100)
    assert len(stored) >= 20
    assert [cost for _, cost in stored] == sorted(cost for _, cost in stored)
    word, cost = stored[0]
    assert Analysis(start).cost(word) == cost, "run scripts/build_openers.py"
    assert rank(start).suggestions[0] == rate(start, word)


def test_the_openers_are_the_proven_best():
    openers = rank(position(""), top=6).suggestions
    assert {s.word for s in openers} == {"salet", "reast", "crate", "trace", "slate", "crane"}
    assert (openers[0].word, round(openers[0].score * 2315)) == ("salet", 7920)


def test_with_two_turns_left_even_rare_words_are_told_apart():
    here = position("acrid ybgbb flora bbbyy spray ybgyb warns bggby", words=WordSet.LIVE)
    first = rank(here).suggestions[0]
    assert (first.worst_case, first.win_chance) == (1, 1)
    assert rate(here, "marsh").win_chance < 1


@pytest.mark.parametrize("seed", range(30))
def test_in_the_last_two_turns_a_win_is_called_sure_only_if_it_is(seed):
    here = random_position(seed, hard=seed % 3 == 0, turns=4 + seed % 2)
    for each in rank(here).suggestions:
        assert (each.win_chance == 1) == (each.worst_case < here.turns_left)
