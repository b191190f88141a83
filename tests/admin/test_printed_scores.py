"""Decimals and signs, wherever a taught game's score goes. The games are invented."""

import csv
import json

import pytest

from tests.account.test_me import exported
from tests.admin.test_teaching import ask, track


@pytest.mark.parametrize(
    ("better", "worse", "shown", "stored"),
    [
        ("7.125/10", "7.124/10", ("7.125", "7.124"), 7.125),
        ("6.5/10", "6/10", ("6.5", "6"), 6.5),
        ("-3", "0", ("-3", "0"), -3),
        ("39.5s", "0:39.75", ("0:39.5", "0:39.75"), 39.5),
    ],
)
async def test_a_score_is_ranked_shown_and_exported_as_printed(world, ada, ben, better, worse, shown, stored):
    admin = world.admin()
    question = await admin.menu(await ben.say(f"Kites #40\n{better}"), "Track this game")
    assert f"with **{shown[0]}**" in question
    await track(world, admin, question)
    await ada.say(f"Kites #40\n{worse}")
    await ben.say(f"Kites #40\n{better}")
    await world.restart()
    table = await ada.slash("leaderboard", when="today", record="Kites")
    assert f"🥇 Ben · **{shown[0]}**\n🥈 Ada · **{shown[1]}**" in table
    assert f"**{shown[0]}**" in await ben.slash("history", record="Kites")
    assert "Ben · Kites" in await ben.slash("stats", record="Kites")
    sheet, document = await exported(ben)
    assert [row["score"] for row in csv.DictReader(sheet.splitlines())] == [str(stored)]
    assert [row["score"] for row in json.loads(document)["results"]] == [stored]


async def test_a_mean_keeps_its_decimals(world, ada, ben):
    admin = world.admin()
    await track(world, admin, await ask(admin, "Kites #40\n6.5/10"))
    await ada.say("Kites #40\n6.25/10")
    await ben.say("Kites #40\n6.4/10")
    table = await ada.slash("leaderboard", record="Kites", by="mean")
    assert table.text.index("**6.4**") < table.text.index("**6.25**")
