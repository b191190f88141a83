"""Spreadsheets as groups keep them."""

import csv
import io
import random
from datetime import UTC, datetime

import pytest

from bot.dates.puzzles import date_of
from bot.errors import Refusal
from bot.history.files.sheets import read_sheet
from bot.history.rules import Setting
from bot.titles import TITLES, WORDLE

SETTING = Setting(TITLES, {}, UTC, datetime(2026, 12, 25, 12, tzinfo=UTC))
SPELLINGS = (
    "%Y-%m-%d",
    "%d/%m/%Y",
    "%m/%d/%y",
    "%d.%m.%Y",
    "%d-%b-%y",
    "%A, %B %d, %Y",
    "%Y%m%d",
    "%m/%d/%Y %I:%M %p",
    "%Y-%m-%dT%H:%M:%SZ",
)


def results(text, setting=SETTING):
    return [found.result for found in read_sheet(text, setting).results]


def scores(text):
    found = read_sheet(text, SETTING).results
    return {(each.sender.name, each.result.puzzle): each.result.score for each in found}


@pytest.mark.parametrize("seed", range(60))
def test_a_history_reads_the_same_however_it_is_written(seed):
    chance = random.Random(seed)
    names = ["Ada", "Zoë, Jr.", "Max"]
    first = chance.randrange(200, 1900)
    days = range(first, first + 20)
    history = {
        (name, day): chance.choice([None, 1, 2, 3, 4, 5, 6])
        for name in names
        for day in days
        if chance.random() < 0.8
    }
    spelling = chance.choice(SPELLINGS)
    case = chance.choice([str.upper, str.lower, str.title])

    def cell(name, day):
        if (name, day) not in history:
            return chance.choice(["", " ", "-"])
        score = history[name, day]
        return chance.choice([score, f"{score}/6", f"{score}.0"] if score else ["X", "x", "X/6", 7])

    if seed % 2:
        rows = [[case("date"), *names, case("average")]]
        rows += [[f"{date_of(day):{spelling}}", *(cell(name, day) for name in names), 3.5] for day in days]
        rows += [[], ["Total", 70, 71, 72]]
    else:
        rows = [[case("player"), case("date"), case("score")]]
        rows += [[name, f"{date_of(day):{spelling}}", cell(name, day)] for name in names for day in days]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=chance.choice(",;\t|"), lineterminator=chance.choice(["\n", "\r\n"]))
    writer.writerows(chance.choice([[], [["Wordle", "", ""], []], [["Our scores, by date"]]]) + rows)
    assert scores(file.getvalue()) == history


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ('Name,Wordle #,Score\nAda,"1,400",4', 1400),
        ("Day,Ada\n1400,4", 1400),
        ("Game #,Word,Ada\n#1400,CRANE,4", 1400),
        (",Ada\n2025-04-19,4", 1400),
        ("Name,Date,Puzzle,Score\nAda,2025-04-19,n/a,4\nADA.,-,1400,4", 1400),
        ("Date,Ada\n45766,4", 1400),
        ("Date,Ada\n04.05.2025,4", 1415),
        ("Name,Date,Wordle,Strands\nAda,2025-04-19,4,", 1400),
    ],
)
def test_a_day_is_found_by_its_date_or_number(text, puzzle):
    assert scores(text) == {("Ada", puzzle): 4}


@pytest.mark.parametrize(("numbered", "puzzle"), [("03/02/2025,1325", 1326), ("03/02/2025,1352", 1383)])
def test_puzzle_numbers_settle_the_order_of_dates(numbered, puzzle):
    assert scores(f"Date,Puzzle,Ada\n{numbered},3\n04/02/2025,,4")["Ada", puzzle] == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Ada\n03/02/2025,4", "Line 2: `03/02/2025` could have its day or its month first"),
        ("Date,Ada\n13/02/2025,4\n14/02/2025,4\n02/15/2025,4", "Line 4: I can't read `02/15/2025`"),
        ("Date,Ada\n5 Jan,4", "Line 2: I can't read `5 Jan` as a date with its year"),
        ("Ours\n\nDate,Ada\n2025-02-03,9", "Line 4: `9` isn't a score"),
        ("Name,Date,Score\nAda,2025-02-03,4-Jun", "Line 2: I can't read `4-Jun` as a score"),
        ("Name,Date,Score\n,2025-02-03,4", "Line 2: This score has no name"),
        ("Name,Date,Score\nAda,,4", "Line 2: The score `4` has no date"),
        ("Name,Puzzle,Score\nAda,9000,4", "in the future"),
        ("Name,Puzzle,Score\nAda,900,4\nada,900,5", "Lines 2 and 3 give one person two scores"),
        ("Name,Puzzle,Score,Grid\nAda,900,2,ggggg", "Line 2: The grid doesn't fit"),
        ("Name,Puzzle,Score,Late\nAda,900,2,maybe", "Line 2: I can't read `maybe` as a yes or a no"),
        ("Dear all,\nsee you on Friday", "I found no chat or table of scores"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal) as refusal:
        read_sheet(text, SETTING)
    assert cause in str(refusal.value)


def test_each_game_is_scored_in_its_own_way_and_an_untracked_one_is_left_out():
    text = "Name,Game,Date,Score\nAda,connections,2025-04-19,4\nAda,Queens,2025-04-19,1:12\nAda,,2025-04-19,7"
    assert [(each.title, each.score, each.won) for each in results(text)] == [
        ("connections", 4, False),
        ("queens", 72, True),
        ("wordle", None, False),
    ]
    assert [each.title for each in results(text, Setting([WORDLE], {}, UTC, SETTING.now))] == ["wordle"]


def test_a_row_is_in_time_unless_it_is_marked_late():
    assert [each.late for each in results("Name,Puzzle,Score,Late\nAda,9,4,\nAda,8,4,TRUE")] == [False, True]


@pytest.mark.parametrize(
    "marks",
    [
        "Sí No VERDADERO FALSO",
        "Sim Não VERDADEIRO FALSO",
        "Ja Nein WAHR FALSCH",
        "Oui Non VRAI FAUX",
        "Ja Nee WAAR ONWAAR",
        "Sì No VERO FALSO",
        "si nao",
    ],
)
def test_yes_and_no_are_read_in_each_language(marks):
    rows = [f"Ada,{900 + place},4,{mark}" for place, mark in enumerate(marks.split())]
    found = results("\n".join(["Name,Puzzle,Score,Late", *rows]))
    late = {each.puzzle: each.late for each in found}
    assert late == {900 + place: place % 2 == 0 for place in range(len(rows))}


def test_a_phone_number_is_one_sender_with_no_name():
    export = read_sheet("Name,Puzzle,Score\n+44 7700 900123,900,4\n'+447700900123,901,3", SETTING)
    assert [sender.name for sender in {found.sender for found in export.results}] == [None]
    assert "7700" not in repr(export)


@pytest.mark.parametrize("grid", ["bybbb ggggg", '"⬜🟦⬜⬜⬜\n🟧🟧🟧🟧🟧"'])
def test_a_grid_is_kept_as_a_pastes_is(grid):
    assert results(f"Name,Puzzle,Score,Grid\nAda,900,2,{grid}")[0].rows == ("bybbb", "ggggg")


@pytest.mark.parametrize("header", ["Nome;Data;Placar", "Giocatore;Data;Punteggio", "Jugador;Fecha;Intentos"])
def test_headings_in_a_language_that_the_bot_speaks(header):
    assert results(f"{header}\nAda;2026-12-20;4") == results("Name;Date;Score\nAda;2026-12-20;4") != []
