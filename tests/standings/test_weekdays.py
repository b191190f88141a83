"""A server can count only weekdays. TODAY is a Friday."""

import random

from bot.dates.counted import CountedDays
from bot.dates.puzzles import date_of
from bot.results.rules.results import Result, summarise
from tests.world import TODAY, share


async def switch(world, label):
    admin = world.admin(label)
    return await admin.press(await admin.slash("setup show"), label)


def test_a_streak_is_the_counted_days_won_in_a_row():
    dice = random.Random(5)
    for _ in range(200):
        on, off = sorted(dice.sample(range(100, 140), 2))
        won = {day for day in range(100, 140) if dice.random() < 0.85}
        current = best = 0
        for day in range(100, 140):
            if not (on <= day < off and date_of(day).weekday() >= 5):
                current = current + 1 if day in won else 0
                best = max(best, current)
        days = CountedDays(((on, True), (off, False)))
        streak = summarise([Result(day, 4) for day in sorted(won)], due=140, days=days).won
        assert (streak.current, streak.best) == (current, best)


async def test_a_weekend_paste_is_kept_and_explained(world, ada):
    assert "Monday to Friday" in await switch(world, "Count weekdays only")
    await world.wait(days=1)
    assert "This day doesn't count here" in await ada.slash("today")
    paste = await ada.say(share(TODAY + 1))
    assert world.reactions(paste) == ["📜"]
    assert "Only weekdays count" in await ada.slash("today")
    assert "1 weekend result" in await ada.slash("stats")
    assert "every day" in await switch(world, "Count every day")
    assert "No results" in await ada.slash("leaderboard", when="today")
    await world.wait(days=1)
    assert world.reactions(await ada.say(share(TODAY + 2))) == ["✅"]
    assert world.reactions(paste) == ["📜"]


async def test_the_mending_card_says_that_a_weekend_result_does_not_count(world, ada):
    await switch(world, "Count weekdays only")
    await ada.say(share(TODAY))
    await world.wait(days=1)
    await ada.say(share(TODAY + 1))
    admin = world.admin()
    assert "This day doesn't count here" in await admin.slash("setup mend", member=ada.actor)
    assert "doesn't count" not in await admin.slash("setup mend", member=ada.actor, when="yesterday")


async def test_an_office_loses_nothing_by_its_weekends(world, ada, ben):
    await switch(world, "Count weekdays only")
    await world.admin().slash("setup recap")
    days = range(TODAY + 3, TODAY + 12)
    world.store(ada, {day: 3 for day in days if date_of(day).weekday() < 5})
    world.store(ben, dict.fromkeys(days, 4))
    await world.wait(days=12)
    await world.tick()
    table = await ada.slash("leaderboard", when="28 Dec to 5 Jan")
    assert "**24 points**" in table  # seven days count, so one is dropped
    assert "**18 points**" in table
    assert (await ada.slash("leaderboard", when="28 Dec to 5 Jan", by="streak")).text.count("**7 days**") == 2
    assert "7 wins in a row" in world.posts("5 Jan")[0]
    assert "Current streak 7" in (await ada.slash("stats")).alt
