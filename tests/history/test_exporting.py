"""`/setup export`, and reading its file back."""

import csv
import io
import random
from dataclasses import replace
from datetime import UTC
from zipfile import ZipFile

import discord
import pytest
from simcord.backend.errors import SetupError

from bot import spreadsheets
from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of
from bot.history.files.sheets import read_sheet
from bot.history.rules import Setting
from bot.history.services.history import History
from bot.standings.champions.services import Seasons
from bot.standings.services.tables import Tables
from bot.titles import DAILY, TITLES, title_of
from bot.titles.owners import recipe_of
from tests.world import NOON, TODAY, Person, share


async def downloaded(person, command="setup export"):
    return await (await person.slash(command)).message.attachments[0].read()


async def rows(person, command="setup export"):
    return list(csv.DictReader(io.StringIO((await downloaded(person, command)).decode("utf-8-sig"))))


async def test_only_an_admin_exports_and_only_what_there_is(world, ada):
    assert "no results to export" in await world.admin().slash("setup export")
    await ada.say(share())
    with pytest.raises(SetupError, match="default-member-permissions"):
        await ada.slash("setup export")


async def test_it_has_no_more_than_the_tables_show(world, ada):
    admin = world.admin()
    struck, hidden, untracked = map(world.join, ["Struck", "Hidden", "Untracked"])
    for person in (ada, struck, hidden, untracked):
        await person.say(share())
    await admin.strike(struck)
    await admin.hide(hidden)
    await untracked.slash("me tracking", enabled=False)
    await ada.say(share(TODAY - 40))
    await ada.dm(share(TODAY - 1))
    world.set_daily("those")
    await ada.play("crane", "those")

    assert [list(row.values()) for row in await rows(admin)] == [
        ["Ada", "Tilewise daily", "2026-12-25", "2015", "2", "won", "", "", "", f"<@{ada.id}>"],
        ["Ada", "Wordle", "2026-12-25", "2015", "3", "won", "", "", "bybbb bybbb ggggg", f"<@{ada.id}>"],
    ]


async def test_every_game_and_name_is_read_back_whole(world):
    admin = world.admin()
    flagle = title_of("Flagle/6")
    titles = [*TITLES, DAILY, flagle]
    await admin.slash("setup timezone", zone="UTC")
    world.sql("UPDATE servers SET taught = ?", f'["{flagle.slug}"]')
    names = ["=SUM(A1)", "007", "'-'", 'Zoë; "Z", Jr.', "Total", "Twin", "Twin"]
    people = {world.join(f"member{place}").id: name for place, name in enumerate(names)}
    wanted = set()
    for place, (player, name) in enumerate(people.items()):
        world.sql(
            "INSERT INTO members (server, player, name) VALUES (?, ?, ?)", world.server.id, player, name
        )
        for title in titles:
            is_open = title.unit.is_time or title.unit.least < 0
            score = ([7.125, -2.5 if title.unit.least < 0 else 3725] if is_open else [1, 2])[place % 2]
            if title.most and score > title.most:
                score = 1
            row = (player, title.slug, TODAY - 9, score, place == 3)
            wanted.add((name, *row))
            world.sql(
                "INSERT INTO server_results (server, player, title, puzzle, score, assisted) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                world.server.id,
                *row,
            )

    text = (await downloaded(admin)).decode("utf-8-sig")
    assert "\n'=SUM(A1)," in text
    assert "\n'007," in text
    found = read_sheet(text, Setting(titles, {}, UTC, NOON)).results
    read = [(each.sender, each.result) for each in found]
    assert {
        (who.name, who.discord_id, result.title, result.puzzle, result.score, result.assisted)
        for who, result in read
    } == wanted


async def test_a_large_export_is_zipped(world, ada, monkeypatch):
    admin = world.admin()
    world.store(ada, dict.fromkeys(range(1000, 1100), 4))
    whole = await downloaded(admin)
    monkeypatch.setattr(spreadsheets, "MOST_BYTES", 2000)
    assert ZipFile(io.BytesIO(await downloaded(admin))).read("tilewise-results.csv") == whole


async def test_a_members_own_export_has_what_an_admin_entered(world, ada):
    await ada.say(share(score=3))
    await world.admin().mend(ada, "5/6", when="yesterday")
    found = [(row["puzzle"], row["score"], row["entered"]) for row in await rows(ada, "me export")]
    assert found == [("2015", "3", "False"), ("2014", "5", "True")]


async def bring_in(world, server, admin, path, content):
    path.write_bytes(content)
    history = world.bot.dependencies.get(History)
    upload = await history.read(server.id, admin.id, path)
    await history.carry_out(server.id, admin.id, upload)


async def standings(world, server):
    """The tables of the year, and every champion. Guests go by name, and all imports count as entered."""
    tables = world.bot.dependencies.get(Tables)
    await world.bot.dependencies.get(Seasons).bring_up_to_date(server.id)
    [(taught,)] = world.sql("SELECT taught ->> 0 FROM servers WHERE server = ?", server.id)
    found = {}
    for slug in ("wordle", "daily", "connections", "queens", taught):
        table = await tables.table(server.id, Span.around(Length.YEAR, TODAY), slug, everyone=True)
        found[recipe_of(slug)] = {
            replace(each, player=max(each.player, 0), entered=0) for each in table.entries
        }
    champions = world.sql(
        "SELECT title, length, last, name, points FROM champions JOIN members USING (server, player) "
        "WHERE server = ?",
        server.id,
    )
    return found, {(recipe_of(slug), *rest) for slug, *rest in champions}


@pytest.mark.slow
async def test_an_empty_server_that_imports_it_has_the_same_tables_and_champions(world, ada, tmp_path):
    admin, ben = world.admin(), world.join("Ben")
    other = world.env.create_guild("Elsewhere")
    await world.arrive(other)
    channel = other.create_text_channel("wordle")
    role = other.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    other_admin = Person(world, other.add_member(admin.actor.user, roles=[role]), channel)
    for person in (ada, ben):
        person.visit(other, channel)
    for each, server, slug in ((admin, world.server, "Flagle/6"), (other_admin, other, "Flagle/6~2")):
        await each.slash("setup timezone", zone="UTC")
        world.sql("UPDATE servers SET taught = json_array(?) WHERE server = ?", slug, server.id)

    chance = random.Random(1)
    past = ["Name,Game,Date,Score"]
    for name in ("Cleo", "+44 7700 900123"):
        for game in ("Wordle", "Connections", "Queens", "Flagle"):
            past += [f"{name},{game},{date_of(TODAY - ago)},{chance.choice('1234X')}" for ago in range(40)]
    await bring_in(world, world.server, admin, tmp_path / "past.csv", "\n".join(past).encode())
    await ada.say(share(score=2, hard=True))
    await ben.slash("hint", guesses="crane bybbb")
    await ben.say(share(score=4))
    await ben.say("Flagle 100 3/6\n🟥🟥🟩\n🟩🟩🟩")
    world.set_daily("those")
    await ada.play("crane", "those")
    await ben.play("those")
    await admin.mend(ben, "1/6", when="yesterday")
    await world.wait(days=10)

    file = await downloaded(admin)
    assert b"7700" not in file.replace(b"<@%d>" % ada.id, b"").replace(b"<@%d>" % ben.id, b"")
    await bring_in(world, other, other_admin, tmp_path / "export.csv", file)

    tables, champions = await standings(world, world.server)
    assert all(tables.values())
    assert [each.name for each in tables["wordle"] if each.assisted] == ["Ben"]
    assert {name for *_, name, _ in champions} >= {"Cleo", "Guest 1"}
    assert await standings(world, other) == (tables, champions)
    assert sorted((await downloaded(other_admin)).splitlines()) == sorted(file.splitlines())
