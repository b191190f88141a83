"""The other daily games, in a channel."""

import json
from functools import partial

import pytest

from bot.titles import TITLES
from tests.account.test_me import exported
from tests.world import TODAY, share

CONNECTIONS = "Connections\nPuzzle #1293\n🟨🟨🟨🟨\n🟩🟩🟦🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
QUEENS = "Queens #969 | {} 👑"


async def test_each_game_gets_all_that_wordle_has_in_its_own_unit(world, ada, ben):
    paste = await ada.say(f"{share()}\n\n{CONNECTIONS}\n\n{QUEENS.format('1:12')}")
    await ben.slash("submit", text=QUEENS.format("0:45"))
    assert world.reactions(paste) == ["✅"]
    assert world.results(ada, "connections") == {TODAY: 1}
    assert "**1,293** · 25 Dec 2026 · **1 mistake**" in await ada.slash("history", record="connections")
    assert "mean 1:12" in (await ada.press(await ada.slash("stats"), "Queens")).alt
    assert "🥇 Ben · **0:45**\n🥈 Ada · **1:12**" in await ada.slash(
        "leaderboard", when="today", record="queens"
    )
    assert "🥇 Ada · **3 points**" in await ada.slash("leaderboard", record="overall")

    await ada.actor.edit(paste, f"{share()}\n{QUEENS.format('1:10')}")
    assert (world.results(ada, "connections"), world.results(ada, "queens")) == ({}, {TODAY: 70})
    assert "Queens 969" in await world.admin().strike(ben, record="Queens", when="969")
    assert "Ben" not in await ada.slash("leaderboard", record="queens")
    assert {row["record"] for row in json.loads((await exported(ada))[1])["results"]} == {"wordle", "queens"}
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert world.results(ada, "queens") == {}


async def test_a_wordle_only_server_sees_no_change(world, ada):
    await ada.say(share())
    assert (await ada.slash("stats")).labels == ["Post"]
    offered = await ada.actor.autocomplete(world.channel, "leaderboard", "record", "")
    assert [choice["value"] for choice in offered] == ["wordle", "daily"]
    assert "no game called" in await ada.slash("stats", record="chess")


async def test_games_are_switched_off_and_an_import_counts_each(world, ada):
    admin = world.admin()
    screen = await admin.press(await admin.slash("setup games"), "Queens")
    assert "all but Tilewise daily and Queens" in await admin.press(screen, "Tilewise daily")
    assert world.reactions(await ada.say(QUEENS.format("1:12"))) == []
    assert "switched my daily off" in await ada.slash("play")
    world.unseen(ada, f"{share()}\n{CONNECTIONS}")
    report = await admin.slash("setup import")
    assert "**2** counted (Wordle 1, Connections 1)" in report
    assert "`/setup games` (Queens 1)" in report


async def test_a_contradiction_gets_the_warning_mark(world, ada):
    assert world.reactions(await ada.say("Bandle #1300 1/6\n🟥🟨🟩⬜⬜⬜")) == ["⚠️"]


async def test_an_admin_teaches_a_game_and_imports_its_past(world, ada):
    old, admin = await ada.say("#Flagle #123 4/6\n🟥🟥🟥🟩"), world.admin()
    question = await admin.menu(old, "Track this game")
    assert "**Flagle 123**, with **4/6**" in question
    tracked = await admin.press(question, "Track it")
    await world.wait(days=1)
    assert world.reactions(await ada.say("flagle 124 X/6")) == ["✅"]
    await admin.press(tracked, "Import this channel")
    assert world.results(ada, "Flagle/6") == {TODAY: 4, TODAY + 1: None}
    assert "Flagle · December" in await ada.slash("leaderboard")

    clone = await ada.say("Taylor Swift Wordle 412 3/6")
    assert "**Taylor Swift Wordle 412**" in await admin.menu(clone, "Track this game")
    assert "already know Wordle" in await admin.menu(await ada.say(share()), "Track this game")
    assert "has none" in await admin.menu(await ada.say("hello"), "Track this game")


@pytest.mark.parametrize("name", ["A b c d e f g h i j k ll", "ß" * 24])
async def test_the_longest_taught_name_fits_every_button(world, ada, ben, name):
    admin = world.admin()
    await admin.press(await admin.menu(await ada.say(f"{name} 12 4/20"), "Track this game"), "Track it")
    for person in (ada, ben):
        assert world.reactions(await person.say(f"{name} 12 4/20")) == ["✅"]
        await person.say(share())
    for command, options in [
        ("stats", {"member": ben.actor}),
        ("history", {}),
        ("compare", {"member": ben.actor}),
        ("leaderboard", {"by": "streak", "when": "December 2026"}),
    ]:
        opened = partial(ada.slash, command, record=f"{name}/20", **options)
        screen = await opened()
        assert name in screen
        for label in screen.labels:
            assert "went wrong" not in await ada.press(await opened(), label)


CONTEXTO = "I played contexto.me {} and got it in {}."


@pytest.mark.parametrize(
    ("record", "helped", "unaided"),
    [
        ("queens", "Queens #969 | 0:20 with 4 hints", "Queens #969 | 0:45 with no hints"),
        ("zip", "Zip #648 | 0:09 🏁\nWith 1 hint & no backtracks", "Zip #648 | 0:12\nCon 0 suggerimenti"),
        ("contexto", CONTEXTO.format("#1559", "1 guess and 14 hints"), CONTEXTO.format("#1559", "9 guesses")),
        ("semantle", "Semantle #1791\n✅ 9 Guesses\n💡 2 Hints", "Semantle #1791\n✅ 30 Guesses\n💡 0 Hints"),
        ("travle", "#travle #1472 +0 (1 hint)", "#travle #1472 +1"),
    ],
)
async def test_a_share_that_owns_up_to_hints_is_assisted(world, ada, ben, record, helped, unaided):
    await ada.say(helped)
    await ben.say(unaided)
    assert "assisted" in await ada.slash("history", record=record)
    assert "assisted" not in await ben.slash("history", record=record)
    assert "assisted" in await ben.slash("leaderboard", when="today", record=record)


async def test_editing_the_hints_out_of_a_share_leaves_it_assisted(world, ada):
    paste = await ada.say("Queens #969 | 0:20 with 4 hints")
    await ada.actor.edit(paste, "Queens #969 | 0:20")
    assert "assisted" in await ada.slash("history", record="queens")


async def test_a_contexto_is_of_its_printed_date(world, ada):
    assert world.reactions(await ada.say(CONTEXTO.format("11/03/2026", "9 guesses"))) == ["📜"]
    assert world.reactions(await ada.say(CONTEXTO.format("12/25/2026", "9 guesses"))) == ["✅"]


async def test_a_cut_off_share_is_called_unfinished(world, ada):
    cut_off = "Connections Puzzle #1293 🟨🟨🟨🟨 🟩🟩🟦🟩"
    assert "That Connections share is unfinished" in await ada.slash("submit", text=cut_off)


async def test_setup_games_holds_every_title_and_twenty_taught_ones(world):
    admin = world.admin()
    names = [f"The longest game name {letter}x" for letter in "abcdefghijklmnopqrst"]
    for name in names:
        await world.bot.services.servers.teach(world.server.id, f"{name}/20")
    screen = await admin.slash("setup games")
    assert {title.name for title in TITLES} | set(names) <= set(screen.labels)
