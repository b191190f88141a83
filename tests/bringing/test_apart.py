"""Law 13 through the cogs: a server shows what was posted in it, and what its members chose to bring."""

from datetime import timedelta

import pytest

from tests.world import NOON, TODAY, share

BRING = "Bring my results here"


@pytest.fixture
async def ada_away(world, ada):
    """Ada in a second server. She has taken part in the first once, a week ago."""
    await ada.say(share(TODAY - 7, 5))
    other = world.env.create_guild("Work")
    await world.arrive(other)
    channel = other.create_text_channel("games")
    await world.env.settle()
    return ada.visit(other, channel)


async def day_table(person, when="today"):
    return await person.slash("leaderboard", when=when, record="wordle")


async def recap_of_today(world):
    await world.go_to(NOON + timedelta(days=1))
    await world.tick()
    [recap] = world.posts("Recap")
    return recap


async def leave(world, person):
    world.server.remove_member(person.actor)
    await world.env.settle()


async def test_a_result_from_another_server_or_a_dm_is_in_no_table_or_post(world, ada, ada_away, ben):
    await world.admin().slash("setup recap", enabled=True)
    await ada_away.say(share(score=2))
    await ada.dm(share(score=1))
    await ben.say(share(score=4))
    assert "Ada" not in await ben.slash("today")
    assert "Ada" not in await ben.slash("leaderboard")
    assert "Only late results" in await ben.slash("stats", member=ada.actor)
    assert "Ada" not in await recap_of_today(world)


async def test_her_private_stats_have_everything_and_the_posted_ones_only_this_servers(world, ada, ada_away):
    await ada.say(share(score=4))
    await world.wait(days=1)
    await ada_away.say(share(TODAY + 1, 2))
    private = await ada.slash("stats")
    assert "3 games" in private.alt  # with her late one of a week ago
    assert "1 result from elsewhere" in private
    assert "1 game " in (await ada.press(private, "Post")).alt


async def test_each_server_has_the_share_that_was_posted_in_it(world, ada, ada_away):
    first = await ada_away.say(share(score=5))
    second = await ada.say(share(score=3))
    assert world.reactions(first) == world.reactions(second) == ["✅"]
    assert "3/6" in await day_table(ada)
    assert "5/6" in await day_table(ada_away)
    assert world.results(ada)[TODAY] == 5


async def test_one_tap_on_today_brings_this_weeks_results_and_later_ones(world, ada, ada_away, ben):
    await ada_away.say(share(score=2))
    today = await ada.slash("today")
    assert "Your Wordle isn't counted here" in today
    assert "from 21 Dec on" in await ada.press(today, BRING)
    assert "Ada" in await day_table(ben)
    await world.wait(days=1)
    await ada.dm(share(TODAY + 1, 3))
    await world.tick()
    assert "Ada" in await day_table(ben)


async def test_bringing_reaches_into_no_finished_season(world, ada, ada_away, ben):
    await ada_away.say(share(score=2))
    await world.wait(days=3)  # to Monday
    await ada_away.say(share(TODAY + 3, 2))
    await ada.press(await ada.slash("today"), BRING)
    assert "Ada" in await day_table(ben)
    assert "Ada" not in await day_table(ben, "last week")


async def test_a_result_in_a_dm_is_offered_to_her_servers_until_she_says_no(world, ada, ada_away, ben):
    offer = await ada.dm(share(score=2))
    assert offer.labels == ["Count in Puzzlers", "No thanks"]
    await ada.in_dm().press(offer, "No thanks")
    assert "Ada" not in await day_table(ben)
    await world.wait(days=1)
    assert (await ada.dm(share(TODAY + 1))).text == share(TODAY + 1)  # the bot has said nothing after it


async def test_one_tap_in_a_dm_brings_it(world, ada, ada_away, ben):
    offer = await ada.in_dm().slash("submit", text=share(score=2))
    assert "Puzzlers" in await ada.in_dm().press(offer, "Count in Puzzlers")
    assert "Ada" in await day_table(ben)


async def test_taking_it_back_changes_no_past_day(world, ada, ada_away, ben):
    await ada_away.say(share(score=2))
    await world.wait(days=1)
    await ada_away.say(share(TODAY + 1, 2))
    await ada.press(await ada.slash("today"), BRING)
    await ada.press(await ada.slash("today"), "Stop bringing my results")
    assert "Ada" not in await day_table(ben)
    assert "Ada" in await day_table(ben, "yesterday")


async def test_leaving_ends_it(world, ada, ada_away, ben):
    await ada_away.say(share(score=2))
    await ada.press(await ada.slash("today"), BRING)
    await world.wait(days=1)
    await leave(world, ada)
    await ada_away.say(share(TODAY + 1, 2))
    await world.tick()
    assert "Ada" not in await ben.slash("today")
    assert "Ada" in await day_table(ben, "yesterday")


async def test_a_recap_names_no_brought_result_of_someone_who_has_left(world, ada, ada_away, ben):
    await world.admin().slash("setup recap", enabled=True)
    await ada_away.say(share(score=2))
    await ada.press(await ada.slash("today"), BRING)
    await ben.say(share(score=4))
    await leave(world, ada)
    recap = await recap_of_today(world)
    assert "Ben" in recap
    assert "Ada" not in recap


async def test_someone_who_has_left_cannot_bring_anything(world, ada, ada_away, ben):
    offer = await ada.dm(share(score=2))
    await leave(world, ada)
    assert "aren't both in that server" in await ada.in_dm().press(offer, "Count in Puzzlers")
    assert "Ada" not in await day_table(ben)


async def daily_table(person):
    return await person.slash("leaderboard", when="today", record="daily")


async def test_a_daily_counts_in_each_server_where_it_is_opened(world, ada, ada_away, ben):
    world.set_daily("crane")
    await ada_away.play("crane")
    assert "Ada" not in await daily_table(ben)
    await ada.slash("play")
    assert "Ada" in await daily_table(ben)
    assert "Ada" in await daily_table(ada_away)


async def test_a_daily_begun_in_a_dm_counts_where_she_last_played_it(world, ada, ada_away, ben):
    world.set_daily("crane")
    await ada.play("crane")
    await world.wait(minutes=1)
    await ada_away.slash("play")
    await world.wait(days=1)
    world.set_daily("moist", TODAY + 1)
    await ada.in_dm().play("moist")
    await world.tick()
    assert "Ada" in await daily_table(ada_away)
    assert "Ada" not in await daily_table(ben)


async def test_others_see_only_the_practice_that_was_played_here(world, ada, ada_away, ben):
    await ada_away.slash("play", mode="practice")
    world.set_answer("crane")
    await ada_away.slash("guess", word="crane")
    assert "1 game" in await ada.slash("stats", record="practice")
    assert "1 game" not in await ben.slash("stats", member=ada.actor, record="practice")


async def test_a_first_daily_in_a_dm_is_offered_to_her_servers(world, ada, ada_away, ben):
    world.set_daily("crane")
    in_dm = ada.in_dm()
    offer = await in_dm.press(await in_dm.play("crane"), "Count it in a server")
    await in_dm.press(offer, "Count in Puzzlers")
    assert "Ada" in await daily_table(ben)


async def test_leaving_ends_it_though_she_is_soon_back(world, ada, ada_away, ben):
    await ada.in_dm().press(await ada.dm(share(score=2)), "Count in Puzzlers")
    await leave(world, ada)
    await world.wait(minutes=5)
    await world.env.settle()
    ada.visit(world.server, world.channel)
    assert "Ada" not in await ben.slash("today")


async def test_someone_known_in_no_server_is_told_once_how_to_bring_results(world, ben):
    assert "`/today`" in await ben.dm(share())
    await world.wait(days=1)
    assert (await ben.dm(share(TODAY + 1))).text == share(TODAY + 1)


async def test_a_taught_games_share_in_a_dm_is_sent_to_its_server(world):
    admin = world.admin()
    await admin.press(await admin.menu(await admin.say("Flagle 99 4/6"), "Track this game"), "Track it")
    await admin.say(share())
    assert "Flagle is a game of **Puzzlers**" in await admin.dm("Flagle 99 3/6")
