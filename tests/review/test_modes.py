"""A screenshot doesn't show hard mode, so it takes its player's usual mode until a share says."""

import pytest

from tests.drawings import screenshot
from tests.review.test_words import ANSWER, board, paste
from tests.world import TODAY

HARD_WORDS = ("arose", "groin", "forum", ANSWER)


def share(hard, puzzle=TODAY, words=HARD_WORDS):
    return paste(words, header=f"Wordle {puzzle:,}").replace("/6", "/6*" if hard else "/6")


async def review_of_screenshot(person, words=HARD_WORDS):
    return await person.slash("review", screenshot=("board.png", screenshot(board(words))))


async def usually(person, hard):
    for days_ago, was_hard in enumerate([not hard, hard, hard], 1):
        await person.say(share(was_hard, TODAY - days_ago, (ANSWER,)))


@pytest.mark.parametrize("usual", [False, True])
@pytest.mark.parametrize("shared", [False, True])
async def test_a_screenshot_has_the_usual_mode_until_the_share_corrects_it(world, ada, usual, shared):
    async def modes():
        await world.bot.services.backlog.work_for(ada.id, 10)
        stored = "SELECT hard, lapses ->> 'hard' FROM results JOIN words USING (player, title, puzzle)"
        return {*world.sql(stored)[0], "4/6\\*" in await ada.slash("review")}

    await usually(ada, usual)
    card = await review_of_screenshot(ada)
    assert ("4/6\\*" in card) == usual
    await ada.press(await ada.press(card, "Record it…"), "Today's, 2,015")
    assert await modes() == {usual}
    await world.wait(minutes=1)
    await ada.say(share(shared))
    assert await modes() == {shared}


async def test_a_screenshot_that_breaks_the_rule_is_in_normal_mode(ada):
    await usually(ada, hard=True)
    assert "**3/6**" in await review_of_screenshot(ada, ("arose", "unlit", ANSWER))
