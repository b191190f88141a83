from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.dates.puzzles import puzzle_on
from tests.world import TODAY, share


async def test_the_bot_checks_manage_server_itself(world, ada):
    [command] = [each for each in world.env.backend.commands[None].values() if each["name"] == "setup"]
    assert int(command["default_member_permissions"]) == discord.Permissions(manage_guild=True).value
    command["default_member_permissions"] = None  # as if an admin had opened it to everyone
    for name, options in [
        ("show", {}),
        ("import", {}),
        ("recap", {}),
        ("channels", {"action": "add"}),
        ("timezone", {"zone": "UTC"}),
        ("mend", {"member": ada.actor}),
        ("mend", {}),
        ("language", {"language": "es"}),
    ]:
        assert "Manage Server" in await ada.slash(f"setup {name}", **options)


async def test_an_admin_narrows_the_channels(world, ada):
    admin, other = world.admin(), world.server.create_text_channel("general")
    assert world.channel.mention in await admin.slash("setup channels", action="add")
    assert world.reactions(await ada.actor.send(other, share())) == []
    assert "only channel" in await admin.slash("setup channels", action="remove")
    await admin.slash("setup channels", action="all")
    assert world.reactions(await ada.actor.send(other, share())) == ["✅"]


async def test_the_time_zone(world, ada):
    admin = world.admin()
    offered = await admin.actor.autocomplete(world.channel, "setup timezone", "zone", "new york")
    assert [choice["value"] for choice in offered] == ["America/New_York"]
    assert len(await admin.actor.autocomplete(world.channel, "setup timezone", "zone", "")) == 25
    assert "isn't one time zone" in await admin.slash("setup timezone", zone="../etc/passwd")
    assert "Pacific/Auckland" in await admin.slash("setup timezone", zone="auckland")
    assert "26 Dec" in await ada.slash("play")


@pytest.mark.parametrize(
    ("zone", "first_day"),
    [
        ("America/New_York", "2027-03-13"),
        ("Europe/London", "2027-10-30"),
        ("Pacific/Kiritimati", "2026-12-30"),
    ],
)
async def test_streaks_across_time_zones_and_clock_changes(world, ada, zone, first_day):
    """Games at either end of the local day: minutes apart, or nearly two days."""
    await world.admin().slash("setup timezone", zone=zone)
    for day, minutes in enumerate([5, 1435, 5, 1435]):
        local = datetime.fromisoformat(first_day) + timedelta(days=day, minutes=minutes)
        await world.go_to(local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC))
        puzzle = puzzle_on(local.date())
        world.set_daily("those", puzzle)
        await ada.say(share(puzzle))
        await ada.play("those")
    for record in ("wordle", "daily"):
        assert "Current streak 4" in (await ada.slash("stats", record=record)).alt
    await world.wait(days=3)
    for record in ("wordle", "daily"):
        assert "ended by a missed day" in await ada.slash("stats", record=record)


async def test_a_table_shows_only_those_who_took_part_there(world, ada, ben):
    elsewhere = world.env.create_guild("Elsewhere")
    ben_away = ben.visit(elsewhere, elsewhere.create_text_channel("games"))
    await ada.say(share(score=None))
    await ben_away.say(share(score=2))
    table = await ada.slash("leaderboard", when="today")
    assert "Ada · **X/6**" in table
    assert "Ben" not in table
    assert "no record in this server" in await ada.slash("stats", member=ben.actor)
    await ben.say(share(score=2))
    assert "mean 7.00 · 1 game" in await ada.slash("leaderboard", when="7 days")
    assert "Ben · Wordle" in await ada.slash("stats", member=ben.actor)
    assert not (await ada.press(table, "Post")).private


async def test_sixty_long_names_and_a_leader_who_left(world, ada):
    people = [world.join(f"p{number}", nick=f"{number:02}@everyone" + "*_" * 10) for number in range(60)]
    for person in people:
        await person.say(share(score=4 if person is not people[0] else 1))
    world.server.remove_member(people[0].actor)
    table = await ada.slash("leaderboard", when="all")
    assert "00@" not in table
    assert "1 player who left" in table
    assert "🥇 00@\u200beveryone\\*\\_" in await ada.press(table, "Show everyone")
    rows = table.text.count("mean 4.00")
    while "Next" in table.labels:
        rows += (await ada.press(table, "Next")).text.count("mean 4.00")
    assert rows == 59


async def test_an_admin_strikes_a_result_from_this_servers_tables(world, ada):
    admin = world.admin()
    assert "no result" in await admin.slash("setup mend", member=ada.actor)
    await ada.say(share(score=1))
    await admin.strike(ada)
    assert "Ada" not in await ada.slash("leaderboard")
    assert world.results(ada) == {TODAY: 1}
    await admin.mend(ada, "Undo strike", when=str(TODAY))
    assert "Ada" in await ada.slash("leaderboard")


def recaps(world):
    return [message for message in world.channel.history() if "Recap" in message.content]


async def test_the_recap_is_opt_in_and_posted_once(world, ada):
    await ada.say(share())
    await world.wait(days=1)
    await world.tick()
    await world.admin().slash("setup recap")
    await world.tick()
    assert recaps(world) == []

    world.set_daily("those", TODAY + 1)
    await ada.say(share(TODAY + 1))
    await ada.play("crane", "those")
    await world.wait(days=1)
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    for _ in range(3):
        await world.tick()
        await world.restart()
    [recap] = recaps(world)
    assert "**3/6** Ada" in recap.content
    assert "**2/6** Ada" in recap.content
    assert "those" not in recap.content.lower()
    assert not recap.mentions


@pytest.mark.parametrize("was_posted", [False, True])
async def test_a_day_that_a_move_west_reopens_gets_its_posts_once(world, ada, was_posted):
    sunday = TODAY + 2
    admin = world.admin()
    await admin.slash("setup timezone", zone="Pacific/Auckland")
    await world.wait(days=1, hours=20)
    await ada.say(share(sunday))
    if not was_posted:
        await world.wait(hours=13)  # Monday in Auckland, and Sunday in New York
    await admin.slash("setup recap")
    await admin.slash("setup champions", week=True)
    if was_posted:
        await world.wait(hours=13)
    await world.tick()
    assert len(recaps(world)) == was_posted

    await admin.slash("setup timezone", zone="America/New_York")
    await world.wait(hours=18)
    await world.tick()
    assert len(recaps(world)) == 1
    assert len(world.shown("Ada")) == 2  # and the week's champion


async def test_a_deleted_recap_channel_stops_no_other_recap(world, ada):
    elsewhere = world.env.create_guild("Elsewhere", id=5, owner=ada.actor.user)
    doomed = elsewhere.create_text_channel("doomed")
    ada_away = ada.visit(elsewhere, doomed)
    for admin, player in [(ada_away, ada_away), (world.admin(), ada)]:
        await admin.slash("setup recap")
        await player.say(share())
    world.env.backend.delete_channel(doomed.id)
    await world.wait(days=1)
    await world.tick()
    assert len(recaps(world)) == 1


async def test_a_server_that_removes_the_bot_loses_its_data_after_30_days(world, ada):
    await world.admin().slash("setup timezone", zone="Europe/Paris")
    await ada.say(share())
    world.env.backend.remove_guild(world.server.id)
    await world.wait(days=29)
    await world.tick()
    assert world.sql("SELECT count(*) FROM members, servers") == [(1,)]
    await world.wait(days=2)
    await world.tick()
    assert world.sql("SELECT * FROM members") == world.sql("SELECT * FROM servers") == []
    assert world.sql("SELECT score, server, channel FROM results") == [(3, None, None)]


async def test_a_newcomer_shifts_no_page_under_its_reader(world, ada, ben):
    for number in range(30):
        world.store(world.join(f"p{number:02}"), {TODAY: 4})
    await ada.say(share(score=3))
    first_page = await ada.slash("leaderboard", when="all")
    second_page = (await ada.press(first_page, "Next")).text
    await ben.say(share(score=1))
    assert (await ada.press(await ada.press(first_page, "Previous"), "Next")).text == second_page
