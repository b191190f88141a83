"""Typed scores, a member's own say over a mended result, and the log of an upgraded database."""

import shutil
from pathlib import Path

import pytest

from bot.app.services import Services
from bot.errors import Refusal
from bot.members.rules import Player
from bot.mending.rules import Kind, typed_result
from bot.results.rules.ledger import Key
from bot.settings import Settings
from bot.stats.render.history import history_entry
from bot.titles import title_of
from tests.loopback.process import query
from tests.world import NOON, TODAY

LIVE = Path("tilewise.db")
SERVER, ADMIN, ADA = 10, 9, 1


@pytest.fixture
async def services():
    services = Services(Settings(), lambda: NOON)
    yield services
    await services.close()


@pytest.mark.parametrize(
    ("slug", "typed", "score", "won"),
    [
        ("wordle", "4", 4, True),
        ("wordle", " 4 / 6* ", 4, True),
        ("wordle", "x/6", None, False),
        ("queens", "1:12", 72, True),
        ("queens", "1m 12s", 72, True),
        ("connections", "0", 0, True),
        ("connections", "1 mistake", 1, True),
        ("connections", "X", 4, False),
    ],
)
def test_a_score_is_typed_as_its_game_prints_it(slug, typed, score, won):
    result = typed_result(title_of(slug), TODAY, typed)
    assert (result.score, result.won) == (score, won)


@pytest.mark.parametrize("typed", ["", "0", "7", "-3", "3.5", "4/9", "1:12", "four"])
def test_a_score_that_wordle_cant_give_is_refused(typed):
    with pytest.raises(Refusal):
        typed_result(title_of("wordle"), TODAY, typed)


async def test_a_member_can_remove_what_was_entered_for_them(services):
    await services.database.open()
    key = Key(ADA, "wordle", TODAY)
    line = await services.mending.enter(SERVER, ADMIN, key, "4", "Ada")
    await services.results.remove(Player(ADA, "Ada", SERVER), "wordle", TODAY)
    assert (await services.mending.standing(SERVER, key)).result is None
    assert (await services.mending.line(SERVER, line.id)).is_erased


async def test_what_a_release_left_out_is_in_the_log_and_can_be_undone(services):
    shutil.copy(Path(__file__).parent.with_name("databases") / "version-15.db", LIVE)
    query(LIVE, "INSERT INTO strikes VALUES (?, 'wordle', ?, ?)", SERVER, ADA, TODAY)
    query(LIVE, "INSERT INTO hidden VALUES (?, ?)", SERVER, ADA)
    query(LIVE, "INSERT INTO ties VALUES (?, 'Zed', ?, 1)", SERVER, ADA)
    await services.database.open()
    lines = (await services.mending.log(SERVER)).mends
    assert {(line.kind, line.player, line.puzzle, line.name, line.admin) for line in lines} == {
        (Kind.STRIKE, ADA, TODAY, None, None),
        (Kind.HIDE, ADA, None, None, None),
        (Kind.TAKE_NAME, ADA, None, "Zed", None),
    }
    for line in lines:
        await services.mending.undo(SERVER, ADMIN, line.id)
    for table in ("strikes", "hidden", "ties"):
        assert not query(LIVE, f"SELECT * FROM {table} WHERE server = ?", SERVER)


async def test_a_members_history_offers_a_game_that_was_only_entered(services):
    await services.database.open()
    await services.mending.enter(SERVER, ADMIN, Key(ADA, "queens", TODAY), "1:12", "Ada")
    history = await services.records.history(Player(ADA, "Ada", SERVER))
    assert "entered by an admin" in history_entry(history.judged[0], history.palette)
