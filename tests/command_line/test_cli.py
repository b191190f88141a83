import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli.answers import read_answers
from solver import WordSet
from tests.cli import tilewise, tilewise_json
from tests.world import share


def test_hint():
    hint = tilewise_json("hint", "arose", ".--..", "intro", "..+--", "--words", "original-all", "--top", 1)
    assert hint["candidates"] == 4
    assert hint["seconds"] > 0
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
        ("hint --strategy psychic", "isn't a strategy"),
        ("simulate --chart nowhere/chart.png", "isn't a folder"),
        ("openers --vowel-bonus nan", "Weights are numbers"),
        ("simulate --strategy all,bogus", "isn't a strategy"),
        ("traps night", "one blank"),
    ],
)
def test_bad_arguments_exit_2(arguments, cause):
    outcome = tilewise(*arguments.split(), "--json")
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize(
    "text",
    [
        "crane\nmoist\nthose",
        "\ufeffCRANE\r\n\r\n Moist \r\nTHOSE\r\n",
        "crane, moist,those,",
        "words\ncrane\nmoist\nthose\n",
        '"Answer"\n"crane"\n"moist"\n"those"\n',
        'note,word\n"easy, quick",crane\n"tough,\nnasty",moist\n"Jan 1, 2024",those\n',
        "Date,Starting word,Final answer\n1 May,adieu,crane\n2 May,slate,moist\n3 May,adieu,those",
        "Wordle,First word,Word\n1490,adieu,crane\n1491,slate,moist\n1492,adieu,those",
        "#,Answer length,Daily solution\n#1490,5,crane\n#1491,5,moist\n#1492,5,those",
        "# May\n#1490 crane\n#1491 moist\n#1492 those",
        'word_list\n"crane, moist"\nthose',
        "My Wordle games\n\ndate;word;notes\n1 May;crane;tough\n2 May;moist;\n3 May;those;lucky\n;;\n",
    ],
)
def test_an_answers_file_is_read_as_people_save_it(text):
    Path("answers.csv").write_bytes(text.encode())
    assert read_answers(Path("answers.csv"), WordSet.LIVE) == ["crane", "moist", "those"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cranx\nmoist", "line 1: CRANX"),
        ("word\n\ncrane\ncat", "line 4: A word has 5"),
        ("Date,Starting word,Target\n1 May,adieu,crane", "line 1: The answers could be under"),
        ("Starting word,Final answer\nadieu,cranx", "line 2: CRANX"),
        ("Date,Starting word\n1 May,adieu", "If the answers are under"),
        ("First word,Last word\nadieu,crane", "Head their column"),
        ("\n", "no words"),
    ],
)
def test_a_bad_answer_is_named_with_its_line(text, cause):
    Path("answers.txt").write_text(text)
    assert cause in tilewise("simulate", "--answers", "answers.txt").err


def test_simulate_compares_and_saves_a_chart():
    Path("answers.txt").write_text("crane moist those")
    options = [
        "--answers",
        "answers.txt",
        "--strategy",
        "letters,random",
        "--opener",
        "crane",
        "--opener",
        "moist",
    ]
    runs = tilewise_json("simulate", *options, "--chart", "chart.png")["runs"]
    assert [(run["strategy"], run["opener"], run["distribution"]["1"]) for run in runs] == [
        (strategy, opener, 1) for strategy in ("letters", "random") for opener in ("crane", "moist")
    ]
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")
    assert tilewise("simulate", *options).out.count("MOIST") == 2


def test_hint_with_a_strategy_and_the_list():
    hint = tilewise_json("hint", "arose .--.. intro ..+--", "--strategy", "positions", "--list", "letters")
    assert hint["suggestions"][0]["expected_guesses"] is None
    assert next(iter(hint["words"])) == "rotch"


def test_openers_and_traps():
    best = tilewise_json("openers", "--words", "original", "--by", "letters", "--vowel-bonus", 9, "--top", 1)
    assert sum(letter in "aeiou" for letter in best["singles"][0]["words"][0]) == 4
    assert "10.753 bits" in tilewise("openers", "soare", "clint", "dumpy", "--words", "original").out
    assert len(tilewise_json("traps", "--words", "original-all")["traps"]) == 164
    [trap] = tilewise_json("traps", "?IGHT", "--words", "original-all")["traps"]
    assert (trap["pattern"], trap["count"]) == (".ight", 15)


def test_the_reason_names_a_letter_that_is_barely_in_doubt():
    assert "AIGHT tests A" in tilewise("hint", "light bgggg", "--strategy", "letters").out


def test_output_in_an_encoding_without_squares():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "hint", "crane", "bybbg"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"173 possible" in printed


def test_a_long_list_on_one_line_is_read(tmp_path):
    (path := tmp_path / "answers.txt").write_text("crane " * 25_000)
    assert len(read_answers(path, WordSet.LIVE)) == 25_000


@pytest.mark.parametrize("option", ["--place-weight", "--vowel-bonus"])
def test_a_huge_weight_is_refused(option):
    assert "Weights are numbers from 0 to" in tilewise("openers", option, "1e308").err


def test_the_version_is_the_changelogs_latest():
    latest = re.findall(r"^## (.+)", (Path(__file__).parents[2] / "CHANGELOG.md").read_text(), re.M)[0]
    assert tilewise("--version").out == f"Tilewise {latest}\n"
