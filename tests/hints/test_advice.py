"""Advice that is fit for people."""

import re

import pytest

import solver
from bot.solving.rules.advice import advise
from bot.wordle.decency import masked
from bot.wordle.notation import read_turns
from solver import Position

OFFENSIVE = [word for word in solver.answers() if solver.is_offensive(word)]


def words_in(reply):
    return {word.lower() for word in re.findall(r"\b[A-Z]{5}\b", reply.text)}


@pytest.mark.parametrize("rows", ["tarse bybbb colin bbbyy", "tarse bbbbb could gbbbb"])
async def test_offensive_words_are_counted_and_never_shown(ada, rows):
    left = [each.word for each in solver.candidates(Position(read_turns(rows)))]
    assert set(left) & set(OFFENSIVE)
    panel = await ada.press(await ada.slash("hint", guesses=rows), "Suggest any word")
    assert f"{len(left)} possible" in panel
    for label in ("Details", "Show shortlist", "All words"):
        panel = await ada.press(panel, label)
        assert not words_in(panel) & set(OFFENSIVE)


async def test_an_offensive_word_that_must_be_shown_is_masked_and_never_posted(world, ada):
    word = OFFENSIVE[0]
    assert masked(word.upper()) in await ada.dm(f"{word} bbbbb")
    assert "won't show it" in await ada.challenge(word)
    assert "won't show it" in await ada.fill(await ada.slash("play", mode="together"), "Guess", word)
    assert not world.sql("SELECT * FROM guesses")
    assert not world.sql("SELECT * FROM challenges")
    assert "SLAVE" in await ada.dm("slave bbbbb")


async def test_familiar_words_are_the_default_and_the_switch_is_saved(world, ada):
    panel = await ada.slash("hint")
    assert all(map(solver.is_familiar, words_in(panel)))
    assert "TARSE" in await ada.press(panel, "Suggest any word")
    await world.restart()
    assert "TARSE" in await ada.slash("hint")
    assert "TARSE" in await ada.slash("solve", word="those")


async def test_the_count_leads_with_the_likely_words(ada):
    panel = await ada.slash("hint", guesses="crane bybbg")
    assert re.search(r"\*\*\d+ likely\*\*, \d+ possible", panel.text)
    assert "bits" not in panel


@pytest.mark.parametrize(
    "rows", ["crane bygbb award bbggg board bgggg", "raise gbyby ripen ggbgb rivet ggggb"]
)
def test_a_nudge_never_spells_the_answer(rows):
    assert advise(Position(read_turns(rows)), 0).nudge is None


async def test_each_new_row_starts_at_the_default_level(ada):
    await ada.press(await ada.slash("hint", level="nudge"), "Make nudge my default")
    panel = await ada.slash("hint", guesses="arose byybb", level="ranked")
    panel = await ada.fill(panel, "Add guess", "intro bbgyy")
    assert "Any nudge would give the word away" in panel  # of MOTOR, ROTOR and TUTOR
    assert "MOTOR" not in panel
    assert "A letter worth" in await ada.press(await ada.press(panel, "Show ranking"), "New board")


async def test_a_slip_that_leaves_only_rare_words_is_named(ada):
    panel = await ada.slash("hint", guesses="slate bgbyb flood ggbbb flunk gggbb")
    assert "Only rare words fit. Row 1 (SLATE) is probably wrong at tile 4" in panel


async def test_a_lost_game_gets_no_guess(ada):
    panel = await ada.slash("hint", guesses=" ".join(f"{letter}ight bgggg" for letter in "nmflrs"))
    assert "That game is over" in panel
    assert "TIGHT" not in panel
    assert "Add guess" not in panel.labels


async def test_a_contradiction_loses_no_row(ada):
    for row in ("crane bybby", "moist bybbb"):
        await ada.dm(row)
    assert "No word fits" in await ada.dm("hover bgbgg")
    echo = await ada.dm("moist bgbbb")
    assert {"crane", "moist", "hover"} <= words_in(echo)
    assert "No word fits" not in echo
    assert "Correct" in (await ada.slash("hint", guesses="crane ggggb slate ggggb")).labels


async def test_a_word_played_twice_counts_twice(ada):
    panel = await ada.slash("hint", guesses="crane bbbbb crane bbbbb")
    assert "3 turns to go" in await ada.fill(panel, "Add guess", "moist bgbbb")


async def test_a_board_in_use_at_midnight_carries_on(world, ada):
    await world.wait(hours=11, minutes=28)
    panel = await ada.slash("hint", guesses="crane bybby")
    await world.wait(minutes=3)
    assert "`CRANE`" in await ada.fill(panel, "Add guess", "moist")


async def test_traps_are_by_likely_answers(ada):
    leaders = re.findall(r"[A-Z_]{5}", (await ada.slash("traps")).text)
    assert {"_OUND", "_IGHT"} <= set(leaders)
    assert "CO_ED" not in leaders
    assert "AIGHT" not in await ada.slash("traps", pattern="_ight")


def test_openers_rank_by_the_bits_shown():
    words = sorted(
        ["crate", "salet", "trace", "slate", "adieu"], key=lambda word: -solver.rate_opening([word]).bits
    )
    places = [solver.opening_rank([word])[0] for word in words]
    assert places == sorted(set(places))
