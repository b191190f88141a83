"""`/hint` in other word sets and on several boards, as a member uses it."""

import json
import random

import pytest

import solver
from solver import WordSet
from tests.drawings import screenshot

DORDLE = "crane bbbbg bybbb"  # THOSE and MOTOR


async def test_a_spanish_row_is_read_with_its_accents(ada):
    hint = await ada.slash("hint", guesses="Señor bgbbb razón bybbb", variant="es")
    assert "Hint · Spanish" in hint
    assert "`SEÑOR`" in hint
    assert "`RAZON`" in hint
    assert "4 turns to go" in hint


@pytest.mark.parametrize(
    ("typed", "variant", "length"),
    [
        ("lane bybg", None, 4),
        ("planet bybbbb", None, 6),
        ("plaster bbybbbb", "live", 7),
        ("relation bybbbbbb", "en6", 8),
    ],
)
async def test_the_length_follows_from_the_words(ada, typed, variant, length):
    options = {"variant": variant} if variant else {}
    assert f"English, {length} letters" in await ada.slash("hint", guesses=typed, **options)


async def test_a_language_has_only_five_letters(ada):
    assert "A word has 5 letters" in await ada.slash("hint", guesses="planta bybbbb", variant="es")


async def test_an_unlisted_guess_is_a_row_like_any_other(ada):
    hint = await ada.slash("hint", guesses="aeiou ybbbb", variant="it")
    assert "counted anyway: AEIOU" in hint
    assert "Next best" in hint


async def test_a_board_that_nothing_fits_may_be_of_an_unlisted_word(ada):
    hint = await ada.slash("hint", guesses="zzzzq ggggb", variant="it")
    assert "the game's word isn't in my list" in hint


async def test_a_row_of_eight_letters_is_added_and_corrected(world, ada):
    editor = await ada.fill(await ada.slash("hint", variant="en8"), "Add guess", "relation")
    editor = await ada.press(await ada.press(editor, "⬛N"), "🟨N")
    await world.restart()
    hint = await ada.press(editor, "Done")
    assert "⬛⬛⬛⬛⬛⬛⬛🟩 `RELATION`" in hint
    respelled = await ada.fill(await ada.press(hint, "Correct"), "Change word", "mountain")
    assert "⬛⬛⬛⬛⬛⬛⬛🟩 `MOUNTAIN`" in respelled
    assert "Best openers · English, 8 letters" in await ada.press(respelled, "Remove row")


async def test_several_boards_take_a_row_board_by_board(ada):
    hint = await ada.slash("hint", guesses=DORDLE, boards=2)
    assert "**2 boards left** · 6 turns to go" in hint
    editor = await ada.fill(hint, "Add guess", "those")
    assert "THOSE on board 1" in editor
    for letter in "THOS":
        editor = await ada.press(await ada.press(editor, f"⬛{letter}"), f"🟨{letter}")
    editor = await ada.press(editor, "Next board")
    editor = await ada.press(await ada.press(editor, "⬛T"), "⬛O")
    hint = await ada.press(editor, "Done")
    assert "`1` solved: THOSE" in hint
    assert "`2` 🟨⬛🟨⬛⬛" in hint
    assert "**Solved!**" in await ada.fill(hint, "Add guess", "motor ggggg")


async def test_a_board_that_was_solved_by_a_slip_can_be_corrected(ada):
    hint = await ada.slash("hint", guesses="crane ggggg bybbb motor bbbby", boards=2)
    editor = await ada.press(await ada.press(hint, "Correct"), "Board 1")
    assert "CRANE on board 1" in editor
    assert "2 boards left" in await ada.press(await ada.press(editor, "🟩N"), "Done")


async def test_correct_opens_on_the_board_that_nothing_fits(ada):
    hint = await ada.slash("hint", guesses="crane bbbbg bybbb crone bbgbg ggggb", boards=2)
    assert "**Board 2**: No word fits" in hint
    assert "on board 2" in await ada.press(hint, "Correct")


async def test_each_board_has_its_list_of_words(ada):
    hint = await ada.slash("hint", guesses="crane bbbbg ggggb", boards=2)
    words = await ada.press(hint, "All words for board 2")
    assert "on board 2" in words
    assert "CRANK" in words


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"guesses": DORDLE}, "set `boards:` to 2"),
        ({"guesses": DORDLE, "boards": 4}, "needs its colours on 4 boards"),
        ({"guesses": DORDLE, "boards": 2, "hard": True}, "no hard mode"),
        ({"screenshot": ("board.png", b""), "variant": "es"}, "five English letters on one board only"),
    ],
)
async def test_a_refused_request_is_told_why_and_changes_nothing(world, ada, options, cause):
    assert cause in await ada.slash("hint", **options)
    assert world.sql("SELECT * FROM boards") == []


async def test_a_classic_strategy_says_that_it_isnt_used(ada):
    hint = await ada.slash("hint", guesses="salto bybbg", variant="es", strategy="entropy")
    assert "Other strategies are for five English letters" in hint


async def test_the_studies_say_that_they_are_for_classic_wordle(ada):
    assert "five English letters" in await ada.slash("coach")
    assert "five English letters" in await ada.slash("openers")
    assert "five-letter English words" in await ada.slash("traps")


async def test_a_new_board_keeps_the_variant_until_it_is_switched(ada):
    fresh = await ada.press(await ada.slash("hint", guesses="salto bybbg", variant="es"), "New board")
    assert "Best openers · Spanish" in fresh
    assert "Spanish" not in await ada.press(fresh, "Switch to classic Wordle")


async def test_another_variant_offers_the_board_that_made_way(ada):
    await ada.slash("hint", guesses="crane bybbg")
    assert "`CRANE`" in await ada.press(await ada.slash("hint", boards=4), "Undo")


async def test_rows_in_a_dm_go_on_with_the_language_in_hand(ada):
    await ada.slash("hint", guesses="salto bybbb", variant="es")
    echo = await ada.dm("reñir bgbbb")
    assert "`SALTO`" in echo
    assert "This board is in Spanish" in echo


async def test_a_screenshot_starts_a_classic_board(ada):
    await ada.slash("hint", guesses=DORDLE, boards=2)
    echo = await ada.dm("", attachments=[("board.png", screenshot("crane bybbg"))])
    assert "Undo" in echo.labels
    assert "boards" not in await ada.slash("hint")


async def test_a_variant_finds_the_open_game_that_has_it(ada):
    await ada.play("salto", mode="practice", variant="es", boards=2)
    await ada.slash("hint", guesses="crane bybbg")
    assert "your game (practice, Spanish, 2 boards)" in await ada.slash("hint", variant="es")


async def test_a_marked_result_shows_as_assisted_unless_its_grid_is_another_games(world, ada, ben):
    for person, first_row in [(ada, "🟦⬜⬜⬜🟧"), (ben, "🟧⬜⬜⬜⬜")]:
        hint = await person.slash("hint", guesses="serão ybbbg", variant="pt")
        assert "result from Termo, it shows as assisted" in hint
        await world.wait(minutes=1)
        await person.say(f"joguei term.ooo #1818 2/6\n\n{first_row}\n🟧🟧🟧🟧🟧")
    table = await ada.slash("leaderboard", record="termo", when="today")
    assert "Ada · **2/6** · assisted" in table
    assert table.text.count("assisted") == 1


async def test_a_variants_board_and_help_are_exported_and_erased(world, ada):
    await ada.slash("hint", guesses="señor bgbbb", variant="es")
    files = {each.filename: each for each in (await ada.slash("me export")).message.attachments}
    stored = json.loads(await files["tilewise.json"].read())["stored"]
    assert [(row["words"], row["turns"]) for row in stored["boards"]] == [("es", "señor bgbbb")]
    assert [row["title"] for row in stored["hinted"]] == ["wordle-es"]
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert world.sql("SELECT * FROM boards") == []
    assert world.sql("SELECT * FROM hinted") == []


@pytest.mark.slow
@pytest.mark.parametrize("boards", [1, 2, 8])
async def test_any_run_of_presses_gets_a_screen(world, ada, boards):
    """Colours set at random are mostly impossible, and an old screen may be pressed too."""
    dice = random.Random(boards)
    words = dice.choice([WordSet.DE, WordSet.EN4, WordSet.EN7])
    screens = [await ada.slash("hint", variant=words.value, boards=boards, level="nudge")]
    for _ in range(40):
        await world.wait(seconds=5)
        screen = dice.choice(screens[-2:])
        label = dice.choice(screen.labels or [None])
        if label is None or dice.random() < 0.15:
            screens.append(await ada.slash("hint", level="nudge"))
        elif label in ("Add guess", "Change word"):
            screens.append(await ada.fill(screen, label, dice.choice(solver.daily_words(words))))
        elif screen.labels.count(label) == 1:
            screens.append(await ada.press(screen, label))
        assert "went wrong" not in screens[-1]


async def test_rows_without_a_variant_are_in_the_language_that_lists_their_words(world, ada, ben):
    await ada.slash("hint", guesses="razón bbbyb", variant="es")
    assert "`RAZON`" in await ada.slash("hint", guesses="luces bbbbb")
    await world.admin().slash("setup language", language="es")
    assert "Spanish" in await ben.slash("hint", guesses="señor bgbbb")
    assert "Spanish" not in await ben.slash("hint", guesses="which bgbbb")
    assert "Spanish" in await ben.slash("review", words="razón señor mundo")
    assert "Spanish" not in await ben.slash("review", words="crane those")


async def test_colours_for_three_boards_are_no_second_row(ada):
    assert "colours for 3 boards" in await ada.slash("hint", guesses="crane bbbbg bybbb bbbbb")


@pytest.mark.parametrize("boards", [1, 2, 8])
async def test_the_form_for_the_longest_words_is_within_discords_limits(ada, boards):
    panel = await ada.slash("hint", variant="en8", boards=boards)
    form = await ada.actor.click(panel.message, label="Add guess")
    notes = [each["description"] for each in form.modal["components"] if each.get("description")]
    assert 0 < max(map(len, notes)) <= 100
