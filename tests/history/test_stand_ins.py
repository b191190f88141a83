"""An imported name without a member, as the server's screens and posts have it."""

from datetime import UTC, datetime

import pytest

from bot.dates.periods import Length
from bot.dates.puzzles import date_of
from tests.history import chats
from tests.world import TODAY


async def import_zed(world, folder):
    said = [
        chats.Said(name, datetime.combine(date_of(day), datetime.min.time(), UTC), chats.wordle(day, score))
        for day in range(TODAY - 40, TODAY + 1)
        for name, score in (("Zed", 2), ("Yan", 4))
    ]
    history = world.bot.services.history
    upload = await history.read(world.server.id, 1, chats.whatsapp(said, folder))
    await history.carry_out(world.server.id, 1, upload)


async def test_a_name_stands_in_the_tables_until_it_is_claimed(world, ada, tmp_path):
    await import_zed(world, tmp_path)
    table = await ada.slash("leaderboard")
    assert "Zed" in table
    assert "entered by an admin" not in table
    assert "with 41 results" in await ada.slash("me claim", name="zed")
    table = await ada.slash("leaderboard")
    assert "Ada" in table
    assert "Zed" not in table
    assert "41" in (await ada.slash("stats")).alt


@pytest.mark.slow
async def test_a_recap_names_a_stand_in_and_offers_the_name(world, ada, tmp_path):
    await world.admin().slash("setup recap")
    await import_zed(world, tmp_path)
    await world.go_to(datetime(2026, 12, 26, 9, 1, tzinfo=UTC))
    await world.tick()
    [recap] = world.shown("Recap of")
    assert "**2/6** Zed" in recap
    assert "is now you" in await ada.press(await ada.press(recap, "That's me"), "Zed")
    await world.tick()
    assert "**2/6** Ada" in recap


async def test_a_stand_in_is_a_champion_but_gets_no_role(world, ada, tmp_path):
    await import_zed(world, tmp_path)
    server, seasons = world.server.id, world.bot.services.seasons
    await world.bot.services.servers.set_champions(server, {Length.MONTH: True}, world.channel.id, 77)
    assert "Zed" in await ada.slash("leaderboard", when="November")
    assert await seasons.wearers(server) == (set(), {})
    await ada.slash("me claim", name="Zed")
    wanted, _ = await seasons.wearers(server)
    assert {wearer.player for wearer in wanted} == {ada.id}


async def test_a_stand_in_is_in_the_table_by_rating(world, ada, tmp_path):
    await import_zed(world, tmp_path)
    table = await ada.slash("leaderboard", when="all")
    assert "by rating" in table
    assert ("Zed" in table, "Yan" in table) == (True, True)
