import sqlite3
from contextlib import closing

import discord
import pytest

from tests.world import TODAY, share

BROKEN = share(score=4).replace("4/6", "2/6")


async def test_a_broken_paste_then_a_good_one_is_one_result(world, ada):
    assert world.reactions(await ada.say(BROKEN)) == ["⚠️"]
    assert "the grid has 4 rows" in await ada.slash("submit", text=BROKEN)
    assert world.reactions(await ada.say(share(score=4))) == ["✅"]
    assert world.results(ada) == {TODAY: 4}


async def test_a_future_share_leaves_the_streak_alone(world, ada):
    await ada.say(share())
    message = await ada.say(share(TODAY + 25))
    assert world.reactions(message) == ["⚠️"]
    assert "in the future" in await ada.menu(message)
    assert "Current streak 1" in (await ada.slash("stats")).alt


async def test_the_first_result_stands(world, ada):
    await ada.say(share(score=5))
    second = await ada.say(share(score=2))
    assert world.reactions(second) == ["🔁"]
    assert "Another result stands" in await ada.slash("submit", text=share(score=2))
    await ada.actor.edit(second, share(score=1))
    await ada.actor.delete(second)
    assert world.results(ada) == {TODAY: 5}


async def test_while_live_an_edit_corrects_or_removes(world, ada):
    message = await ada.say(BROKEN)
    await world.restart()
    for text, marks, results in [
        (share(score=4), ["✅"], {TODAY: 4}),
        (share(score=5), ["✅"], {TODAY: 5}),
        (BROKEN, ["⚠️"], {}),
        (share(score=3), ["✅"], {TODAY: 3}),
        ("never mind", [], {}),
    ]:
        await ada.actor.edit(message, text)
        assert (world.reactions(message), world.results(ada)) == (marks, results)


async def test_a_share_edited_into_earlier_chat_doesnt_jump_the_line(world, ada):
    chat = await ada.say("morning")
    await world.wait(minutes=1)
    await ada.say(share(score=6))
    await world.wait(minutes=1)
    await ada.actor.edit(chat, share(score=1))
    assert world.results(ada) == {TODAY: 6}


async def test_while_live_a_delete_removes_but_a_bulk_delete_never_does(world, ada, ben):
    await ada.actor.delete(await ada.say(share()))
    world.env.backend.bulk_delete_messages(world.channel.id, [(await ben.say(share())).id])
    await world.env.settle()
    assert (world.results(ada), world.results(ben)) == ({}, {TODAY: 3})


async def test_afterwards_neither_an_edit_nor_a_delete_counts(world, ada):
    message = await ada.say(share(score=5))
    await world.wait(days=7)
    await ada.actor.edit(message, share(score=1))
    await world.admin().slash("setup import")
    await ada.actor.edit(message, "gone")
    await ada.actor.delete(message)
    assert world.results(ada) == {TODAY: 5}


@pytest.mark.parametrize("text", [share(TODAY - 3), f"Archive December 25, 2026\n{share()}"])
async def test_late_and_archive_shares_count_in_their_owners_totals_only(ada, ben, text):
    await ada.say(text)
    assert "· late" in await ada.slash("history")
    stats = await ada.slash("stats")
    assert "1 game · 100% won · mean 3.00\nCurrent streak 0 · best 0" in stats.alt
    assert "Post" not in stats.labels
    assert "Only late results" in await ben.slash("stats", member=ada.actor)
    assert "No results" in await ada.slash("leaderboard", when="all")


async def test_the_menu_credits_the_author(world, ada, ben):
    message = world.message(world.unseen(ben, share())).message
    receipt = await ada.menu(message)
    assert receipt.private
    assert "For **Ben**" in receipt
    assert (world.results(ada), world.results(ben)) == ({}, {TODAY: 3})
    assert "no Wordle result" in await ada.menu(await ben.say("hello"))
    assert "no author" in await ada.menu(await ada.actor.forward(message, world.channel))
    assert world.results(ada) == {}


async def test_a_removed_result_cant_come_back(world, ada):
    message = await ada.say(share(score=6))
    history = await ada.slash("history")
    assert message.jump_url in history
    assert "🟩🟩🟩🟩🟩" in history
    assert "Removed" in await ada.press(await ada.press(history, "Remove one…"), "Remove 2,015")
    assert "can't be entered again" in await ada.slash("submit", text=share(score=2))
    assert "removed by its owner" in await world.admin().slash("setup import")
    assert world.results(ada) == {}


async def test_hosted_results_cant_be_removed(world, ada):
    world.set_daily("those")
    await ada.play("those")
    history = await ada.slash("history")
    assert "1/6" in history
    assert "those" not in history.text.lower()
    assert "Remove one…" not in history.labels


async def test_without_add_reactions_the_result_is_still_stored(world, ada):
    overwrites = {world.server.default_role: discord.PermissionOverwrite(add_reactions=False)}
    await ada.actor.send(world.server.create_text_channel("quiet", overwrites=overwrites), share())
    assert world.results(ada) == {TODAY: 3}
    assert not [request for request in world.env.http_requests if "reactions" in request.path]


async def test_a_delete_that_the_database_missed_is_tried_again(world, ada):
    message = await ada.say(share())
    with closing(sqlite3.connect(world.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await ada.actor.delete(message)
    await world.tick()
    assert world.results(ada) == {}


async def test_a_delete_right_behind_its_paste_isnt_overtaken(world, ada):
    backend = world.env.backend
    backend.delete_message(world.channel.id, backend.create_message(world.channel.id, ada.id, share()).id)
    await world.env.settle()
    assert world.results(ada) == {}


async def test_an_edit_that_the_database_missed_is_tried_again(world, ada):
    message = await ada.say(share())
    with closing(sqlite3.connect(world.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await ada.actor.edit(message, "never mind")
    assert world.reactions(message) == ["⏳"]
    await world.tick()
    assert (world.results(ada), world.reactions(message)) == ({}, [])


async def test_the_menu_judges_an_old_share_by_its_own_time(world, ada):
    message = world.unseen(ada, share())
    await world.wait(days=5)
    message.edited_timestamp = world.env.now().isoformat()
    await ada.menu(world.message(message).message)
    assert world.sql("SELECT puzzle, late FROM results") == [(TODAY, 0)]
