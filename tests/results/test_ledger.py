"""The right results of faults in what counts, as a member sees them. `tests/laws` has their rules."""

import csv
import io
import json
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest

from bot.account.render import export_files
from bot.database.session import Session
from bot.results.rules.results import Result
from tests.account.test_me import exported
from tests.review.test_words import ANSWER, LOST, paste, told
from tests.world import TODAY, share

NEW_YEAR = datetime(2027, 1, 2, 12, 30, tzinfo=UTC)


def elsewhere(world, person):
    server = world.env.create_guild("Elsewhere")
    return person.visit(server, server.create_text_channel("games"))


def termo(number, score=3):
    return f"joguei term.ooo #{number} {score}/6"


async def test_a_bare_score_never_displaces_a_grid(world, ada):
    await ada.say(f"tough one today\n{share(score=5)}")
    assert world.reactions(await ada.say("Wordle 2,015 2/6")) == ["🔁"]
    assert world.results(ada) == {TODAY: 5}


async def test_ones_own_grid_under_a_comment_beats_a_quoted_one(world, ada):
    await ada.say("> " + share(score=2).replace("\n", "\n> "))
    await ada.say(f"mine\n{share(score=5)}")
    assert world.results(ada) == {TODAY: 5}


async def test_the_same_score_with_another_grid_can_replace_a_wrong_one(world, ada):
    await ada.say(share(score=3))
    offer = await ada.slash("submit", text=paste())
    assert "with another grid" in offer
    await ada.press(offer, "Replace with 3/6")
    assert world.grids(ada)[TODAY][0] == "byybb"


async def test_a_post_after_midnight_goes_to_its_numbers_day_with_its_strike(world, ada):
    await world.wait(hours=12)
    await ada.say("TimeGuessr #1304 38,402/50,000")
    await world.admin().strike(ada, record="timeguessr", when="1304")
    await world.wait(hours=12)
    await ada.say("TimeGuessr #1305 40,000/50,000")
    assert world.results(ada, "timeguessr") == {TODAY: 38_402, TODAY + 1: 40_000}
    assert world.sql("SELECT puzzle FROM strikes") == [(TODAY,)]


async def test_a_wild_number_is_refused_and_an_old_one_is_late(world, ada):
    wild = await ada.say("Wördl 20150 3/6")
    right = await ada.say("Wördl 2015 4/6")
    assert world.results(ada, "woerdl") == {TODAY: 4}
    assert (world.reactions(wild), world.reactions(right)) == (["⚠️"], ["✅"])
    assert world.reactions(await ada.say(termo(50))) == ["📜"]
    assert "20150" not in (await exported(ada))[0]


@pytest.mark.parametrize("typo", [1830, 1900])
async def test_a_typo_at_the_end_of_a_week_blocks_nobody(world, ada, ben, typo):
    await world.wait(days=2)
    await ben.say(termo(typo))
    for number in (1821, 1822):
        await world.wait(days=1)
        await ada.say(termo(number))
    assert world.results(ada, "termo") == {TODAY + 3: 3, TODAY + 4: 3}


async def test_a_newcomer_changes_no_finished_season(world, ada, ben):
    await ada.say(share(score=4))
    await elsewhere(world, ben).say(share(score=2))
    await world.go_to(NEW_YEAR)
    await ben.say(share(TODAY + 8))
    assert "Ben" not in await ada.slash("leaderboard", when="December 2026")
    assert "🏆" in await ada.slash("stats")
    assert "🏆" not in await ben.slash("stats")


async def test_a_strike_reaches_the_reaction_the_stats_and_the_champions(world, ada, ben):
    best = await ada.say(share(score=2))
    await ben.say(share(score=4))
    await world.go_to(NEW_YEAR)
    await world.tick()
    await world.admin().strike(ada, when=str(TODAY))
    assert world.reactions(best) == ["📜"]
    assert "1 result struck by an admin" in await ada.slash("stats")
    assert "🏆" in await ben.slash("stats")


async def test_settings_change_no_finished_season(world, ada, ben):
    await ada.slash("hint", guesses="arose byybb")
    await ada.say(f"{paste()}\nQueens #969 | 0:25")
    await ben.say(share(score=4))
    await world.go_to(NEW_YEAR)
    admin = world.admin()
    before = [
        (await ada.slash("leaderboard", when="2026", record=each)).text for each in ("wordle", "overall")
    ]
    await admin.slash("setup hints", rank_assisted=False)
    await admin.press(await admin.slash("setup games"), "Queens")
    after = [
        (await ada.slash("leaderboard", when="2026", record=each)).text for each in ("wordle", "overall")
    ]
    assert after == before


async def test_compare_leaves_out_a_win_that_the_table_doesnt_rank(world, ada, ben):
    await world.admin().slash("setup hints", rank_assisted=False)
    await ada.slash("hint", guesses="arose byybb")
    await ada.say(paste())
    await ben.say(share(score=4))
    assert "no day yet" in await ada.slash("compare", member=ben.actor)


async def test_a_hidden_member_is_told_and_makes_no_recap(world, ada):
    admin = world.admin()
    await admin.slash("setup recap")
    await admin.hide(ada)
    assert world.reactions(await ada.say(share())) == ["📜"]
    for screen in (
        await ada.slash("today"),
        await ada.slash("stats"),
        await ada.slash("submit", text=share()),
    ):
        assert "an admin has left you out" in screen.text.lower()
    await world.wait(days=1)
    await world.tick()
    assert world.posts("Recap") == []


@pytest.mark.parametrize("erases", [False, True])
async def test_a_hint_from_the_grids_outlasts_other_hints(world, ada, ben, erases):
    await ben.say(paste())
    await ada.press(await ada.slash("hint"), "Use today's grids")
    await ada.slash("hint", guesses="crane bybbb")
    if erases:
        await ada.press(await ada.slash("me erase"), "Erase everything")
        await world.wait(minutes=1)
    await ada.say(share(score=1))
    assert "**1/6** · assisted" in await ada.slash("leaderboard", when="today")


async def test_a_review_that_marks_the_shared_board_says_so(world, ada):
    board = await ada.slash("play", mode="together")
    world.set_answer(ANSWER)
    await ada.fill(board, "Guess", "arose")
    await ada.say(told())
    assert "marks what you are playing as assisted: together" in await ada.slash("review")


async def test_a_win_after_an_invented_loss_shows_as_changed(world, ada, ben):
    await ben.say(told())
    await world.join("Cleo").say(told(("crane", ANSWER)))
    loss = await ada.say(told(LOST))
    await ada.slash("review")
    await ada.actor.delete(loss)
    await ada.say(told((ANSWER,)))
    assert "Ada · **1/6** · changed" in await ben.slash("leaderboard", when="today")


async def test_an_old_results_words_are_kept_and_exported(world, ada):
    await ada.say(told(("tutor", ANSWER)))
    await world.wait(days=20)
    assert paste(("tutor", ANSWER)).endswith("⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩")
    await ada.slash("review", words="waker joker")  # which has the same grid
    [row] = csv.DictReader(io.StringIO((await exported(ada))[0].lstrip("\ufeff")))
    assert row["guesses"] == "tutor motor"


def test_a_large_export_is_zipped():
    results = [Result(day, 3, rows=("bybbb", "bygyb", "ggggg")) for day in range(1100)] * 10
    files = export_files("Ada", results, [], {}, {"reports": [vars(each) for each in results * 3]})
    [packed] = files.values()
    assert len(packed) < 8_000_000
    assert len(json.loads(ZipFile(io.BytesIO(packed)).read("tilewise.json"))["results"]) == len(results)


async def test_tracking_touches_no_other_servers_champions(world, ada, ben, monkeypatch):
    await ada.say(share())
    await elsewhere(world, ben).say(share())
    await world.go_to(NEW_YEAR)
    await world.tick()
    servers = set()
    run = Session.all

    async def watched(session, sql, /, **values):
        servers.add(values.get("server"))
        return await run(session, sql, **values)

    monkeypatch.setattr(Session, "all", watched)
    await ben.in_dm().slash("me tracking", enabled=False)
    assert world.server.id not in servers
    assert world.sql("SELECT DISTINCT player FROM champions") == [(ada.id,)]
