"""`hint` and `simulate` on several boards."""

import pytest
from PIL import Image

from solver import Boards, Turn, WordSet, is_offensive, play_boards, rank_boards
from tests.cli import tilewise, tilewise_json

HINT = ("hint", "--words", "original", "--boards")


@pytest.fixture
def simulate(tmp_path):
    def arguments(answers, boards=2):
        path = tmp_path / "answers.txt"
        path.write_text(answers, "utf-8")
        return ("simulate", "--boards", boards, "--answers", path)

    return arguments


def test_a_hint_is_the_solvers():
    turns = ((Turn("crane", "bybbg"),), (Turn("crane", "bbbbb"),))
    ranking = rank_boards(Boards(turns, WordSet.ORIGINAL), 3)
    hint = tilewise_json(*HINT, 2, "crane", "bybbg", "bbbbb", "--top", 3)
    assert hint["candidates"] == [len(left) for left in ranking.candidates]
    assert [each["word"] for each in hint["suggestions"]] == [each.word for each in ranking.suggestions]


def test_a_solved_board_takes_no_more_colours():
    out = tilewise(*HINT, 2, "crane ggggg bbbbb moist bgybb").out
    assert "Board 1: solved by CRANE\nBoard 2: 1 word left: FOLIO" in out
    assert "1 board left · 5 turns to go" in out


def test_a_hint_before_any_guess_is_an_opener():
    assert "SALET" in tilewise(*HINT, 2).out


def test_a_hint_reads_another_word_sets_letters():
    hint = tilewise_json("hint", "--words", "es", "--boards", 2, "SEÑOR ggggg bbbbb razón bgbbb")
    assert hint["candidates"][0] == 0
    assert hint["suggestions"] != []


def test_a_familiar_hint_passes_over_offensive_words():
    turns = ((Turn("shore", "bgggg"),), (Turn("shore", "bgggg"),))
    ranked = rank_boards(Boards(turns, WordSet.ORIGINAL_ALL, familiar=True)).suggestions
    arguments = ("hint", "--words", "original-all", "--boards", 2, "--familiar", "shore bgggg bgggg")
    polite = tilewise_json(*arguments)["suggestions"]
    assert any(is_offensive(each.word) for each in ranked)
    assert not any(is_offensive(each["word"]) for each in polite)


@pytest.mark.parametrize("order", ["chance", "letters"])
def test_the_words_left_are_listed_for_each_board(order):
    arguments = (*HINT, 2, "crane ggggg bbbbb moist bgybb", "--list", order)
    assert [set(words) for words in tilewise_json(*arguments)["words"]] == [set(), {"folio"}]
    assert "board 2" in tilewise(*arguments).out


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ("crane ggggg bbbbb moist ggggg", "Solved!"),
        ("crane bybbg bbbbb " * 7, "That game is over: all 7 guesses are used."),
        ("crane bybbg bbbbb " * 6, "too few turns"),
        ("crane gggbb bbggg " * 5, "No line that I tried is sure to win"),
    ],
)
def test_a_hint_says_how_the_game_stands(rows, sentence):
    assert sentence in tilewise(*HINT, 2, rows).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([3], "Choose 1, 2, 4 or 8."),
        ([2, "crane bybbg"], "CRANE needs its colours on 2 boards"),
        ([2, "crane bbbbb ggggy"], "Board 2: No word fits"),
        ([2, "chair ggbgg ggbgg"], "their answers differ"),
        ([2, "--hard"], "--hard is only for games on one board."),
        ([2, "--strategy", "entropy"], "--strategy is only"),
        ([2, "--picture", "board.png"], "--picture is only"),
        ([2, "--grids", "shares.txt"], "--grids is only"),
    ],
)
def test_a_bad_hint_is_refused(arguments, cause):
    outcome = tilewise(*HINT, *arguments)
    assert outcome.code == 2
    assert cause in outcome.err


def test_a_files_words_are_the_games_in_order(simulate):
    games = [["cigar", "rebut"], ["sissy", "cigar"]]
    taken = [len(play_boards(game, opener="crane").guesses) for game in games]
    run = tilewise_json(*simulate("cigar rebut sissy cigar"), "--opener", "crane")
    assert (run["games"], run["total"], run["worst"]) == (2, sum(taken), max(taken))


def test_the_table_counts_the_scores_that_win_on_that_many_boards(simulate, tmp_path):
    chart = tmp_path / "chart.png"
    out = tilewise(*simulate("cigar rebut sissy humph", 4), "--chart", chart).out
    assert "won  4  5  6  7  8  9  lost" in out
    assert Image.open(chart).format == "PNG"


def test_words_that_make_no_game_are_named(simulate):
    outcome = tilewise(*simulate("cigar rebut sissy"), "--opener", "crane")
    assert outcome.code == 0
    assert "Left out, as too few for a game: sissy" in outcome.err


@pytest.mark.parametrize(
    ("answers", "more", "cause"),
    [
        ("cigar", [], "needs 2 answers, not 1"),
        ("cigar rebut sissy sissy", [], "Game 2 repeats SISSY"),
        ("cigar rebut", ["--hard"], "--hard is only"),
        ("cigar rebut", ["--strategy", "all"], "--strategy is only"),
    ],
)
def test_a_bad_simulation_is_refused(simulate, answers, more, cause):
    outcome = tilewise(*simulate(answers), *more)
    assert outcome.code == 2
    assert cause in outcome.err
