"""Law 15 for the working board. Each seed makes a story, told through the real cogs."""

import random

import pytest

from bot.wordle.judge import turns_of, until_solved
from tests.drawings import screenshot
from tests.typed import write_boards

WORDS = ["crane", "moist", "pudgy", "whelk", "banjo"]
ANSWERS = ["those", "motor"]


def rows(dice, boards=1):
    guesses = dice.sample(WORDS, dice.randint(1, 2))
    answers = dice.sample(ANSWERS, boards)
    return write_boards(tuple(until_solved(turns_of(guesses, answer)) for answer in answers))


def upload(dice):
    return ("board.png", screenshot(rows(dice), screen="crop"))


async def _hint(person, **options):
    return await person.slash("hint", level="nudge", **options)


async def _editor(person):
    return await person.press(await _hint(person), "Correct")


async def _new_board(person, dice):
    return await person.press(await _hint(person), "New board")


async def _remove_row(person, dice):
    return await person.press(await _editor(person), "Remove row")


async def _change_word(person, dice):
    return await person.fill(await _editor(person), "Change word", dice.choice(["fjord", "glyph"]))


ACTS = [
    lambda person, dice: _hint(person, guesses=rows(dice), hard=dice.random() < 0.5),
    lambda person, dice: _hint(person, guesses=rows(dice, 2), boards=2),
    lambda person, dice: _hint(person, variant="es"),
    lambda person, dice: _hint(person, screenshot=upload(dice)),
    lambda person, dice: person.slash("submit", text=rows(dice)),
    lambda person, dice: person.dm(rows(dice)),
    lambda person, dice: person.dm("", attachments=[upload(dice)]),
    _new_board,
    _remove_row,
    _change_word,
]


async def undo(person, screen):
    return await (person if screen.private else person.in_dm()).press(screen, "Undo")


def stored(world):
    """The board's turns, hard mode and word set."""
    found = world.sql("SELECT turns, hard, words FROM boards")
    return tuple(found[0]) if found else ("", 0, "live")


def has_rows(state):
    return bool(state[0].strip("/"))


def keeps_rows(before, after):
    old, new = before[0].split("/"), after[0].split("/")
    return before[2] == after[2] and len(old) == len(new) and all(map(str.startswith, new, old))


@pytest.mark.parametrize("seed", range(2))
async def test_law_15_undo_gives_the_board_before_and_nothing_erased(world, ada, seed):
    dice = random.Random(seed)
    offers = []
    await _hint(ada, guesses=rows(dice), hard=seed % 2 == 0)
    for act in dice.sample(ACTS, len(ACTS)):
        await world.wait(minutes=1)
        if not has_rows(stored(world)):
            await ada.dm(rows(dice))
        before = stored(world)
        screen = await act(ada, dice)
        if keeps_rows(before, stored(world)):
            continue
        assert "Undo" in screen.labels, (before, stored(world))
        offers.append((screen, before))
        if dice.random() < 0.4:
            await undo(ada, offers.pop()[0])
            assert stored(world) == before

    await world.restart()
    *earlier, (last, _) = offers
    assert earlier
    for screen, before in dice.sample(earlier, min(2, len(earlier))):
        await undo(ada, screen)
        assert stored(world) == before

    await ada.press(await ada.slash("me erase"), "Erase everything")
    await ada.dm("fuzzy bbbbb")
    await _new_board(ada, dice)
    assert "no longer have" in await undo(ada, last)
    assert not has_rows(stored(world))
