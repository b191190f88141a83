"""Typed rows go on the working board, and never cost it one."""

import re

import pytest

QUORDLE = "crane ggggg bybbb bbbbg bbbbb"


def turns(world):
    return world.sql("SELECT turns FROM boards")[0][0].split("/")


async def test_a_row_is_added_or_mended_and_a_tap_makes_it_a_new_game(world, ada):
    await ada.slash("hint", guesses="slate gybbb")
    panel = await ada.slash("hint", guesses="swirl gbbbg")
    assert "Undo" not in panel.labels
    panel = await ada.slash("hint", guesses="slate gbbbb")
    assert turns(world) == ["slate gbbbb swirl gbbbg"]
    panel = await ada.press(panel, "That was a new game")
    assert re.findall("`([A-Z]{5})`", panel.text) == ["SLATE"]
    await ada.press(panel, "Undo")
    assert turns(world) == ["slate gbbbb swirl gbbbg"]


@pytest.mark.parametrize("options", [{}, {"boards": 4}])
async def test_a_row_for_the_unsolved_boards_is_added_and_mended(world, ada, options):
    await ada.slash("hint", guesses=QUORDLE, boards=4, level="nudge")
    await ada.slash("hint", guesses="moist gbbbb bybyy bbbbb", level="nudge", **options)
    await ada.slash("hint", guesses="crane ggggg bybbb bbbbg bbybb", level="nudge", **options)
    assert turns(world) == [
        "crane ggggg moist bbbbb",
        "crane bybbb moist gbbbb",
        "crane bbbbg moist bybyy",
        "crane bbybb moist bbbbb",
    ]


async def test_a_new_row_isnt_done_until_each_board_has_been_shown(ada):
    editor = await ada.fill(
        await ada.slash("hint", guesses=QUORDLE, boards=4, level="nudge"), "Add guess", "moist"
    )
    for board in (2, 3):
        assert f"on board {board}" in editor
        assert "Done" not in editor.labels
        editor = await ada.press(editor, "Next board")
    assert "Done" in editor.labels


async def test_a_board_from_an_earlier_day_comes_back_too(world, ada):
    await ada.slash("hint", guesses="crane bybbg")
    await world.wait(days=1)
    await ada.press(await ada.slash("hint", guesses="slate bbbbb"), "Undo")
    assert turns(world) == ["crane bybbg"]


@pytest.mark.parametrize("typed", ["trial.", "Trial. bbbbb", "trial gray/gray/gray/gray/gray"])
async def test_a_phones_full_stop_and_slashes_are_read(world, ada, typed):
    await ada.fill(await ada.slash("hint"), "Add guess", typed)
    assert turns(world) == ["trial bbbbb"]


async def test_a_cut_off_strands_on_one_line_is_called_unfinished(ada):
    reply = await ada.slash("submit", text="Strands #1020 “Over the top” 🔵🔵💡")
    assert "That Strands share is unfinished" in reply
