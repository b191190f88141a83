"""What the bot owes Discord, as members and admins see it. `tests/process/test_outbox.py` has the law."""

import asyncio
import shutil
from datetime import date, timedelta
from pathlib import Path

import discord
import pytest

from bot.admin.services.settings import Servers
from bot.concurrency.fair_queue import FairQueue
from bot.database import copies as backups
from bot.members.rules import Player
from tests.review.test_words import ANSWER, told
from tests.standings.test_seasons import reminders
from tests.world import TODAY, share

POSTS = "/channels/*/messages"


def requests(world, method, part):
    return [each for each in world.env.http_requests if each.method == method and part in each.path]


async def ticks(world, times, **pause):
    for _ in range(times):
        await world.wait(**pause)
        await world.tick()


@pytest.fixture
async def crowned(world, ada, ben):
    """Ada has won the week from Ben, and wears its role. Returns the admin, and who wears a role."""
    everything = discord.Permissions(administrator=True)
    boss = world.join("Boss", roles=[world.server.create_role("Boss", permissions=everything)])
    role = world.server.create_role("Champion")
    await boss.slash("setup champions", week=True, role=role)
    await ada.say(share(score=2))
    await ben.say(share(score=4))
    await ticks(world, 1, days=3)

    async def wearing(role=role):
        guild = world.bot.get_guild(world.server.id)
        return [each for each in (ada, ben) if (await guild.fetch_member(each.id)).get_role(role.id)]

    assert await wearing() == [ada]
    return boss, wearing


async def test_a_final_error_is_given_up_logged_once_and_shown_to_the_admin(world, ada, caplog):
    admin = world.admin()
    await admin.slash("setup recap")
    await ada.say(share())
    world.env.inject_error("POST", POSTS, status=400, code=50035)
    await ticks(world, 4, hours=8)
    assert len(requests(world, "POST", f"/channels/{world.channel.id}/messages")) == 1
    assert caplog.text.count("is given up") == 1
    settings = await admin.slash("setup show")
    assert f"**The recap** in {world.channel.mention} couldn't be delivered" in settings
    await admin.press(settings, "Try again")
    assert len(world.posts("Recap")) == 1
    assert "delivered" not in await admin.slash("setup show")


async def test_a_reaction_in_an_archived_thread_is_tried_once(world, ada):
    world.env.inject_error("PUT", "/channels/*/messages/*/reactions/*", status=400, code=50083, times=None)
    await ada.say(share())
    await ticks(world, 3, hours=1)
    assert len(requests(world, "PUT", "/reactions/")) == 1
    assert "The thread is archived" in await world.admin().slash("setup show")


async def test_a_strike_after_the_crowning_moves_the_post_and_the_role(world, ada, ben, crowned):
    boss, wearing = crowned
    await boss.strike(ada, when=str(TODAY))
    [post] = world.posts("🏆")
    assert "**Ben** wins the week" in post
    assert await wearing() == [ben]


async def test_a_refused_removal_of_the_role_is_tried_again_daily(world, ada, ben, crowned):
    boss, wearing = crowned
    world.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await ada.press(await ada.slash("me erase"), "Erase everything")
    await ticks(world, 1, hours=23)
    assert await wearing() == [ada, ben]
    assert "**Manage Roles**" in await boss.slash("setup show")
    await ticks(world, 1, hours=2)
    assert await wearing() == [ben]
    assert world.sql("SELECT player FROM wearers") == [(ben.id,)]


async def test_a_role_that_is_replaced_or_switched_off_comes_off(world, ada, crowned):
    boss, wearing = crowned
    other = world.server.create_role("Victor")
    await boss.slash("setup champions", role=other)
    assert (await wearing(), await wearing(other)) == ([], [ada])
    await boss.slash("setup champions", week=False)
    assert await wearing(other) == []


@pytest.mark.parametrize("step", ["wearers", "note_wearer", "forget_wearer"])
async def test_a_role_switched_off_while_it_is_being_moved_comes_off(world, crowned, monkeypatch, step):
    boss, wearing = crowned
    services = world.bot.services
    take_step = getattr(services.seasons, step)

    async def switch_off_after(*args, **kwargs):
        monkeypatch.setattr(services.seasons, step, take_step)
        outcome = await take_step(*args, **kwargs)
        await world.bot.dependencies.get(Servers).set_champions(world.server.id, {}, world.channel.id, None)
        return outcome

    other = world.server.create_role("Victor")
    monkeypatch.setattr(services.seasons, step, switch_off_after)
    await boss.slash("setup champions", role=other)
    await world.tick()
    assert (await wearing(), await wearing(other)) == ([], [])


async def test_erasing_takes_a_name_off_an_unplayed_challenge_and_out_of_the_log(world):
    zelda = world.join("Zeldarina")
    post = await zelda.challenge("vivid")
    await zelda.press(await zelda.slash("me erase"), "Erase everything")
    assert "Zeldarina" not in post
    for file in Path().glob("tilewise.db*"):
        assert b"Zeldarina" not in file.read_bytes()


async def test_tracking_off_takes_a_name_off_the_recap(world, ada, ben):
    await world.admin().slash("setup recap")
    for person in (ada, ben):
        await person.say(share())
    await ticks(world, 1, days=1)
    await ada.slash("me tracking", enabled=False)
    [recap] = world.posts("Recap")
    assert "Ada" not in recap


async def test_reminders_and_backups_recover_from_a_clock_a_year_ahead(world, ada):
    await ada.slash("me remind", hour=20)
    with world.env.time_context():
        await world.bot.tick(world.env.now() + timedelta(days=365))
    await ticks(world, 2, hours=4)
    assert len(reminders(world, ada)) == 1
    assert [path.stem for path in Path("backups").glob("*.db")] == ["tilewise-daily-2026-12-25"]


def test_old_backups_make_room_for_the_new_one(tmp_path, monkeypatch):
    database = Path(shutil.copy(Path(__file__).parents[1] / "databases/version-7.db", tmp_path / "bot.db"))
    copy = backups.copy

    def with_room_for_seven(source, target):
        if len(list(target.parent.iterdir())) == 7:
            raise OSError("No space left on device")
        copy(source, target)

    monkeypatch.setattr(backups, "copy", with_room_for_seven)
    for day in range(1, 10):
        backups.rotate(database, date(2026, 12, day), kept=7)
    assert min((tmp_path / "backups").iterdir()).stem == "bot-daily-2026-12-03"


async def test_a_picture_that_discord_refuses_gives_way_to_text(world, ada):
    world.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    assert "Untried: A B C" in await ada.play()


async def test_today_and_the_recap_answer_without_the_solver_and_then_gain_its_game(
    world, ada, ben, monkeypatch
):
    await world.admin().slash("setup recap")
    await ada.say(told())
    await ben.say(told(("crane", ANSWER)))
    days = world.bot.services.days
    play_along = days.play_along
    answers_first = []

    async def watched(server, puzzle):
        answers_first.append(len(requests(world, "PATCH", "@original")))
        await play_along(server, puzzle)

    monkeypatch.setattr(days, "play_along", watched)
    before = len(requests(world, "PATCH", "@original"))
    assert "my Wordle was" in await ada.slash("today")
    assert answers_first == [before + 1]
    await world.join("Cleo").say(told(("slate", ANSWER)))
    world.sql("DELETE FROM bot_games")
    await ticks(world, 1, days=1)
    [sent] = requests(world, "POST", f"/channels/{world.channel.id}/messages")
    assert "my Wordle was" not in sent.json["content"]
    assert "my Wordle was" in world.posts("Recap")[0]


async def test_quick_changes_to_a_post_share_their_edits(world, ada):
    await ada.slash("play", mode="together")
    world.set_answer("those")
    [(game,)] = world.sql("SELECT id FROM games")
    with world.env.time_context():
        for number in range(10):
            await world.bot.services.games.set_hard(Player(ada.id, "Ada"), game, number % 2 == 1)
        await world.bot.courier.finish()
    assert len(requests(world, "PATCH", f"/channels/{world.channel.id}/messages")) <= 2
    assert "hard" in str(world.channel.last_message.components)


async def test_a_server_with_much_work_lets_another_go_next():
    turns = FairQueue(1, for_a_server=1)
    order = []

    async def work(member, server):
        async with turns.take(member, server):
            order.append(member)
            await asyncio.sleep(0)

    await asyncio.gather(work(1, 10), work(1, 10), work(1, 10), work(2, 10), work(3, 20))
    assert order == [1, 3, 2, 1, 1]
