from pathlib import Path

import pytest

from tests.cli import tilewise, tilewise_json
from tests.world import share


def test_hint():
    hint = tilewise_json("hint", "arose", ".--..", "intro", "..+--", "--words", "original-all", "--top", 1)
    assert hint["candidates"] == 4 and hint["seconds"] > 0
    [best] = hint["suggestions"]
    assert (best["score"], best["expected_guesses"], best["bits"], best["chance"]) == (1.75, 1.75, 2, 0.25)
    assert "MOTOR" in tilewise("hint", "arose .--.. intro ..+--").out


@pytest.mark.parametrize(("marks", "same"), [("----.", "yyyyb"), ("-...-", "ybbby"), ("--ygg", "bbygg")])
def test_marks_may_start_with_a_dash(marks, same):
    assert (
        tilewise_json("hint", "arose", marks)["suggestions"]
        == tilewise_json("hint", "arose", same)["suggestions"]
    )


def test_simulate():
    Path("answers.txt").write_text("crane\nCRANE\n")
    played = tilewise_json("simulate", "--opener", "crane", "--answers", "answers.txt")
    assert [played[key] for key in ("games", "total", "mean", "lost", "worst")] == [2, 2, 1, 0, 1]


def test_parse():
    [result] = tilewise_json("parse", stdin=share(1234, 2))["results"]
    assert [result[key] for key in ("puzzle", "score", "hard", "rows")] == [
        1234,
        2,
        False,
        ["bybbb", "ggggg"],
    ]
    Path("message.txt").write_text("Wordle 1,234 7/6", "utf-16")
    assert "a score is 1 to 6" in tilewise_json("parse", "message.txt")["problem"]
    assert "No Wordle result" in tilewise("parse", stdin="hello").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hint crane bybb", "has 4"),
        ("hint crane bybbb --hrad", "No such option: --hrad"),
        ("hint crane ggggb crane bbbbb", "No word fits"),
        ("hint --top 0", "--top"),
        ("hint --words french", "--words"),
        ("simulate --opener aeiou", "AEIOU isn't in the word list"),
        ("simulate --answers missing.txt", "missing.txt can't be read"),
        ("parse missing.txt", "missing.txt can't be read"),
    ],
)
def test_bad_arguments_exit_2(arguments, cause):
    outcome = tilewise(*arguments.split(), "--json")
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err
