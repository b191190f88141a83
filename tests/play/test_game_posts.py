"""Law 8 for the posts of shared boards, races and challenges, which begin as an interaction's answer."""

import asyncio

import discord
import pytest

from bot.outbox.services import Outbox
from cogs.play.posts import LostAnswer

MODES = ["together", "race", "challenge"]


async def begin(person, mode):
    return await (person.challenge("those") if mode == "challenge" else person.slash("play", mode=mode))


async def killed_once_it_is_sent(world, monkeypatch, person, mode):
    """Nothing that follows the send happens, and then the bot starts again."""

    async def never(*args, **kwargs):
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "keep", never)
        patch.setattr(LostAnswer, "run", never)
        post = await begin(person, mode)
    assert (post.message.id,) not in world.sql("SELECT message FROM posts")
    await world.restart()
    await world.tick()
    return post


@pytest.mark.parametrize("mode", MODES)
async def test_a_post_catches_up_after_a_kill_just_after_it_is_sent(world, ada, ben, monkeypatch, mode):
    post = await killed_once_it_is_sent(world, monkeypatch, ada, mode)
    assert world.sql("SELECT message FROM posts") == [(post.message.id,)]
    world.set_answer("those")
    if mode != "together":
        await ben.press(post, "Start" if mode == "race" else "Play")
    await (ada if mode == "together" else ben).slash("guess", word="those")
    [post] = world.shown("")
    assert {"together": "Solved in 1", "race": "Ben · 1/6", "challenge": "1/6"}[mode] in post
    assert world.sql("SELECT * FROM outbox") == []


async def test_a_copy_that_was_sent_just_before_a_kill_replaces_the_earlier_one(world, ada, monkeypatch):
    await ada.slash("play", mode="race")
    [(earlier,)] = world.sql("SELECT message FROM posts")
    await killed_once_it_is_sent(world, monkeypatch, ada, "race")
    [post] = world.shown("### Race")
    assert post.message.id > earlier


@pytest.mark.parametrize("mode", MODES)
async def test_a_post_that_is_stored_isnt_searched_for(world, ada, mode):
    before = len(world.env.http_requests)
    await begin(ada, mode)
    assert [each.path for each in world.env.http_requests[before:] if each.method == "GET"] == []
    assert world.sql("SELECT * FROM outbox") == []


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_is_refused_in_a_channel_that_the_bot_cant_view(world, mode):
    staff = world.server.create_role("Staff")
    overwrites = {
        world.server.default_role: discord.PermissionOverwrite(view_channel=False),
        staff: discord.PermissionOverwrite(view_channel=True),
    }
    cleo = world.join("Cleo", roles=[staff])
    cleo.channel = world.server.create_text_channel("staff", overwrites=overwrites)
    refusal = await cleo.slash("play", mode=mode)
    assert "**View Channel**" in refusal
    assert refusal.private
    assert world.shown("", cleo.channel) == []
    assert world.sql("SELECT id FROM games UNION ALL SELECT id FROM races") == []
    assert "6 guesses left" in await cleo.slash("play", mode="practice")


async def test_a_races_post_that_is_deleted_is_posted_again_until_the_race_closes(world, ada, ben):
    async def delete():
        [post] = world.shown("### Race")
        await world.bot.get_channel(world.channel.id).get_partial_message(post.message.id).delete()

    post = await ada.slash("play", mode="race")
    world.set_answer("those")
    await ben.press(post, "Start")
    await delete()
    await ada.slash("guess", word="those")
    assert "Ada · 1/6" in world.shown("### Race")[0]
    await delete()
    await world.wait(minutes=5)
    await world.tick()
    assert "Ada wins!" in world.shown("### Race")[0]
    await delete()
    await world.wait(minutes=15)
    await world.tick()
    assert world.shown("### Race") == []
