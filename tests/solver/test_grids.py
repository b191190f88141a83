import pytest

import solver
from bot.solving.rules.bot_player import play_along
from solver import Position
from tests.cli import tilewise, tilewise_json
from tests.review.test_words import ANSWER, LOST, WORDS, paste

GAMES = [WORDS, LOST, ("stare", "tutor", "rotor", ANSWER), ("month", "motif", ANSWER)]
GRIDS = tuple(tuple(solver.feedback(guess, ANSWER) for guess in game) for game in GAMES)


def test_grids_put_the_word_near_the_top_and_the_search_runs_on_them():
    ranking = solver.rank(Position(grids=GRIDS))
    assert ANSWER in [each.word for each in ranking.candidates[:10]]
    assert ranking.suggestions[0].expected_guesses < 2.5
    assert len(play_along(ANSWER, GRIDS)) <= 3
    assert sum(each.chance for each in ranking.candidates) == pytest.approx(1)


def test_forged_grids_rule_nothing_out():
    forged = (("ggggy", "yyyyy", "ggggg"),) * 500
    assert len(solver.candidates(Position(grids=forged))) == len(solver.answers())
    assert play_along(ANSWER, forged)[-1].guess == ANSWER


def test_a_malformed_grid_is_refused():
    with pytest.raises(ValueError, match="not rows"):
        solver.rank(Position(grids=(("bbb",),)))


def test_the_command_line_takes_a_text_of_shares(tmp_path):
    (tmp_path / "day.txt").write_text("\n".join(map(paste, GAMES)), "utf-16")
    assert tilewise_json("hint", "--grids", "day.txt")["suggestions"][0]["expected_guesses"] < 2.5
    (tmp_path / "two.txt").write_text(paste() + "\n" + paste(header="Wordle 900"), "utf-8")
    assert "several puzzles" in tilewise("hint", "--grids", "two.txt").err
