"""`/setup import file:`, as an admin taps through it."""

import json
import tempfile

import discord
import pytest

from bot.dates.puzzles import date_of
from cogs.results.admin.importing import download
from tests.world import TODAY, share

PHONE = "+44 7700 900123"


def chat(*names, days=3):
    messages = [
        f"{date_of(puzzle):%d/%m/%Y}, 09:00 - {name}: {text}\n"
        for puzzle in range(TODAY - days, TODAY)
        for name in names
        for text in (share(puzzle), "a private remark")
    ]
    return f"WhatsApp Chat with {PHONE}.txt", "".join(messages).encode()


async def imported(admin, *names):
    return await admin.press(await admin.slash("setup import", file=chat(*names)), "Import")


async def imported_name(admin, name):
    return await admin.press(await admin.press(await admin.slash("setup mend"), "Imported names"), name)


async def table(person):
    return await person.slash("leaderboard", when="all")


async def test_a_group_is_previewed_matched_imported_and_undone(world, ada, ben, caplog):
    admin = world.admin()
    screen = await admin.slash("setup import", file=chat("Ada", "Benjamin", "Gran", "Spam", PHONE))
    assert "WhatsApp chat?\nIt has **15 results** by 5 people, from 22 Dec 2026 to 24 Dec 2026." in screen
    assert f"**Ada** (3 results) is <@{ada.id}>." in screen
    assert "Guest 1" in screen.labels
    assert "7700" not in repr(screen)
    screen = await admin.choose(await admin.press(screen, "Benjamin"), ben)
    screen = await admin.press(await admin.press(screen, "Spam"), "Leave out")
    assert "**Spam** (3 results) is left out." in screen
    assert not world.sql("SELECT * FROM senders")

    report = await admin.press(screen, "Import")
    assert "I added **12 results**" in report
    assert "2 names with no member" in report
    shown = await table(ada)
    assert [name in shown for name in ("Ada", "Ben", "Gran", "Guest 1")] == [True] * 4
    assert [name in shown for name in ("Benjamin", "Spam", "7700")] == [False] * 3
    assert "Our story" in await admin.press(report, "See our story")
    assert "A file was imported, with 12 results." in await admin.slash("setup mend")
    question = await admin.press(report, "Undo")
    assert "with 12 results" in question
    assert "Gran" in await table(ada)
    assert "Undone" in await admin.press(question, "Undo the import")
    assert "Gran" not in await table(ada)
    assert "7700" not in caplog.text
    assert "private remark" not in caplog.text


async def test_the_same_file_again_adds_nothing(world):
    admin = world.admin()
    await imported(admin, "Gran")
    preview = await admin.slash("setup import", file=chat("Gran"))
    assert "It would add nothing new." in preview
    report = await admin.press(preview, "Import")
    assert ("no new results" in report, report.labels) == (True, [])


async def test_a_choice_on_a_later_page_returns_to_that_page(world):
    admin = world.admin()
    screen = await admin.slash("setup import", file=chat(*(f"Aunt {each}" for each in "ABCDEFGHIJKL")))
    screen = await admin.press(await admin.press(screen, "Next"), "Aunt L")
    screen = await admin.press(screen, "Leave out")
    assert "is left out.\n-# Page 2 of 2" in screen


@pytest.mark.parametrize("cause", ["time", "restart", "another file"])
async def test_a_closed_preview_says_so(world, cause):
    admin = world.admin()
    preview = await admin.slash("setup import", file=chat("Gran"))
    if cause == "time":
        await world.wait(minutes=31)
    elif cause == "restart":
        await world.restart()
    else:
        await admin.press(await admin.slash("setup import", file=chat("Gramps")), "Cancel")
    assert "That preview is closed" in await admin.press(preview, "Import")
    assert not world.sql("SELECT * FROM senders")


async def test_no_copy_of_a_file_is_left_whatever_becomes_of_it(world, tmp_path, monkeypatch):
    admin = world.admin()
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    talk = "chat.txt", b"24/12/2026, 09:00 - Gran: hello\n"
    assert "Who is who" in await admin.slash("setup import", file=chat("Gran"))
    assert "That file is empty" in await admin.slash("setup import", file=("chat.txt", b" "))
    assert "no result" in await admin.slash("setup import", file=talk)
    assert "either" in await admin.slash("setup import", file=talk, channel=world.channel)
    monkeypatch.setattr(download, "MAX_ATTACHED_BYTES", 10)
    monkeypatch.delattr(discord.Attachment, "read")
    assert "without media" in await admin.slash("setup import", file=talk)
    assert not list(folder.iterdir())


async def test_a_name_is_claimed_taken_off_given_and_left_out(world, ada, ben):
    admin = world.admin()
    await imported(admin, "Countess")
    assert "**Countess** is now you, with 3 results" in await ada.slash("me claim", name="countess")
    screen = await admin.press(await imported_name(admin, "Countess"), "Take it off")
    assert "Countess" in await table(ada)
    screen = await admin.choose(screen, ben)
    assert "is Ben's" in screen
    assert "Ben" in await table(ada)
    done = await admin.press(await admin.press(screen, "Leave out…"), "Delete its results")
    assert "deleted its 3 results" in done
    assert "Ben" not in await table(ada)


async def test_a_name_is_not_given_where_its_results_would_be_lost(world, ada, ben):
    admin = world.admin()
    await imported(admin, "Ada", "Gran")
    await ben.slash("me tracking", enabled=False)
    assert "someone else" in await admin.choose(await imported_name(admin, "Gran"), ada)
    assert "tracking off" in await admin.choose(await imported_name(admin, "Gran"), ben)
    assert "Gran" in await table(ada)


async def test_every_control_checks_manage_server_again(world, ada):
    role = world.server.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    admin = world.join("Mod", roles=[role])
    report = await imported(admin, "Ada")
    names = await admin.press(await admin.slash("setup mend"), "Imported names")
    name = await imported_name(admin, "Ada")
    question = await admin.press(await imported_name(admin, "Ada"), "Leave out…")
    person = await admin.press(await admin.slash("setup import", file=chat("Gran")), "Gran")
    preview = await admin.slash("setup import", file=chat("Gran"))
    with world.env.time_context():
        await world.bot.get_guild(world.server.id).get_role(role.id).edit(permissions=discord.Permissions())
    await world.env.settle()

    for screen in (report, names, name, question, person, preview):
        for label in set(screen.labels) - {"See our story"}:
            assert "Manage Server" in await admin.press(screen, label), label
            await world.wait(seconds=5)
    for screen in (name, person):
        assert "Manage Server" in await admin.choose(screen, ada)


def sheet(*rows):
    return "scores.csv", "\n".join(["Name,Game,Puzzle,Score", *rows]).encode()


async def test_games_that_are_skipped_are_named(world):
    admin = world.admin()
    unknown = ["Gran,Fooble,1900,4", "Gran,fooble,1901,4"]
    for rows in (unknown, [*unknown, "Gran,Wordle,1900,4"]):
        assert "I skip the scores for `Fooble`, which" in await admin.slash("setup import", file=sheet(*rows))
    assert "I skip" not in await admin.slash("setup import", file=sheet("Gran,Wordle,1900,4"))


async def test_a_servers_own_export_doubles_nobody(world):
    admin = world.admin()
    await imported(admin, "Gran", PHONE)
    [file] = (await world.bot.services.exporting.export(world.server.id)).files.items()
    assert "It would add nothing new." in await admin.slash("setup import", file=file)


async def test_another_servers_guest_is_someone_else(world):
    admin = world.admin()
    await imported(admin, PHONE)
    preview = await admin.slash("setup import", file=sheet(f"Guest 1,Wordle,{TODAY - 1},5"))
    assert "I added **1 result**" in await admin.press(preview, "Import")


async def test_an_erased_members_name_is_barred_in_a_file_of_another_kind(world, ben):
    admin = world.admin()
    await imported(admin, "Ben")
    await ben.press(await ben.slash("me erase"), "Erase everything")
    assert "has opted out" in await admin.slash("setup import", file=sheet("Ben,Wordle,1900,4"))


async def test_namesakes_are_told_apart(world, ada):
    admin = world.admin()
    messages = [
        {
            "type": "message",
            "date": f"{date_of(1900)}T08:00:00",
            "from": "Sam",
            "from_id": user,
            "text": share(1900),
        }
        for user in ("user1", "user2")
    ]
    file = "result.json", json.dumps({"name": "Us", "type": "private_group", "messages": messages}).encode()
    for _ in range(2):
        preview = await admin.slash("setup import", file=file)
        assert preview.labels[:2] == ["Sam", "Sam (2)"]
        await admin.press(preview, "Import")
    assert "is now you" in await ada.slash("me claim", name="Sam (2)")


async def test_a_member_with_two_names_is_pointed_out(world, ada):
    admin = world.admin()
    preview = await admin.slash("setup import", file=chat("Ada", "Gran"))
    assert "names here" not in preview
    assert f"<@{ada.id}> has 2 names here." in await admin.choose(await admin.press(preview, "Gran"), ada)


@pytest.mark.parametrize("discord_id", ["9999999999999999999", f"<@{2**63}>", "<@0>"])
async def test_an_id_that_no_member_can_have_leaves_a_row_to_its_name(world, ada, discord_id):
    sheet = f"Name,Date,Score,Discord id\nZoe,{date_of(TODAY - 1)},3,{discord_id}\n"
    admin = world.admin()
    preview = await admin.slash("setup import", file=("scores.csv", sheet.encode()))
    assert "I added **1 result**" in await admin.press(preview, "Import")
    assert "Zoe" in await ada.slash("leaderboard", when="yesterday")


async def test_the_report_counts_the_unclaimed_names_of_every_import(world):
    admin = world.admin()
    await imported(admin, "Gran")
    report = await admin.press(await admin.slash("setup import", file=chat("Zed", "Yan")), "Import")
    assert "3 names with no member" in report
