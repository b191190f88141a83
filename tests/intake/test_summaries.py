import logging
from datetime import timedelta

import discord
import pytest
from simcord.backend.serializers import user_payload

from bot.intake.official_app.rules import Line, Summary, agreement, date_summary, read_summary
from bot.servers import store as servers
from tests.world import NOON, TODAY, share


def summary(streak, *lines):
    return f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:\n" + "\n".join(
        lines
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "**Your group is on an 18 day streak!** 🔥🔥🔥 Here are yesterday's results:\n"
            "👑 3/6: <@111> @Ann Lee\n4/6: @J\\.R\\_2 <@!222>\nX/6: @a@b",
            Summary(
                (Line(111, 3), Line("Ann Lee", 3), Line("J.R_2", 4), Line(222, 4), Line("a@b", None)), 18
            ),
        ),
        (
            "Nobody got yesterday's Wordle... but today is a new day @A B <@5> @C 🌞",
            Summary((Line("A B", None), Line(5, None), Line("C", None))),
        ),
        ("Ann is playing", None),
    ],
)
def test_reading(text, expected):
    assert read_summary(text) == expected


async def test_paste_share_and_summary_merge_into_one_result(world, ada):
    backend = world.env.backend
    await world.app_says(
        flags=discord.MessageFlags(components_v2=True).value,
        components=[{"type": 17, "components": [{"type": 10, "content": f"Wordle {TODAY} 3/6"}]}],
        interaction_metadata={"id": "1", "type": 2, "user": user_payload(backend.users[ada.id])},
    )
    assert world.results(ada) == {TODAY: 3}
    await ada.say(share())
    await world.wait(days=1)
    await world.app_says(summary(1, f"👑 3/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY: 3}
    assert "⬛🟨⬛⬛⬛" in await ada.slash("history")


async def test_a_paste_outranks_a_summarys_x(world, ada):
    await world.go_to(NOON + timedelta(hours=18))
    await world.app_says(summary(1, f"X/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY: None}
    await ada.say(share(score=5))
    assert world.results(ada) == {TODAY: 5}


async def test_the_wording_alone_is_not_enough(world, ada):
    await ada.say(summary(1, f"👑 1/6: <@{ada.id}>"))
    assert world.results(ada) == {}


async def test_a_post_that_isnt_understood_is_logged_by_its_link_alone(world, caplog):
    with caplog.at_level(logging.INFO):
        await world.app_says("A brand new format, about Ada")
    assert "wasn't understood: https://discord.com/channels/" in caplog.text
    assert "Ada" not in caplog.text


async def test_two_summaries_on_one_date_follow_the_counter(world, ada):
    await world.app_says(summary(4, f"3/6: <@{ada.id}>"))
    await world.wait(hours=10)
    await world.app_says(summary(5, f"5/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY - 1: 3, TODAY: 5}


async def test_a_paste_shows_that_a_whole_run_was_a_day_off(world, ada):
    """The group lives in Sydney and never set its time zone."""
    await world.wait(hours=9)
    for streak, score in [(1, 3), (2, 4)]:
        await world.app_says(summary(streak, f"{score}/6: <@{ada.id}>"))
        await world.wait(days=1)
    assert world.results(ada) == {TODAY - 1: 3, TODAY: 4}
    await ada.say(share(TODAY + 2, 6))
    await world.app_says(summary(3, f"6/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY: 3, TODAY + 1: 4, TODAY + 2: 6}
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY: 3, TODAY + 1: 4, TODAY + 2: 6}


async def test_names_are_resolved_but_never_guessed(world):
    ann, sam, other_sam = world.join("ann", nick="Ann Lee"), world.join("Sam"), world.join("s2", nick="Sam")
    await sam.say(share())
    await world.app_says(summary(1, "3/6: @Ann Lee @Sam"))
    assert world.results(ann) == {TODAY - 1: 3}
    assert (world.results(sam), world.results(other_sam)) == ({TODAY: 3}, {})


async def test_a_claim_fills_in_the_past_and_an_admin_can_undo_it(world, ada, ben):
    await world.app_says(summary(1, "3/6: @Old\\_Name"))
    offered = await ada.actor.autocomplete(world.channel, "me claim", "name", "old")
    assert [choice["value"] for choice in offered] == ["Old_Name"]
    assert "1 result" in await ada.slash("me claim", name="old_name")
    assert "isn't a name that waits" in await ben.slash("me claim", name="Old_Name")
    await world.wait(days=1)
    await world.app_says(summary(2, "4/6: @Old\\_Name"))
    assert world.results(ada) == {TODAY - 1: 3, TODAY: 4}

    admin = world.admin()
    assert "2 results" in await admin.take_name("Old_Name")
    await admin.slash("setup import")
    await ben.slash("me claim", name="Old_Name")
    assert (world.results(ada), world.results(ben)) == ({}, {TODAY - 1: 3, TODAY: 4})


async def test_a_later_paste_with_an_equal_score_doesnt_move_a_run(world, ada):
    for streak, score in enumerate([3, 5, 4], 1):
        await world.wait(days=1)
        await world.app_says(summary(streak, f"{score}/6: <@{ada.id}>"))
    await world.wait(hours=1)
    await ada.say(share(TODAY + 3, 4))
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY: 3, TODAY + 1: 5, TODAY + 2: 4, TODAY + 3: 4}


@pytest.mark.parametrize("players", [1, 2])
async def test_scores_that_equal_the_day_befores_by_chance_are_still_yesterdays(world, ada, ben, players):
    members = [ada, ben][:players]
    for member in members:
        await member.say(share(TODAY, 4))
    await world.wait(days=1, hours=20)
    await world.app_says(summary(1, *(f"4/6: <@{member.id}>" for member in members)))
    assert world.results(ada) == {TODAY: 4, TODAY + 1: 4}
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY: 4, TODAY + 1: 4}


EQUAL = agreement(4, 4)
DIFFERENT = agreement(4, 5)


@pytest.mark.parametrize("days_before", [0, 1, 10])
@pytest.mark.parametrize(
    ("on_the_day_before", "on_yesterday", "days_early"),
    [
        (EQUAL, 0, 0),
        (2 * EQUAL, 0, 0),
        (3 * EQUAL, EQUAL, 0),
        (3 * EQUAL, 0, 1),
        (EQUAL, DIFFERENT, 1),
    ],
)
def test_it_takes_a_contradiction_or_three_equal_scores_to_date_a_run_early(
    days_before, on_the_day_before, on_yesterday, days_early
):
    dating = None
    for streak in range(1, days_before + 1):
        yesterday = TODAY + streak
        no_evidence = {yesterday - 1: 0, yesterday: 0, yesterday + 1: 0}
        dating = date_summary(streak, streak, no_evidence, yesterday, dating)
    streak = days_before + 1
    yesterday = TODAY + streak
    evidence = {yesterday - 1: on_the_day_before, yesterday: on_yesterday, yesterday + 1: 0}
    assert date_summary(streak, streak, evidence, yesterday, dating).puzzle == yesterday - days_early


async def test_a_removal_moves_with_its_run(world, ada):
    await world.wait(hours=9)
    for streak, score in [(1, 3), (2, 4)]:
        await world.app_says(summary(streak, f"{score}/6: <@{ada.id}>"))
        await world.wait(days=1)
    await ada.press(await ada.press(await ada.slash("history"), "Remove one…"), "Remove 2,015")
    await ada.say(share(TODAY + 2, 6))
    await world.app_says(summary(3, f"6/6: <@{ada.id}>"))
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY: 3, TODAY + 2: 6}


async def test_a_name_that_stood_beside_you_isnt_yours(world, ada):
    await world.app_says(summary(1, "3/6: @Ada", "5/6: @Old"))
    assert "someone else" in await ada.slash("me claim", name="Old")
    assert world.results(ada) == {TODAY - 1: 3}


async def test_a_name_waits_when_it_cant_be_looked_up(world, ada):
    await ada.say(share())
    world.env.inject_error("GET", "/guilds/*/members/search", status=503, times=None)
    await world.app_says(summary(1, "6/6: @Ada @Ann @ work"))
    assert world.results(ada) == {TODAY: 3}
    assert world.sql("SELECT name FROM named WHERE player IS NULL") == [("Ada",), ("Ann @ work",)]


async def test_an_import_matches_a_name_that_couldnt_be_looked_up_before(world, ada):
    world.env.inject_error("GET", "/guilds/*/members/search", status=503)
    await world.app_says(summary(1, "6/6: @Ada"))
    assert world.results(ada) == {}
    assert "**1** counted" in await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY - 1: 6}


async def test_an_import_doesnt_give_back_a_name_that_an_admin_took_off(world, ada):
    await world.app_says(summary(1, "6/6: @Ada"))
    admin = world.admin()
    await admin.take_name("Ada")
    await admin.slash("setup import")
    assert world.results(ada) == {}


async def test_no_summary_brings_back_an_erased_result(world, ada):
    await world.app_says(summary(1, "5/6: @Old"))
    await ada.slash("me claim", name="Old")
    await ada.say(share(score=6))
    await ada.press(await ada.slash("me erase"), "Erase everything")
    for streak, score in [(2, 6), (3, 2)]:
        await world.wait(days=1)
        await world.app_says(summary(streak, f"{score}/6: <@{ada.id}>"))
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY + 1: 2}
    assert world.sql("SELECT * FROM named") == []


async def test_a_counter_that_starts_again_means_a_skipped_day(world, ada):
    await world.go_to(NOON + timedelta(hours=20))
    await world.app_says(summary(9, f"3/6: <@{ada.id}>"))
    await world.wait(days=2)
    await world.app_says(summary(1, f"4/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY: 3, TODAY + 2: 4}


async def test_a_strike_moves_with_its_run(world, ada):
    await world.wait(hours=9)
    await world.app_says(summary(1, f"1/6: <@{ada.id}>"))
    await world.admin().strike(ada, when=str(TODAY - 1))
    await world.wait(days=1)
    await ada.say(share(TODAY + 1, 6))
    await world.app_says(summary(2, f"6/6: <@{ada.id}>"))
    assert world.results(ada) == {TODAY: 1, TODAY + 1: 6}
    assert "mean 6.00" in await ada.slash("leaderboard", when="all")


async def test_an_import_after_the_servers_data_was_purged_doubles_nothing(world, ada):
    admin = world.admin()
    await admin.slash("setup timezone", zone="Australia/Sydney")
    await world.wait(hours=9)
    await world.app_says(summary(1, f"3/6: <@{ada.id}>"))
    async with world.bot.services.database.write() as db:
        await servers.purge(db, world.server.id)
    await admin.slash("setup import")
    assert len(world.results(ada)) == 1
    await admin.slash("setup timezone", zone="Australia/Sydney")
    await admin.slash("setup import")
    assert world.results(ada) == {TODAY: 3}
    assert f"/{world.channel.id}/" in await ada.slash("history")


async def test_a_recap_waits_for_a_summary_that_comes_after_its_hour(world, ada):
    await world.admin().slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    await world.app_says(summary(1, f"3/6: <@{ada.id}>"))
    await world.tick()
    assert "Recap of 25 Dec" in world.channel.last_message.content
