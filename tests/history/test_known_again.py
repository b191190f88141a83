"""A name that was barred or left out is known again in every kind of file, though it isn't stored."""

import pytest

from tests.history import chats
from tests.history.test_screens import sheet
from tests.world import TODAY

KINDS = ("telegram", "slack-en", "whatsapp-android-gb", "sheet")
GRAN = "SELECT id FROM senders WHERE name = 'Gran'"


@pytest.fixture
def admin(world):
    return world.admin()


@pytest.fixture
def preview(admin, tmp_path):
    async def of(kind, people):
        if kind == "sheet":
            file = sheet(*(f"{name},Wordle,{TODAY - 20},4" for name, _ in people))
        else:
            said = [each for one in people for each in chats.history(0, 3, TODAY - 10, dict([one]))]
            path = chats.WRITERS[kind](sorted(said, key=lambda each: each.sent), tmp_path)
            file = path.name, path.read_bytes()
        return await admin.slash("setup import", file=file)

    return of


async def erase(member):
    await member.press(await member.slash("me erase"), "Erase everything")


@pytest.mark.parametrize("first", KINDS)
async def test_what_was_settled_in_one_kind_of_file_holds_in_the_others(
    world, admin, ada, ben, preview, first
):
    await admin.press(await preview(first, [("Ada", 1), ("Ben", 2), ("Gran", 3)]), "Import")
    await world.bot.services.history.leave_out(world.server.id, *world.sql(GRAN)[0])
    await ada.slash("me tracking", enabled=False)
    await erase(ben)
    for kind in KINDS:
        screen = await preview(kind, [("Ada", 1), ("BEN", 2), ("Gran", 3)])
        assert screen.text.count("has opted out") == 2
        assert "is left out" in screen
        assert "It would add nothing new." in screen
    stored = repr(world.sql("SELECT * FROM senders") + world.sql("SELECT * FROM sender_names")).casefold()
    assert "ben" not in stored
    assert "gran" not in stored


async def test_every_name_that_an_erased_member_had_is_barred(admin, ben, preview):
    for name in ("Ben", "Benjamin"):
        await admin.press(await preview("telegram", [(name, 2)]), "Import")
    await erase(ben)
    for name in ("Ben", "Benjamin"):
        assert "has opted out" in await preview("sheet", [(name, 0)])


async def test_a_name_that_may_be_an_erased_members_is_barred(admin, ben, preview):
    screen = await preview("telegram", [("Sam", 1), ("Sam", 2)])
    await admin.press(await admin.choose(await admin.press(screen, "Sam (2)"), ben), "Import")
    await erase(ben)
    assert "has opted out" in await preview("whatsapp-android-gb", [("Sam", 0)])
