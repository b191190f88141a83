"""Law 4 as members, admins and operators meet it. `tests/laws` has its generated test."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from bot.settings import Settings, SetupError, load_settings
from tests.results.test_ledger import termo
from tests.world import TODAY, share, simulated_world

TERMO_TODAY = 1818
MONDAY = datetime(2026, 12, 28, 12, tzinfo=UTC)


def second_server(world, *people):
    """Return these people as its members."""
    server = world.env.create_guild("Elsewhere")
    channel = server.create_text_channel("games")
    return [person.visit(server, channel) for person in people]


async def teach(admin, example, *choices):
    question = await admin.menu(example, "Track this game")
    for choice in choices:
        question = await admin.press(question, choice)
    return await admin.press(question, "Track it")


async def test_strangers_who_post_after_midnight_void_nothing(world, ada, ben):
    strangers = second_server(world, ben, world.join("Cleo"))
    for day in range(1, 11):
        midnight = datetime(2026, 12, 25, tzinfo=UTC) + timedelta(days=day)
        await world.go_to(midnight + timedelta(hours=1))
        for stranger in strangers:
            await stranger.say(f"TimeGuessr #{1303 + day} 30,000/50,000")
        await world.go_to(midnight + timedelta(hours=7))
        assert world.reactions(await ada.say(f"TimeGuessr #{1304 + day} 40,000/50,000")) == ["✅"]
    assert world.results(ada, "timeguessr") == {TODAY + day: 40_000 for day in range(1, 11)}


async def test_a_lone_old_number_is_late(world, ada):
    assert world.reactions(await ada.say("Wördl 1915 3/6")) == ["📜"]
    assert world.results(ada, "woerdl") == {TODAY - 100: 3}


async def test_a_wild_number_that_is_erased_and_pasted_again_takes_nothing(world, ada, ben):
    own = await ada.say(termo(TERMO_TODAY))
    for _ in range(3):
        await world.wait(minutes=1)
        assert world.reactions(await ben.say(termo(5000))) == ["⚠️"]
        await ben.press(await ben.slash("me erase"), "Erase everything")
    assert (world.results(ada, "termo"), world.reactions(own)) == ({TODAY: 3}, ["✅"])


async def test_a_true_result_inherits_no_strike_from_a_wild_number(world, ada, ben):
    await ben.say(termo(5000, 1))
    assert "in the future" in await world.admin().strike(ben, record="termo", when="5000")
    for person in (ada, ben):
        assert world.reactions(await person.say(termo(TERMO_TODAY))) == ["✅"]


async def test_a_far_number_that_others_bear_out_next_week_changes_no_champion(world, ada, ben):
    await ada.say(termo(TERMO_TODAY, 4))
    await ben.say(termo(TERMO_TODAY + 300, 1))
    await world.wait(days=5)
    await world.tick()
    for person in (ben, *second_server(world, world.join("Cleo"), world.join("Dev"))):
        await person.say(termo(TERMO_TODAY + 305))
    await world.tick()
    assert world.sql("SELECT player FROM champions WHERE title = 'termo'") == [(ada.id,)]


async def test_two_servers_games_of_one_name_share_nothing(world, ada, ben):
    admin = world.admin()
    await teach(admin, await ada.say("Flagle 12 4/6"))
    ada_there, ben_there = second_server(world, ada, ben)
    other = await world.bot.services.servers.teach(ada_there.channel.guild.id, "Flagle/6", None)
    for person in (ada_there, ben_there):
        assert world.reactions(await person.say("Flagle 900 2/6")) == ["✅"]
    assert world.reactions(await ada.say("Flagle 12 5/6")) == ["✅"]
    assert (world.results(ada, "Flagle/6"), world.results(ada, other)) == ({TODAY: 5}, {TODAY: 2})
    for name in ("Flagle", "Flagle/6"):
        assert "2/6" in await ada_there.slash("leaderboard", record=name, when="today")
        assert "2/6" not in await ada.slash("leaderboard", record=name, when="today")


async def test_a_taught_game_takes_its_calendar_from_the_day_of_its_example(world, ada, ben):
    example = await ada.say("Flagle 100 4/6")
    await world.wait(days=10)
    admin = world.admin()
    tracked = await teach(admin, example)
    await admin.press(await admin.press(tracked, "Forget it"), "Undo")
    marks = [world.reactions(await ben.say(f"Flagle {number} 3/6")) for number in (110, 101, 120)]
    assert marks == [["✅"], ["📜"], ["⚠️"]]
    assert world.results(ben, "Flagle/6") == {TODAY + 1: 3, TODAY + 10: 3}


async def test_an_example_can_be_of_the_day_before(world, ada):
    await teach(world.admin(), await ada.say("Flagle 100 4/6"), "100 is the puzzle of 24 Dec")
    await ada.say("Flagle 101 3/6")
    assert world.results(ada, "Flagle/6") == {TODAY: 3}


async def test_a_game_that_skips_days_goes_by_the_day_posted(world, ada):
    await teach(world.admin(), await ada.say("Flagle 40 4/6"), "By the day posted: it skips days")
    await world.go_to(MONDAY)
    assert world.reactions(await ada.say("Flagle 41 3/6")) == ["✅"]
    assert world.results(ada, "Flagle/6") == {TODAY + 3: 3}
    await world.wait(days=1)
    await world.admin().strike(ada, record="Flagle", when="41")
    assert world.sql("SELECT puzzle FROM strikes") == [(TODAY + 3,)]


async def test_an_import_under_a_new_calendar_moves_and_doubles_no_result_that_counted(world, ada):
    admin = world.admin()
    tracked = await teach(admin, await ada.say("Flagle 100 4/6"))
    await admin.press(tracked, "Import this channel")
    await world.wait(days=1)
    await admin.press(await admin.slash("setup games"), "Forget Flagle")
    tracked = await teach(admin, await ada.say("Flagle 150 2/6"))
    await admin.press(tracked, "Import this channel")
    assert world.results(ada, "Flagle/6") == {TODAY: 4, TODAY + 1: 2}


async def test_an_import_under_a_new_calendar_brings_back_no_removed_result(world, ada, ben):
    admin = world.admin()
    await teach(admin, await ben.say("Flagle 100 4/6"))
    await ada.say("Flagle 100 2/6")
    history = await ada.slash("history", record="Flagle")
    await ada.press(await ada.press(history, "Remove one…"), "Remove 100")
    await admin.press(await admin.slash("setup games"), "Forget Flagle")
    await admin.press(await teach(admin, await ben.say("Flagle 101 3/6")), "Import this channel")
    assert world.results(ben, "Flagle/6") == {TODAY - 1: 4, TODAY: 3}
    assert world.results(ada, "Flagle/6") == {}


async def test_the_longest_slug_of_a_later_server_fits_every_button(world, ada, ben):
    name = "ß" * 24
    taken = [f"{name}/20", *(f"{name}/20~{place}" for place in range(2, 1000))]
    world.sql("INSERT INTO servers (server, calendars) VALUES (1, ?)", json.dumps(dict.fromkeys(taken)))
    await teach(world.admin(), await ada.say(f"{name} 12 4/20"))
    for person in (ada, ben):
        await person.say(f"{name} 12 4/20\n{share()}")
    assert world.results(ada, f"{name}/20~1000") == {TODAY: 4}
    for command, options in [
        ("stats", {"member": ben.actor}),
        ("history", {}),
        ("compare", {"member": ben.actor}),
        ("leaderboard", {"by": "streak", "when": "December 2026"}),
    ]:
        opened = partial(ada.slash, command, record=name, **options)
        screen = await opened()
        assert name in screen
        for label in screen.labels:
            assert "went wrong" not in await ada.press(await opened(), label)


def warnings_in(caplog):
    return [each.getMessage() for each in caplog.records if each.name == "bot.intake.services.calendars"]


@pytest.mark.parametrize("jump", [30, -30])
async def test_the_log_gives_the_setting_that_mends_a_renumbered_game(caplog, solver_pool, jump):
    async with simulated_world(Settings(), solver_pool) as world:
        for name in ("Ada", "Ben", "Cleo", "Dev"):
            assert world.reactions(await world.join(name).say(termo(TERMO_TODAY + jump))) != ["✅"]
    [warning] = warnings_in(caplog)
    assert warning.startswith("Termo seems to have been renumbered")
    async with simulated_world(
        Settings(database="new.db", day_zero=warning.split('"')[1]), solver_pool
    ) as world:
        ada = world.join("Ada")
        assert world.reactions(await ada.say(termo(TERMO_TODAY + jump))) == ["✅"]
        assert world.results(ada, "termo") == {TODAY: 3}
        assert f"{TERMO_TODAY + jump:,}" in await ada.slash("history", record="termo")


async def test_catching_up_and_stray_numbers_log_nothing(world, ada, ben, caplog):
    for ago in range(2, 8):
        await ada.say(termo(TERMO_TODAY - ago))
    for name in ("Cleo", "Dev", "Eve"):
        await world.join(name).say(termo(5000))
        await ben.say(termo(TERMO_TODAY))
    assert not warnings_in(caplog)


async def test_an_import_mends_what_was_pasted_before_the_new_day_0(world, ada, ben):
    admin = world.admin()
    tracked = await teach(admin, await ben.say("Flagle 100 4/6"))
    behind, ahead = await ada.say("Flagle 70 3/6"), await ben.say("Flagle 130 2/6")
    for paste, person, score in ((ahead, ben, 2), (behind, ada, 3)):
        await admin.press(await admin.slash("setup games"), "Forget Flagle")
        tracked = await teach(admin, paste)
        await admin.press(tracked, "Import this channel")
        await world.tick()
        assert world.results(person, "Flagle/6")[TODAY] == score
        assert world.reactions(paste) == ["✅"]
    assert world.results(ada, "Flagle/6") == {TODAY: 3}


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("2022-01-03", "write a game, its day 0"),
        ("terno 2022-01-03", "`terno` is no built-in game"),
        ("nyt-mini 2022-01-03", "with numbered puzzles"),
        ("wordle 2021-06-20", "Wordle's calendar"),
        ("termo 03-01-2022", "`03-01-2022` is no date"),
    ],
)
def test_a_wrong_day_0_stops_the_start_and_says_why(monkeypatch, setting, cause):
    monkeypatch.setenv("TILEWISE_DAY_ZERO", setting)
    with pytest.raises(SetupError, match=f"TILEWISE_DAY_ZERO.*{cause}"):
        load_settings()
