"""`--words` in other languages and lengths."""

import pytest

import solver
from solver import WordSet
from tests.cli import tilewise, tilewise_json


def test_a_hint_folds_what_is_typed_and_lists_the_words_of_its_set():
    marks = solver.feedback("razon", "sueño")
    found = tilewise_json("hint", "--words", "es", "Razón", marks, "--list", "chance")
    fitting = [word for word in solver.answers(WordSet.ES) if solver.feedback("razon", word) == marks]
    assert list(found["words"]) == fitting
    assert solver.is_word(found["suggestions"][0]["word"], WordSet.ES)


def test_a_hint_takes_eight_letters():
    marks = solver.feedback("reaction", "creation")
    assert "CREATION" in tilewise("hint", "--words", "en8", "reaction", marks).out


def test_a_simulation_folds_its_answers(tmp_path):
    path = tmp_path / "answers.txt"
    path.write_text("Käfer\nSpaß\nApfel\n", "utf-8")
    run = tilewise_json("simulate", "--words", "de", "--answers", path)
    assert (run["games"], run["lost"]) == (3, 0)


def test_a_review_masks_the_obscenities_of_its_language():
    text = tilewise("review", "--words", "es", "joder", "poder").out
    assert "J····" in text
    assert "JODER" not in text


@pytest.mark.parametrize(
    "command",
    [
        "openers",
        "traps",
        "hint --strategy letters",
        "hint --list positions",
        "hint --picture board.png",
        "hint --grids shares.txt",
        "review --picture board.png",
        "simulate --strategy all",
        "simulate --answers original",
    ],
)
def test_what_is_only_for_classic_words_is_refused(command):
    outcome = tilewise(*command.split(), "--words", "es")
    assert outcome.code == 2
    assert "is only for five-letter English words" in outcome.err
