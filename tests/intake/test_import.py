import discord

from tests.world import TODAY, share


async def write_history(world, person, days):
    for day in range(days):
        world.unseen(person, share(TODAY + day, 2 + day % 4))
        for _ in range(4):
            world.unseen(person, "chat")
        await world.wait(days=1)


async def test_an_import_reads_every_page_and_is_repeatable(world, ada):
    await write_history(world, ada, 50)
    world.unseen(ada, share(TODAY - 9))
    world.unseen(ada, "Wordle 900 9/6")
    admin = world.admin()
    report = await admin.slash("setup import")
    assert report.private
    assert "finished" in report
    assert "252 messages" in report
    assert "**50** counted" in report
    assert "**1** late" in report
    assert "**1** skipped: can't be true" in report
    stats = (await ada.slash("stats")).alt
    assert "51 games" in stats  # her own totals have the late one
    assert "best 50" in stats

    report = await admin.slash("setup import")
    assert "counted" not in report
    assert "**51** already held" in report
    assert (await ada.slash("stats")).alt == stats
    assert not [request for request in world.env.http_requests if "reactions" in request.path]


async def test_an_import_resumes_after_a_restart_and_outlasts_its_token(world, ada):
    await write_history(world, ada, 30)
    await world.tick()
    world.env.inject_error("GET", "/channels/*/messages", status=503)
    assert "under way" in await world.admin().slash("setup import")
    await world.wait(hours=1)
    await world.restart()
    assert len(world.results(ada)) == 30
    assert "**30** counted" in world.channel.last_message.content


async def test_the_earliest_result_stands_even_if_it_is_imported_later(world, ada):
    world.unseen(ada, share(score=6))
    await world.wait(minutes=1)
    await ada.say(share(score=2))
    await world.admin().slash("setup import")
    assert world.results(ada) == {TODAY: 6}


async def test_a_missing_permission_is_named(world):
    overwrites = {world.server.default_role: discord.PermissionOverwrite(read_message_history=False)}
    closed = world.server.create_text_channel("closed", overwrites=overwrites)
    assert "Read Message History" in await world.admin().slash("setup import", channel=closed)


async def test_an_import_that_loses_its_channel_stores_the_kind_and_words_it(world):
    overwrites = {world.server.default_role: discord.PermissionOverwrite(read_message_history=False)}
    closed = world.server.create_text_channel("closed", overwrites=overwrites)
    await world.admin().slash("setup import")
    world.sql("UPDATE scans SET channel = ?, done = 0 WHERE is_import", closed.id)
    await world.tick()
    assert [row[0] for row in world.sql("SELECT problem FROM scans WHERE is_import")] == ["no-history"]
    assert f"**Read Message History** permission in <#{closed.id}>" in world.channel.last_message.content


async def test_on_connecting_the_bot_catches_up(world, ada, ben):
    before_the_bot_looked = world.unseen(ben, share())
    await world.wait(hours=1)
    await world.tick()
    await world.wait(hours=1)
    missed = world.unseen(ada, share())
    await world.wait(days=3)
    await world.restart()
    assert world.reactions(missed) == ["✅"]
    assert world.reactions(before_the_bot_looked) == []
    assert "1 game" in (await ada.slash("stats")).alt


async def test_an_import_reads_threads_and_forums(world, ada, ben):
    forum = world.server.create_forum_channel("puzzles")
    await world.env.settle()
    thread = await world.bot.get_channel(world.channel.id).create_thread(
        name="today", type=discord.ChannelType.public_thread
    )
    topic, _ = await world.bot.get_channel(forum.id).create_thread(name="today", content="Post here")
    world.unseen(ada, share(), thread)
    world.unseen(ben, share(), topic)
    await topic.edit(archived=True)
    admin = world.admin()
    for channel in (world.channel, forum):
        assert "**1** counted" in await admin.slash("setup import", channel=channel)
    assert world.results(ada) == world.results(ben) == {TODAY: 3}


async def test_an_old_share_with_a_later_remark_is_not_late(world, ada):
    message = world.unseen(ada, share())
    await world.wait(days=5)
    message.edited_timestamp = world.env.now().isoformat()
    assert "**1** counted" in await world.admin().slash("setup import")


async def test_a_servers_outage_is_caught_up_on(world, ada):
    guild = world.bot.get_guild(world.server.id)
    await world.tick()
    guild.unavailable = True
    await world.wait(minutes=1)
    world.unseen(ada, share())
    await world.wait(hours=2)
    await world.tick()
    await world.restart()
    assert world.results(ada) == {TODAY: 3}


async def test_pastes_from_while_the_host_slept_are_caught_up_on(world, ada, host_clock):
    await world.tick()
    await world.wait(minutes=30)
    world.unseen(ada, share())
    await world.wait(minutes=90)
    for _ in range(3):  # the dead socket hasn't been noticed yet
        await world.tick()
        await world.wait(seconds=30)
    await world.restart()
    assert world.results(ada) == {TODAY: 3}
