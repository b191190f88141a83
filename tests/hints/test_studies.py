import re
from dataclasses import replace

import pytest

import solver
from solver import Position, Turn

CRANE = Position((Turn("crane", "bybbg"),))


@pytest.mark.slow
@pytest.mark.parametrize("strategy", solver.strategies())
async def test_hint_and_solve_take_a_strategy(ada, strategy):
    panel = await ada.slash("hint", guesses="crane bybbg", strategy=strategy)
    assert (
        f"**{solver.rank(replace(CRANE, familiar=True), strategy=strategy).suggestions[0].word.upper()}**"
        in panel
    )
    panel = await ada.press(panel, "Turn hard mode on")
    assert (strategy in panel) == (strategy != "optimal")
    game = await ada.slash("solve", word="those", strategy=strategy, hard=True)
    played = solver.play("those", strategy=strategy, hard=True, familiar=True)[:6]
    assert re.findall("`([A-Z]{5})`", game.text) == [turn.guess.upper() for turn in played]


async def test_the_words_left_can_be_sorted(ada):
    page = await ada.press(await ada.slash("hint", guesses="crane bybbg"), "All words")
    for label, strategy in [("By letter score", "letters"), ("By position score", "positions")]:
        [first] = solver.rank(CRANE, 1, strategy=strategy).suggestions
        assert f"```\n{first.word.upper()} {first.score:.3f}" in await ada.press(page, label)


async def test_the_best_openings(ada):
    best = await ada.slash("openers", word_set="original")
    assert best.private
    assert "`SOARE` 5.886 bits" in best
    assert "`PARSE COUNT DIMLY` 10.774 bits" in best
    assert "heat map" in best.alt
    assert "1: S C B" in best.alt
    assert "by letter score" in await ada.press(best, "By letter score")
    posted = await ada.press(best, "Post")
    assert not posted.private
    assert posted.text == f"{best.text}\n-# Posted by Ada"
    assert posted.labels == ["Open Tilewise"]
    assert "already posted" in await ada.press(best, "Post")


async def test_a_players_own_opening(ada):
    rated = await ada.slash("openers", words="Soare, clint", word_set="original")
    assert "9.633 bits" in rated
    assert "**4.37** words on average, and 25 at worst" in rated
    assert "Covers 10 letters" in rated
    assert "ranks **1** of" in rated
    assert "`SOARE CLINT " in rated
    assert "SOARE gets 127 of the 243" in rated.alt
    assert "one to three words" in await ada.slash("openers", words="soare clint dumpy fight")
    assert "AEIOU isn't" in await ada.slash("openers", words="aeiou")


async def test_traps(ada):
    listed = await ada.slash("traps", word_set="original-all")
    assert listed.private
    assert "164 traps" in listed
    assert "_IGHT 15" in listed
    assert "Page 2" in await ada.press(listed, "Next")
    answers = [await ada.slash("traps", pattern=pattern) for pattern in (".ight", "_IGHT", "?ight")]
    assert len({answer.text for answer in answers}) == 1
    assert "splits them best" in answers[0]
    assert not (await ada.press(answers[0], "Post")).private
    assert "four letters and one blank" in await ada.slash("traps", pattern="..ght")
    assert "No word fits `_QQQQ`" in await ada.slash("traps", pattern="_qqqq")
