"""Reminders and `/today` ask only for a game that is left to play."""

import pytest

from tests.world import TODAY, share


@pytest.mark.parametrize(
    ("before", "today", "named"),
    [
        ([], ["nyt-mini"], "Wordle"),
        (["wordle", "nyt-mini"], ["nyt-mini"], "Wordle"),
        (["wordle", "nyt-mini"], ["wordle"], None),
        (["connections"], ["connections"], None),
        (["connections"], [], "Connections"),
    ],
)
async def test_a_reminder_is_about_one_game(world, ada, before, today, named):
    for day, slugs in ((TODAY - 1, before), (TODAY, today)):
        for slug in slugs:
            world.store(ada, {day: 3}, slug)
    await ada.slash("me remind", hour=13)
    await world.wait(hours=1, minutes=30)
    await world.tick()
    sent = [message.content for message in ada.actor.user.dm_channel.history()]
    assert sent == ([f"I have no result from you for today's {named}. There is still time!"] if named else [])


async def test_a_removed_result_is_not_left_to_play(world, ada):
    await ada.say(share())
    question = await ada.press(await ada.slash("history"), "Remove one…")
    assert "Removed" in await ada.press(question, "Remove 2,015")
    assert "Left for you" not in await ada.slash("today")
