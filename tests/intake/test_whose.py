"""Whose result it is, and reactions that stay true."""

import asyncio
import tempfile
from datetime import UTC, timedelta
from pathlib import Path

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.app.database import database_at
from bot.dates.zones import known_zone
from bot.errors import Refusal
from bot.intake.official_app.rules import Line, Summary
from bot.intake.rules import LiveMessage, ShareMessage, SummaryMessage
from bot.intake.services import intake
from bot.members.rules import Player
from bot.results.rules.reports import Origin
from bot.results.rules.shares import read_shares
from bot.wordle.seen import AppPicture, SeenGrid
from tests.world import NOON, TODAY, share

ANN = Player(1, "Ann", 9)


@st.composite
def posts(draw, number):
    score, puzzle = draw(st.sampled_from([2, 3, None])), draw(st.sampled_from([TODAY - 1, TODAY]))
    origin, grid = (
        Origin(number, NOON + timedelta(hours=19, minutes=number), 9, 8),
        read_shares(share(puzzle, score), NOON).shares[0].rows,
    )
    picture = AppPicture(puzzle, (SeenGrid(grid),))
    text = draw(st.sampled_from(["{}", "> {}", "look at {}"])).format(share(puzzle, score))
    who = draw(st.sampled_from([1, "Annie"]))
    return draw(
        st.sampled_from(
            [
                ShareMessage(origin, ANN, read_shares(text, origin.created)),
                LiveMessage(origin, ANN, "Annie", picture, [ANN]),
                SummaryMessage(
                    origin, Summary((Line(who, score),), number), [], {"Annie": frozenset()}, picture
                ),
            ]
        )
    )


async def results_of(messages):
    with tempfile.TemporaryDirectory() as folder:
        database = database_at(Path(folder, "order.db"))
        await database.open()
        try:
            async with database.write() as db:
                for post in messages:
                    await intake.take(db, [post], UTC, fresh=True)
                return [tuple(row) for row in await db.all("SELECT * FROM results")]
        finally:
            await database.close()


@settings(max_examples=60)
@given(
    st.tuples(*map(posts, range(1, 7))).flatmap(lambda each: st.tuples(st.just(each), st.permutations(each)))
)
@pytest.mark.slow
def test_any_order_of_the_same_messages_gives_the_same_results(orders):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        first, second = (runner.run(results_of(order)) for order in orders)
    assert first == second


async def test_chat_never_takes_a_members_score(world, ada):
    assert world.reactions(await ada.say("did Ben really get Wordle 2,015 2/6?")) == []
    quoted = await ada.say("> " + share(score=2).replace("\n", "\n> "))
    own = await ada.say(share(score=5))
    assert (world.results(ada), world.reactions(quoted), world.reactions(own)) == ({TODAY: 5}, ["🔁"], ["✅"])


async def test_a_live_result_is_replaced_in_one_step_and_shown_as_changed(world, ada):
    wrong = await ada.say(share(score=6))
    offer = await ada.slash("submit", text=share(score=3))
    assert "is now **3/6**" in await ada.press(offer, "Replace with 3/6")
    assert world.reactions(wrong) == ["🔁"]
    assert "Ada · **3/6** · changed" in await ada.slash("leaderboard", when="today")
    history = await ada.slash("history")
    await world.wait(days=2)
    assert "can't be replaced" in await ada.press(history, "Replace with 6/6")


async def test_each_mark_stays_true(world, ada):
    wrong, right = await ada.say(share(score=6)), await ada.say(share(score=3))
    await world.restart()
    await ada.actor.delete(wrong)
    assert world.reactions(right) == ["✅"]
    await ada.press(await ada.press(await ada.slash("history"), "Remove one…"), "Remove 2,015")
    assert world.reactions(right) == ["🔁"]
    assert world.reactions(await ada.say(f"{share(TODAY + 1)}\nWordle 2,014 9/6")) == ["☑️"]
    assert world.reactions(await ada.say(share(TODAY - 4))) == ["📜"]
    assert "📜 In your own totals, but in no streak or table: 1 late result" in await ada.slash("stats")


async def test_a_deleted_share_stays_gone_when_it_is_read_again(world, ada):
    message = await ada.say(share())
    await ada.actor.delete(message)
    for on_message in world.bot.extra_events["on_message"]:
        await on_message(message)
    await world.tick()
    assert world.results(ada) == {}


async def test_discords_own_messages_and_webhooks_are_nobodys_words(world, ada):
    backend = world.env.backend
    backend.create_message(
        world.channel.id, ada.id, "Wordle 2,015 1/6", message_type=discord.MessageType.thread_created.value
    )
    await world.env.settle()
    hook = await world.bot.get_channel(world.channel.id).create_webhook(name="Proxy")
    assert "a webhook has no member" in await ada.menu(await hook.send(share(), wait=True))
    assert world.sql("SELECT * FROM results") == []


async def test_erasing_keeps_a_strike_and_takes_the_name_off_posts(world, ada, ben):
    await ada.say(share())
    await world.admin().strike(ada)
    theirs, own = await ben.challenge("vivid"), await ada.challenge("those")
    await ben.press(own, "Play")
    await ada.press(theirs, "Play")
    await ada.slash("guess", word="vivid")
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert "Ada" not in theirs
    assert "Ada" not in own
    await world.wait(minutes=1)
    await ada.say(share())
    assert "No results" in await ben.slash("leaderboard", when="today")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("GMT+2", "Etc/GMT-2"),
        ("utc -5", "Etc/GMT+5"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("Delhi", "Asia/Kolkata"),
        ("São Paulo", "America/Sao_Paulo"),
        ("UTC", "UTC"),
    ],
)
def test_time_zones_are_read_as_meant(typed, zone):
    assert known_zone(typed) == zone
    with pytest.raises(Refusal):
        known_zone(f"{typed}+99")


async def test_setup_says_what_it_did(world, ada):
    admin = world.admin()
    assert "`UTC+2`, where it is now 14:30" in await admin.slash("setup timezone", zone="GMT+2")
    assert f"except {world.channel.mention}" in await admin.slash("setup channels", action="remove")
    paste = await ada.say(share())
    assert "left this channel out" in await ada.menu(paste)
    assert world.results(ada) == {}
    assert "except" not in await admin.slash("setup channels", action="add")
    voice = world.server.create_voice_channel("talk")
    no_connect = Overwrite(world.server.id, OverwriteType.ROLE, deny=discord.Permissions(connect=True).value)
    world.env.backend.set_overwrite(voice.id, no_connect)
    await world.env.settle()
    assert "**Connect**" in await admin.slash("setup import", channel=voice)


async def test_history_starts_at_the_puzzle_asked_for(ada):
    await ada.say("\n".join(f"Wordle {TODAY - days} 4/6" for days in range(12)))
    assert (await ada.slash("history", puzzle=2012)).text.splitlines()[1].startswith("**2,012**")
