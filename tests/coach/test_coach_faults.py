"""Hints, openers and traps that once misled."""

import re

import pytest

import solver
from bot.hints.render.hints import advice_text
from bot.members.rules import Level, Palette
from bot.solving.rules.advice import advise
from bot.wordle.notation import read_turns
from solver import Position
from tests.review.test_words import ANSWER, LOST, WORDS, paste


@pytest.mark.parametrize(
    ("rows", "help_given"),
    [
        ("stare gbbbb synod gbbyb scowl gggbb", "would give the word away"),
        ("raise gbyby ripen ggbgb rivet ggggb", "would give the word away"),
        ("crane bbgbg slate gbggg", "would give the word away"),
        ("slate bbybg above ybbgg waive bgggg", "would give the word away"),
        ("light bgggg", "One of these is worth trying"),
        ("least yyyyy", r"Try the \*\*[A-Z]\*\* in position 1"),
    ],
)
def test_a_nudge_that_names_no_letter_still_helps(rows, help_given):
    advice = advise(Position(read_turns(rows)), 0)
    assert advice.nudge is None
    assert re.search(help_given, advice_text(advice, Level.NUDGE, Palette.STANDARD))


async def test_the_bot_plays_a_word_that_a_person_picked_with_fitting_odds(ada):
    game = await ada.slash("solve", word="cakes")
    assert "a person picked" in game
    assert "almost surely" not in game.text.split("`CAKES`")[0]
    assert not re.search(r"\d words? left", game.text)


async def test_all_words_has_the_odds_of_todays_grids(world, ada):
    for number, words in enumerate([WORDS, LOST, ("stare", "tutor", "rotor", ANSWER)]):
        await world.join(f"p{number}").say(paste(words))
    panel = await ada.press(await ada.slash("hint", guesses="arose byybb"), "Use today's grids")
    assert "almost surely" not in panel
    shortlist = await ada.press(panel, "Show shortlist")
    word, odds = re.search(r"Likeliest: (\w+)\s(\S+)", shortlist.text).groups()
    assert re.search(rf"{word} +{odds}", (await ada.press(shortlist, "All words")).text)


async def test_a_typed_row_is_added_to_the_last_board(ada):
    assert "That was a new game" not in (await ada.slash("hint", guesses="slate gybbb")).labels
    panel = await ada.slash("hint", guesses="swirl gbbbg")
    assert re.findall("`([A-Z]{5})`", panel.text) == ["SLATE", "SWIRL"]


async def test_correct_opens_the_row_that_is_in_doubt(ada):
    panel = await ada.slash("hint", guesses="slate bgbyb flood ggbbb flunk gggbb")
    assert "Row 1 (SLATE) is probably wrong" in panel
    assert "T were grey" in panel
    assert "Set the colours of SLATE" in await ada.press(panel, "Correct")


async def test_a_tile_changes_in_one_row_of_a_word_played_twice(ada):
    editor = await ada.press(await ada.slash("hint", guesses="crane bbbbb crane bbbbb"), "Correct")
    editor = await ada.press(await ada.press(editor, "Row 1: CRANE"), "⬛C")
    assert "🟨⬛⬛⬛⬛ `CRANE` ◀\n⬛⬛⬛⬛⬛ `CRANE`\n" in editor


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("crane grey yellow grey grey green", "crane bybbg"),
        ("green gray, gray, green, gray, gray black grey grey grey grey grey", "green bbgbb black bbbbb"),
        ("crane b,y,b,b,g", "crane bybbg"),
        ("crane b, y, b, b, g and moist bgbbb", "crane bybbg moist bgbbb"),
    ],
)
def test_colours_as_people_say_them(typed, meant):
    assert read_turns(typed) == read_turns(meant)


async def test_no_row_follows_a_solved_one(ada):
    assert "MOIST can't follow it" in await ada.slash("hint", guesses="crane ggggg moist bbbbb")


@pytest.mark.parametrize(("pattern", "word"), [("_izzy", "TIZZY"), ("_rift", "GRIFT")])
async def test_a_trap_lists_what_a_hint_calls_likely(ada, pattern, word):
    assert word in await ada.slash("traps", pattern=pattern)


async def test_a_trap_counts_its_rare_words_and_shows_them_on_a_tap(ada):
    trap = await ada.slash("traps", pattern="_aked")
    assert re.search(r"And \d+ rare words", trap.text)
    assert "WAKED" in await ada.press(trap, "Show rare words")


async def test_openers_agree_with_the_hint_for_a_new_board(ada):
    best = await ada.slash("openers")
    listed = re.findall("`([A-Z]{5})`", best.text)
    assert f"**{listed[0]}**" in await ada.slash("hint")
    assert all(solver.is_familiar(word.lower()) for word in listed)
    assert "bits" not in best
    assert "S" not in best.alt.split("5:")[1]
    rated = await ada.slash("openers", words="adieu")
    assert f"more than my pick, {listed[0]}" in rated
    assert "Details" in rated.labels


async def test_an_obscene_opener_is_refused(ada):
    word = next(filter(solver.is_offensive, solver.answers()))
    assert "won't show it" in await ada.slash("openers", words=f"crane {word}")
