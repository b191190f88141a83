"""The upgrade that gives each server's taught game a slug and a calendar of its own."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.app.services import Services
from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of
from bot.settings import Settings
from tests.loopback.process import query
from tests.world import NOON, TODAY

LIVE = Path("tilewise.db")
ADA, BEN, CLEO = 1, 2, 3
HOME, AWAY = 10, 20


def released(version, games=None):
    """Both servers have taught `Flagle/6`."""
    shutil.copy(Path(__file__).parent.with_name("databases") / f"version-{version}.db", LIVE)
    for server in (HOME, AWAY):
        query(
            LIVE, "INSERT INTO servers (server, taught, games) VALUES (?, '[\"Flagle/6\"]', ?)", server, games
        )


def store(player, server, day, number, score=3):
    query(LIVE, "INSERT OR IGNORE INTO members (server, player, name) VALUES (?, ?, 'x')", server, player)
    columns = "player, puzzle, message, server, score, number, title, hard, grid, late"
    values = "?, ?, ?, ?, ?, ?, 'Flagle/6', 0, '', 0"
    row = (player, day, day * 100 + player, server, score, number)
    query(LIVE, f"INSERT INTO results ({columns}) VALUES ({values})", *row)
    created = (NOON + timedelta(days=day - TODAY)).timestamp()
    query(
        LIVE, f"INSERT INTO reports ({columns}, by_summary, created) VALUES ({values}, 0, ?)", *row, created
    )


@pytest.fixture
async def services():
    services = Services(Settings(), lambda: NOON + timedelta(days=10))
    yield services
    await services.close()


@pytest.mark.parametrize("games", [None, json.dumps(["wordle", "Flagle/6"])])
async def test_a_game_that_two_servers_shared_keeps_its_tables_in_both(services, games):
    released(15, games)
    store(ADA, HOME, TODAY, 100, score=2)
    store(ADA, AWAY, TODAY - 1, 899, score=4)
    store(BEN, AWAY, TODAY, 900, score=5)
    store(CLEO, AWAY, TODAY, 900, score=1)
    query(LIVE, "INSERT INTO strikes VALUES (?, 'Flagle/6', ?, ?)", AWAY, CLEO, TODAY)
    query(LIVE, "INSERT INTO champions VALUES (?, 'Flagle/6', 'week', ?, ?, 8)", AWAY, TODAY + 2, ADA)
    await services.database.open()

    async def points(server):
        table = await services.tables.table(server, Span.around(Length.WEEK, TODAY), "Flagle/6")
        return {entry.player: entry.figure for entry in table.entries}

    assert (await points(HOME), await points(AWAY)) == ({ADA: 8}, {ADA: 8, BEN: 2})
    assert query(LIVE, "SELECT title, player FROM champions WHERE server = ?", AWAY) == [("Flagle/6~2", ADA)]
    assert query(LIVE, "SELECT DISTINCT title FROM results WHERE player = ?", BEN) == [("Flagle/6~2",)]
    home, away = [await services.servers.get(server) for server in (HOME, AWAY)]
    assert home.day_zeros == {"Flagle/6": date_of(TODAY - 100)}
    assert away.day_zeros == {"Flagle/6~2": date_of(TODAY - 900)}
    assert away.games == (games and {"wordle", "Flagle/6~2"})


@pytest.mark.parametrize("version", [7, 15])
@pytest.mark.parametrize(
    ("numbers", "day_zero"),
    [
        pytest.param({-9: 91, -2: 98, 0: 100}, date(2026, 9, 16), id="daily"),
        pytest.param({-2: 98, -1: 99, 0: 999_999}, date(2026, 9, 16), id="a wild one last"),
        pytest.param({-4: 50, -3: 51, -2: 52, -1: 99, 0: 100}, date(2026, 9, 16), id="renumbered"),
        pytest.param({-7: 40, -4: 41, -3: 42, -2: 43}, None, id="rests at weekends"),
        pytest.param({}, None, id="never played"),
    ],
)
async def test_a_taught_game_takes_its_calendar_from_its_latest_numbers(services, version, numbers, day_zero):
    released(version)
    for day, number in numbers.items():
        store(ADA, HOME, TODAY + day, number)
    await services.database.open()
    assert (await services.servers.get(HOME)).day_zeros == {"Flagle/6": day_zero}
    days = query(LIVE, "SELECT DISTINCT puzzle, number FROM results WHERE title = 'Flagle/6'")
    assert dict(days) == {TODAY + day: number for day, number in numbers.items()}
