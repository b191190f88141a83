from datetime import UTC, datetime

import discord
import pytest

from tests.intake.test_summaries import summary
from tests.world import TODAY, Reply, share

FIRST = TODAY - 24  # 1 December


def every_day(first, last, score):
    return dict.fromkeys(range(first, last + 1), score)


async def test_the_month_ranks_by_points_and_steps_back(world, ada, ben):
    world.store(ada, every_day(FIRST - 30, TODAY, 4))
    world.store(ben, every_day(FIRST, FIRST + 5, 2))
    table = await ben.slash("leaderboard")
    assert "December 2026 so far" in table
    assert "3 worst days are dropped" in await ben.press(table, "Rules")
    assert "🥇 Ada · **66 points**" in table
    assert "🥈 Ben · **30 points**" in table
    assert "` -` Ben" in await ben.press(table, "By mean")
    assert "9 more to rank" in table
    assert "November 2026\n🥇 Ada" in await ben.press(table, "◀ Nov")
    assert "You aren't in this table" in table
    assert "Ben · **6 wins**" in await ben.slash("leaderboard", by="wins")
    assert "Ada · **55 days**" in await ben.slash("leaderboard", by="streak", when="2026")
    stats = await ada.slash("stats")
    assert "place **1** of 2" in stats
    assert "Champion of November 2026\n-# 1 monthly title and 7 weekly titles in all" in stats


async def test_your_own_row_is_always_on_screen_under_your_present_name(world, ada):
    others = [world.join(f"p{number}") for number in range(25)]
    for person in others:
        world.store(person, {TODAY: 2})
    world.store(ada, {TODAY: 6})
    await (await world.bot.get_guild(world.server.id).fetch_member(others[0].id)).edit(nick="A new name")
    table = await ada.slash("leaderboard")
    assert "⋯\n`26` Ada" in table
    assert "A new name" in table


async def test_those_who_stopped_long_ago_or_are_hidden_are_out_of_the_way(world, ada, ben):
    world.store(ada, every_day(TODAY - 9, TODAY, 4))
    world.store(ben, every_day(300, 330, 2))
    assert "Ben" not in await ada.slash("leaderboard", when="all")
    assert "🥇 Ben" in await ada.slash("leaderboard", when="2022")
    admin = world.admin()
    await admin.hide(ben)
    await admin.strike(ada)
    assert "No results" in await ada.slash("leaderboard", when="2022")
    log = await admin.slash("setup mend")
    assert "Ben was hidden" in log
    assert "Ada's result in Wordle 2,015 (25 Dec) was struck" in log
    assert "struck by an admin" in await ada.slash("history")
    assert "Undo strike" not in (await admin.slash("setup mend", member=ada.actor, when="yesterday")).labels


async def test_post_after_midnight_posts_the_table_that_was_on_screen(world, ada):
    await ada.say(share())
    table = await ada.slash("leaderboard", when="today")
    await world.wait(hours=12)
    assert "25 Dec 2026\n🥇 Ada" in await ada.press(table, "Post")


async def test_compare_counts_only_the_days_that_both_played(world, ada, ben):
    world.store(ada, {TODAY - 3: 1, TODAY - 2: 3, TODAY - 1: 4, TODAY: None})
    world.store(ben, {TODAY - 2: 4, TODAY - 1: 4, TODAY: 6})
    both = await ada.slash("compare", member=ben.actor)
    assert "3 days, and were level on 1" in both
    assert "**Ada** won 1 day\n-# mean 4.67 · streak 0, best 3" in both
    assert "chart" in both.alt
    assert "two different" in await ada.slash("compare", member=ada.actor)


async def test_a_recap_has_everyone_by_score_with_its_news(world, ada):
    people = [world.join(f"p{number}") for number in range(22)]
    for number, person in enumerate(people):
        world.store(person, {TODAY - 1: 4, TODAY: 3 + number % 2})
    world.store(ada, every_day(TODAY - 6, TODAY - 1, None) | {TODAY: 6})
    world.store(people[0], every_day(TODAY - 6, TODAY - 2, 6))
    world.store(people[1], {FIRST: 1})
    await world.admin().slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    [recap] = world.posts("Recap")
    assert all(f"p{number}" in recap for number in range(22))
    assert recap.count("/6**") == 3
    assert "mean 3.61, usually" in recap
    assert "⚖️ **p0** drew level with **p1** at the top of December, on 12 points." in recap


async def test_a_recap_waits_for_the_summary_and_then_corrects_itself(world, ada, ben):
    await world.app_says(summary(1, f"3/6: <@{ben.id}>"))
    await ada.say(share())
    await world.admin().slash("setup recap")
    await world.wait(hours=21)
    await world.tick()
    assert world.posts("Recap") == []
    await world.wait(hours=3)
    await world.tick()
    await world.restart()
    await world.app_says(summary(2, f"2/6: <@{ben.id}>"))
    await world.tick()
    [recap] = world.posts("Recap")
    assert "👑 **2/6** Ben\n**3/6** Ada" in recap


async def test_after_an_outage_the_recap_follows_the_catching_up(world, ada, ben):
    await world.admin().slash("setup recap")
    await ada.say(share())
    await world.tick()
    await world.wait(hours=1)
    world.unseen(ben, share(score=1))
    await world.wait(days=1)
    world.env.inject_error("GET", "/channels/*/messages", status=503)
    await world.restart()
    await world.tick()
    assert world.posts("Recap") == []
    await world.tick()
    assert "👑 **1/6** Ben" in world.posts("Recap")[0]


async def test_recap_settings_change_one_at_a_time(world):
    admin, other = world.admin(), world.server.create_text_channel("other")
    await admin.slash("setup recap", channel=other)
    assert f"{other.mention}, at 07:00" in await admin.slash("setup recap", hour=7)
    assert f"{world.channel.mention}, at 07:00" in await admin.slash("setup recap", channel=world.channel)


@pytest.mark.parametrize(
    ("zone", "hour"), [("Pacific/Auckland", (2026, 12, 31, 20)), ("America/New_York", (2027, 1, 1, 14))]
)
async def test_new_year_crowns_each_champion_once_in_the_servers_zone(world, ada, ben, zone, hour):
    world.store(ada, every_day(FIRST - 200, FIRST - 1, 3))
    world.store(ben, every_day(FIRST, TODAY, 3))
    admin = world.admin()
    await admin.slash("setup timezone", zone=zone)
    await admin.slash("setup champions", month=True, year=True)
    await world.go_to(datetime(*hour[:3], hour[3] - 1, 59, tzinfo=UTC))
    await world.tick()
    assert world.posts("🏆") == []
    await world.wait(minutes=1)
    for _ in range(2):
        await world.tick()
        await world.restart()
    [post] = world.posts("🏆")
    assert "December 2026: Ben · 100 points" in post
    assert "**Ada** wins the year" in post


async def test_the_role_passes_to_each_weeks_champion(world, ada, ben):
    boss = world.join(
        "Boss", roles=[world.server.create_role("Boss", permissions=discord.Permissions(administrator=True))]
    )
    role = world.server.create_role("Champion")
    assert "Manage Roles" in await world.admin().slash("setup champions", week=True, role=role)
    assert "The week's champion gets" in await boss.slash("setup champions", week=True, role=role)
    guild = world.bot.get_guild(world.server.id)
    for week, champion in enumerate([ada, ben]):
        world.store(champion, {TODAY + 7 * week: 3})
        await world.wait(days=7)
        await world.tick()
        wearers = [each for each in (ada, ben) if (await guild.fetch_member(each.id)).get_role(role.id)]
        assert wearers == [champion]


def reminders(world, person):
    return [
        message
        for message in person.actor.user.dm_channel.history()
        if "no result from you" in message.content
    ]


async def test_a_reminder_comes_at_the_members_hour_across_a_clock_change(world, ada):
    await world.go_to(datetime(2027, 3, 13, 12, tzinfo=UTC))
    assert "**20:00** (`America/New_York`)" in await ada.slash("me remind", zone="new york")
    for moment, sent in [((14, 0, 59), 0), ((14, 1, 0), 1), ((14, 23, 59), 1), ((15, 0, 0), 2)]:
        await world.go_to(datetime(2027, 3, *moment, tzinfo=UTC))
        await world.tick()
        await world.restart()
        assert len(reminders(world, ada)) == sent
    await ada.in_dm().press(Reply(world.message(reminders(world, ada)[-1])), "Stop")
    assert world.sql("SELECT * FROM reminders") == []


async def test_reminders_skip_a_day_played_and_stop_after_a_week_or_a_closed_dm(world, ada, ben):
    for person in (ada, ben):
        await person.slash("me remind", hour=13)
    await ada.say(share())
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await world.wait(minutes=30)
    for _ in range(10):
        await world.tick()
        await world.wait(days=1)
    assert len(reminders(world, ada)) == 7
    assert "my last reminder" in reminders(world, ada)[-1].content
    assert reminders(world, ben) == []
    assert world.sql("SELECT * FROM reminders") == []
