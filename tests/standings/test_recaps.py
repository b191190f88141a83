from tests.standings.test_seasons import FIRST, every_day
from tests.world import TODAY, share


async def next_recap(world):
    await world.admin().slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    [recap] = world.shown("Recap of")
    return recap


async def test_a_dull_day_has_only_its_scores(world, ada):
    await ada.say(share())
    recap = await next_recap(world)
    assert "Recap of 25 Dec\n**Wordle** · 1 player · mean 3.00\n👑 **3/6** Ada" in recap
    assert "Play" not in recap.labels


async def test_the_most_played_game_leads_and_the_rest_is_behind_a_button(world, ada, ben):
    world.store(ada, every_day(TODAY - 6, TODAY, 1), title="connections")
    world.store(ada, {TODAY: 3})
    world.store(ben, {TODAY: 5})
    recap = await next_recap(world)
    assert "7 wins in a row for **Ada**.\n\n**Connections** · 1 player" in recap
    assert "**Wordle**: 👑 **3/6** Ada" in recap
    assert "Ben" not in recap
    scores = await ben.press(recap, "All scores")
    assert scores.private
    assert "**5/6** Ben" in scores
    assert "Connections · December" in await ben.press(recap, "The table")


async def test_those_who_draw_level_on_a_months_last_day_have_finished_level(world, ada, ben):
    await world.wait(days=6)
    world.store(ada, {FIRST: 3, TODAY + 6: 4})
    world.store(ben, {FIRST: 4, TODAY + 5: 3})
    assert "**Ada** finished level with **Ben** at the top of December" in await next_recap(world)


async def test_hiding_a_member_takes_them_out_of_news_of_a_day_that_they_missed(world, ada, ben):
    world.store(ada, {FIRST: 3, TODAY: 4})
    world.store(ben, {FIRST: 4, TODAY - 1: 3})
    recap = await next_recap(world)
    assert "**Ada** drew level with **Ben** at the top of December, on 7 points." in recap
    await world.admin().hide(ben)
    await world.tick()
    assert "Ben" not in recap
