"""Players in the official Wordle app."""

import logging
import random
from datetime import timedelta

import pytest

from bot.cli.sandbox.members import MEMBERS, share_of
from bot.dates.counted import EVERY_DAY
from bot.results.rules.results import runs
from tests.drawings import app_picture, avatar, saved
from tests.intake.test_summaries import summary
from tests.world import NOON, TODAY, share

BEGUN, WON, ALSO_WON = ("bybbb",), ("bybbb", "ggggg"), ("bbbbb", "ygbbb", "ggggg")


async def test_a_live_post_gives_a_result_once_its_game_is_finished(world, ada, caplog):
    with caplog.at_level(logging.INFO):
        post = await world.app_says("Ada is playing", picture=app_picture(TODAY, [BEGUN]), starter=ada)
    assert world.results(ada) == {}
    assert "understood" not in caplog.text
    await world.app_edits(post, "Ada was playing", app_picture(TODAY, [WON]))
    assert world.grids(ada) == {TODAY: WON}
    assert "Ada · **2/6**" in await ada.slash("leaderboard", when="today")


async def test_avatars_tell_players_apart_and_the_summary_overrules_them(world, ada, ben):
    await ben.say(share(TODAY - 1))
    for person in (ada, ben):
        world.give_avatar(person, saved(avatar(person.id)))
    picture = app_picture(TODAY, [WON, ALSO_WON, ("ggggg",)], avatars=[ben.id, ada.id, "a stranger"])
    await world.app_says("Ada and 2 others were playing", picture=picture, starter=ada)
    assert (world.grids(ada)[TODAY], world.grids(ben)[TODAY]) == (ALSO_WON, WON)
    assert world.sql("SELECT server, puzzle, grid FROM stray_grids") == [(world.server.id, TODAY, "ggggg")]
    await world.wait(days=1)
    await world.app_says(summary(1, f"👑 1/6: <@{ben.id}>"), picture=app_picture(TODAY, [("ggggg",)]))
    assert world.grids(ben)[TODAY] == ("ggggg",)
    await world.wait(days=2)
    await world.tick()
    assert world.sql("SELECT * FROM stray_grids") == []


async def test_nothing_is_fetched_for_the_untracked_or_from_an_unread_channel(world, ada, ben, monkeypatch):
    await ben.say(share(TODAY - 1))
    await ben.slash("me tracking", enabled=False)
    world.give_avatar(ben, saved(avatar(1)))
    fetched, get = [], world.env.backend.cdn.get
    monkeypatch.setattr(world.env.backend.cdn, "get", lambda url: fetched.append(url) or get(url))
    await world.app_says(
        "Ben and Ada were playing", picture=app_picture(TODAY, [WON, WON], [1, 2]), starter=ben
    )
    await world.admin().slash("setup channels", action="remove")
    await world.app_says("Ada was playing", picture=app_picture(TODAY, [WON]), starter=ada)
    assert len(fetched) == 1
    assert world.results(ada) == {}


async def test_a_live_post_ties_a_name_to_its_member(world, ada):
    await world.app_says(summary(1, "3/6: @Countess"), picture=app_picture(TODAY - 1, [ALSO_WON]))
    await world.app_says("Countess is playing", starter=ada)
    await world.wait(days=1)
    await world.app_says(summary(2, "4/6: @Countess"))
    assert world.results(ada) == {TODAY - 1: 3, TODAY: 4}
    assert world.grids(ada)[TODAY - 1] == ALSO_WON

    await world.admin().take_name("Countess")
    await world.wait(days=1)
    await world.app_says("Countess is playing", starter=ada)
    await world.app_says(summary(3, "5/6: @Countess"))
    assert world.results(ada) == {}


@pytest.mark.parametrize(
    "picture",
    [b"not a picture", app_picture(900, [WON]), app_picture(TODAY - 1, [ALSO_WON])],
    ids=["broken", "impossible number", "wrong grid"],
)
async def test_a_bad_picture_loses_none_of_the_texts_results(world, ada, picture):
    await world.app_says(summary(1, f"2/6: <@{ada.id}>"), picture=picture)
    assert (world.results(ada), world.grids(ada)) == ({TODAY - 1: 2}, {TODAY - 1: ()})


async def test_an_import_puts_right_what_was_guessed_and_strikes_follow(world, ada):
    """The group lives in Sydney, and the pictures couldn't be fetched at first."""
    await world.wait(hours=9)
    blobs, hidden = world.env.backend.cdn._blobs, {}
    for day, grid in enumerate([WON, ALSO_WON, WON]):
        picture = app_picture(TODAY + day, [grid])
        post = await world.app_says(
            summary(day + 1, f"{len(grid)}/6: <@{ada.id}>"), seen=False, picture=picture
        )
        hidden |= {url: blobs.pop(url) for url in list(blobs)}
        await ada.menu(world.message(post).message)
        await world.wait(days=1)
    assert world.results(ada) == {TODAY - 1: 2, TODAY: 3, TODAY + 1: 2}
    admin = world.admin()
    await admin.strike(ada, when=str(TODAY - 1))
    blobs |= hidden
    await admin.slash("setup import")
    blobs.clear()
    await admin.slash("setup import")
    assert world.grids(ada) == {TODAY: WON, TODAY + 1: ALSO_WON, TODAY + 2: WON}
    assert world.sql("SELECT puzzle FROM strikes") == [(TODAY,)]


async def test_a_streak_waits_for_the_days_summary(world, ada, ben):
    await world.app_says(summary(1, f"3/6: <@{ada.id}>"))
    await world.wait(days=1)
    assert "Current streak 1" in (await ada.slash("stats")).alt
    await world.app_says(summary(2, f"3/6: <@{ben.id}>"))
    assert "ended by a missed day" in await ada.slash("stats")


async def test_the_name_of_someone_who_erased_with_tracking_off_stays_unread(world, ada):
    await world.app_says(summary(1, "3/6: @Old"))
    await ada.slash("me claim", name="Old")
    await ada.slash("me tracking", enabled=False)
    assert "tracking stays off" in await ada.press(await ada.slash("me erase"), "Erase everything")
    await world.wait(days=2)
    await world.app_says(summary(3, "4/6: @Old"))
    assert world.sql("SELECT * FROM named") == world.sql("SELECT * FROM results") == []
    assert "Old" not in str(world.sql("SELECT * FROM unread_names"))


@pytest.mark.slow
@pytest.mark.parametrize("live", [True, False], ids=["live", "by import"])
async def test_a_month_with_half_the_members_in_the_app_from_three_time_zones(world, live):
    people = {member: world.join(member.name) for member in MEMBERS[:6]}
    hours = dict(zip(people, [-15, -4, 3] * 2, strict=True))  # breakfast in Sydney, London and Los Angeles
    in_app, expected = list(people)[:3], {member: {} for member in people}
    dice, streak = random.Random(0), 0
    for puzzle in range(TODAY + 1, TODAY + 31):
        players = sorted((member for member in people if member.plays(puzzle)), key=hours.get)
        yesterday = {
            member: expected[member][puzzle - 1] for member in in_app if puzzle - 1 in expected[member]
        }
        for member in players:
            await world.go_to(
                max(world.env.now(), NOON + timedelta(days=puzzle - TODAY, hours=hours[member]))
            )
            turns = member.wordle(puzzle)
            grid = expected[member][puzzle] = tuple(turn.feedback for turn in turns)
            if member not in in_app and live:
                await people[member].say(share_of(turns, puzzle))
                continue
            if member not in in_app:
                world.unseen(people[member], share_of(turns, puzzle))
                continue
            if yesterday:
                streak += 1
                await _summarise(world, puzzle - 1, streak, yesterday, people, dice, live)
                yesterday = {}
            picture = app_picture(puzzle, [grid])
            await world.app_says(f"{member.name} was playing", live, picture, starter=people[member])
    if not live:
        await world.admin().slash("setup import")
    for member, person in people.items():
        assert world.grids(person) == expected[member]
        wins = runs((puzzle for puzzle, grid in expected[member].items() if grid[-1] == "ggggg"), EVERY_DAY)
        assert f"best {max(map(len, wins))}" in (await person.slash("stats")).alt


async def _summarise(world, puzzle, streak, grids, people, dice, live):
    def score(member):
        return str(len(grids[member])) if grids[member][-1] == "ggggg" else "X"

    order = sorted(grids, key=score)
    lines = [
        f"{score(member)}/6: " + dice.choice([f"@{member.name}", f"<@{people[member].id}>"])
        for member in order
    ]
    await world.app_says(
        summary(streak, *lines), live, app_picture(puzzle, [grids[member] for member in order])
    )
