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
    assert report.private and "finished" in report and "252 messages" in report
    assert "**50** counted" in report and "**1** late" in report and "**1** skipped: can't be true" in report
    stats = (await ada.slash("stats")).text
    assert "**50 games**" in stats and "best **50**" in stats

    report = await admin.slash("setup import")
    assert "**0** counted" in report and "**51** skipped: already known" in report
    assert (await ada.slash("stats")).text == stats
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


async def test_on_connecting_the_bot_catches_up(world, ada, ben):
    before_the_bot_looked = world.unseen(ben, share())
    await world.wait(hours=1)
    await world.tick()
    await world.wait(hours=1)
    missed = world.unseen(ada, share())
    await world.wait(days=3)
    await world.restart()
    assert world.reactions(missed) == ["✅"] and world.reactions(before_the_bot_looked) == []
    assert "**1 game**" in await ada.slash("stats")
