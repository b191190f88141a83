"""Law 8: after any run of errors, hangs and restarts, Discord catches up with the database."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.loopback import mornings, payloads
from tests.loopback.faults import DMS_CLOSED, DMS_TOO_FAST
from tests.loopback.outages import outages
from tests.loopback.payloads import SERVER, Role, User
from tests.loopback.process import until
from tests.loopback.stage import Stage
from tests.screens import said, text_of
from tests.world import share

pytestmark = pytest.mark.slow

SUNDAY = datetime(2027, 1, 24, 12, tzinfo=UTC)
FOR_GOOD = 600  # seconds


async def test_discord_catches_up_after_random_faults_and_restarts(tmp_path):
    async with outages(tmp_path, seed=1) as run:
        await run.run(deeds_an_hour=8, restarts=2)


async def test_sigterm_while_a_role_is_given_loses_neither_role_nor_post(discord, tmp_path):
    def crownings():
        return [message for message in discord.messages.posted if "wins the week" in message["content"]]

    role = discord.roles.create(SERVER)
    discord.clock.go_to(SUNDAY)
    async with Stage(discord, tmp_path, patience=30) as stage:
        await stage.setup(SERVER, "champions", week=True, role=Role(role))
        await discord.paste(7, share(stage.today))
        discord.fail("PUT", "/roles/", 503, hangs=FOR_GOOD)
        discord.clock.advance(days=1)
        await until(lambda: discord.sent("PUT", "/roles/"))
        await stage.terminate_and_restart()
        discord.clock.advance(minutes=5)
        await until(lambda: discord.roles.wearers[role] == {7})
        await until(crownings)
        await stage.settle()
    assert len(crownings()) == 1


async def test_a_recap_that_hangs_delays_no_other_and_is_not_posted_twice(discord, tmp_path):
    def recaps():
        return [len(mornings.recaps_in(discord, server)) for server in discord.servers]

    await mornings.prepare(discord, tmp_path / "tilewise.db", servers=20)
    discord.fail("POST", "/messages$", 503, hangs=FOR_GOOD, takes_effect=True)
    async with Stage(discord, tmp_path, patience=FOR_GOOD) as stage:
        discord.clock.go_to(mornings.RECAP_TIME)
        await until(lambda: all(recaps()))
        discord.clock.advance(hours=1)  # which Discord's memory of a nonce doesn't outlast
        await stage.kill_and_restart()
        await until(lambda: not stage.debts())
    assert recaps() == [1] * 20


async def test_a_recap_follows_a_strike_on_an_earlier_day(discord, tmp_path):
    await mornings.prepare(discord, tmp_path / "tilewise.db", servers=1, members=1, days=2)
    discord.clock.go_to(mornings.RECAP_TIME)
    async with Stage(discord, tmp_path) as stage:
        await until(lambda: mornings.recaps_in(discord, SERVER))
        [recap] = mornings.recaps_in(discord, SERVER)
        assert "usually" in recap["content"]
        [(player, earlier)] = stage.query("SELECT player, min(puzzle) FROM results")
        await stage.mend(SERVER, "Strike", member=User(player), when=str(earlier))
        await stage.settle()
    assert "usually" not in recap["content"]


async def test_play_during_an_unanswered_move_leaves_one_board(discord, tmp_path):
    async with Stage(discord, tmp_path, patience=1) as stage:
        await discord.slash(7, "play", mode="together")
        await stage.settle()
        chat = payloads.message(8, "good morning all", moment=discord.clock.now())
        await discord.dispatch("MESSAGE_CREATE", discord.remember(chat))
        discord.fail("POST", "/messages$", 503, hangs=FOR_GOOD, takes_effect=True)
        await discord.slash(7, "guess", word="fuzzy")
        await until(lambda: discord.sent("POST", "/messages$"))
        await discord.slash(8, "play", mode="together")
        await stage.drain(timedelta(minutes=5), most_steps=5)
    shown = discord.history[str(payloads.CHANNEL)]
    texts = [text_of(message["content"], message.get("components")) for message in shown]
    assert sum(text.startswith("### Together") for text in texts) == 1


async def test_reminders_outlast_all_but_closed_dms(discord, tmp_path):
    def route(player):
        return f"/channels/{payloads.dm_of(player)}/messages$"

    def received():
        return {player: len(discord.history[str(payloads.dm_of(player))]) for player in players}

    players = too_fast, limited, unavailable, unsure, closed = range(1, 6)
    discord.clock.go_to(SUNDAY)
    async with Stage(discord, tmp_path) as stage:
        for player in players:
            await discord.slash(player, "me remind", hour=13)
        discord.fail("POST", route(too_fast), 403, times=2, code=DMS_TOO_FAST)
        discord.fail("POST", route(limited), 429, retry_after=35)
        discord.fail("POST", route(unavailable), 503, times=2)
        discord.fail("POST", route(unsure), 503, takes_effect=True)
        discord.fail("POST", route(closed), 403, code=DMS_CLOSED)
        discord.clock.advance(hours=1)
        await until(stage.debts)
        await stage.drain(step=timedelta(seconds=31), most_steps=40)
        still_reminded = [player for (player,) in stage.query("SELECT player FROM reminders")]
    assert received() == {too_fast: 1, limited: 1, unavailable: 1, unsure: 1, closed: 0}
    assert still_reminded == [too_fast, limited, unavailable, unsure]
    refused, delivered = discord.sent("POST", route(limited))
    assert delivered.moment - refused.moment >= timedelta(seconds=35)
    assert len(discord.sent("POST", "/messages$")) == 10


async def test_a_race_whose_post_is_sent_just_before_a_kill_catches_up(discord, tmp_path):
    def posts():
        return [each for each in discord.messages.posted if "### Race" in said(each)]

    async with Stage(discord, tmp_path) as stage:
        discord.fail("PATCH", "/webhooks/", 503, hangs=FOR_GOOD, takes_effect=True)
        await discord.slash(7, "play", mode="race")
        await stage.kill_and_restart()
        [post] = posts()
        await discord.press(7, post, "Start")
        await discord.slash(7, "guess", word="soare")
        await until(lambda: "guess 1 of 6" in said(post))
    assert posts() == [post]
