import json
import re

import pytest

from bot.play.races.rules import Strength, plan_for
from bot.wordle.judge import fits, turns_of
from tests.account.test_me import exported
from tests.world import MISSES


@pytest.fixture
async def post(world, ada, ben):
    """A lobby with Ada and Ben in it."""
    post = await ada.slash("play", mode="race")
    await ben.press(post, "Join")
    world.set_answer("those")
    return post


async def guess(person, *words):
    return [await person.slash("guess", word=word) for word in words][-1]


async def test_an_evening(world, ada, ben, post):
    assert "In: Ada and Ben" in post
    assert "hasn't started" in await guess(ada, "crane")
    await ada.press(post, "Start")
    board = await ada.press(post, "My board")
    await world.wait(seconds=40)
    await ada.fill(board, "Guess", "geese")
    assert "Ada · guess 1 of 6\n⬛⬛⬛🟩🟩\nBen · no guess yet" in post
    await guess(ben, "crane")
    await world.restart()
    await world.wait(seconds=20)
    waiting = await guess(ada, "those")
    await world.wait(seconds=1)
    assert "Review" not in waiting.labels
    assert "THOSE" not in post
    finished = await guess(ben, "those")
    assert "The word was **THOSE**. 👑 Ada wins!" in post
    assert re.search(r"Ben · 2/6 in 1:0\d", post.text)
    assert "`GEESE`" in await ben.press(post, "Everyone's guesses")
    assert "Ada · Review · race" in await ben.press(post, "Ada")

    assert "6 guesses left" in await ben.press(finished, "Next word")
    [post] = world.shown("### Race")
    assert "word 2" in post
    assert "Wins so far: Ada\u00a01 · Ben\u00a00" in post
    world.set_answer("vivid")
    await guess(ada, "vivid")
    for minutes in (5, 15):
        await world.wait(minutes=minutes)
        await world.tick()
    assert "final table" in post
    assert "🥇 Ada · 2 wins" in post
    table = await ada.slash("leaderboard", record="races")
    assert "Ben · **0 wins**" in table
    assert "🥇 Ada · **1 win**" in table  # nobody else played the second word
    assert "👑 Won 2 rounds" in await ada.slash("stats", record="races")


async def test_a_race_that_is_being_played_says_in_private_that_it_cant_change(world, ada, post):
    await ada.press(post, "Start")
    await guess(ada, "crane")
    refusal = await ada.slash("play", mode="race", minutes=2)
    assert "can't change" in refusal
    assert refusal.private
    assert len(world.shown("")) == 1


async def test_time_runs_out_without_a_tick_and_latecomers_can_join(world, ada, ben):
    post = await ada.slash("play", mode="race", minutes=2)
    world.set_answer("those")
    await ada.press(post, "Start")
    assert "Race" in await guess(ben, "crane")
    assert "6 guesses left" in await world.join("Cleo").press(post, "Join")
    board = await ada.press(post, "My board")
    await world.wait(minutes=2)
    assert "Time is up. The word was **THOSE**" in await ada.fill(board, "Guess", "those")
    assert "Nobody found it" in post


async def test_a_racer_gets_no_help_and_no_word_until_the_round_ends(world, ada, ben, post):
    await ada.press(post, "Start")
    await guess(ada, "geese")
    for options in ({}, {"guesses": "geese bbbgg"}):
        assert "wait until the round is over" in await ada.slash("hint", **options)
    lost = await guess(ada, *MISSES[:5])
    assert "THOSE" not in lost
    assert "isn't over yet" in await ada.slash("review")
    assert [game["answer"] for game in json.loads((await exported(ada))[1])["stored"]["games"]] == [None]
    assert "No finished games" in await ada.slash("history", record="races")
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert "Ada" not in post
    assert "before you erased" in await ada.press(post, "Join")
    await guess(ben, "those")
    assert "likely" in await ada.slash("hint", guesses="geese bbbgg")


async def test_a_race_spends_no_daily_turn_on_a_doubt(world, ada, ben, post):
    await ben.play()
    await ada.press(post, "Start")
    assert (await guess(ben, "crane")).labels == ["Your daily, 25 Dec", "The race"]


async def test_one_person_races_the_bot_at_a_human_pace(world, ada):
    post = await ada.slash("play", mode="race")
    world.set_answer("vivid")
    await ada.press(post, "Bot: strong")
    await ada.press(post, "Start")
    for seconds, state in [(7, "no guess yet"), (10, "guess 1 of 6"), (150, "/6 in ")]:
        await world.wait(seconds=seconds)
        await world.tick()
        assert state in post.text.partition("🤖 Tilewise (strong) · ")[2]
    await guess(ada, *MISSES[:2], *MISSES[3:], "crane")
    assert "👑 🤖 Tilewise (strong) wins" in post


@pytest.mark.parametrize("strength", Strength)
def test_the_bot_never_reads_the_answer(strength):
    """On two words, it plays alike for as long as their colours are alike."""
    plan = plan_for("fight", False, strength, 1).guesses
    other = plan_for("might", False, strength, 1).guesses
    alike = next(
        turn for turn in range(len(plan) + 1) if not fits("might", turns_of(plan[: turn + 1], "fight"))
    )
    assert plan[: alike + 1] == other[: alike + 1]


async def test_it_holds_25_players_within_what_clients_draw(world, ada):
    post = await ada.slash("play", mode="race")
    racers = [world.join(f"{number}_" * 10) for number in range(24)]
    for racer in racers:
        await racer.press(post, "Join")
    assert "is full" in await world.join("Zed").press(post, "Join")
    world.set_answer("those")
    await ada.press(post, "Start")
    world.sql(
        """INSERT INTO guesses SELECT games.id, value + 1, 'crane', NULL, NULL, NULL
           FROM games, json_each('[0, 1, 2]')"""
    )
    await world.wait(minutes=5)
    await world.tick()
    assert len(re.findall("[⬛🟨🟩]", post.text)) == 25 * 5
    assert "CRANE CRANE" in await ada.press(post, "Everyone's guesses")
    assert len(post.labels) == 3 + 25


async def test_a_post_that_a_second_command_moved_still_follows_the_race(world, ada, post):
    cleo = world.join("Cleo")
    await ada.press(post, "Start")
    await cleo.slash("play", mode="race")
    world.set_answer("those")
    await guess(cleo, "those")
    [post] = world.shown("### Race")
    assert "Cleo · 1/6" in post


async def test_the_next_round_recalls_the_last_and_an_old_board_leads_to_it(world, ada, ben, post):
    await ada.press(post, "Start")
    old_board = await ben.press(post, "My board")
    finished = await guess(ada, "those")
    await world.wait(minutes=5)
    await world.tick()
    await world.bot.get_channel(world.channel.id).get_partial_message(post.message.id).delete()
    await ada.press(finished, "Next word")
    [post] = world.shown("### Race")
    assert "Word 1 was THOSE. 👑 Ada wins!" in post
    assert "wasn't played" in await ben.fill(old_board, "Guess", "moist")
    assert "6 guesses left" in await ben.press(old_board, "Next word")


async def test_everyone_is_timed_from_start(world, ada, ben, post):
    await ada.press(post, "Start")
    board = await ada.press(post, "My board")
    await ada.fill(board, "Guess", "crane")
    await world.wait(seconds=15)
    await guess(ben, "crane")
    await world.wait(seconds=30)
    await ada.fill(board, "Guess", "those")
    await world.wait(seconds=10)
    await guess(ben, "those")
    assert "Ada wins!" in post
    assert re.findall(r"(\w+) · 2/6 in (0:\d)", post.text) == [("Ada", "0:4"), ("Ben", "0:5")]


async def test_a_round_that_was_decided_on_each_racers_own_clock_keeps_its_winner(world, ada, ben, post):
    await ada.press(post, "Start")
    await world.wait(seconds=45)
    await guess(ada, "those")
    await world.wait(seconds=10)
    world.sql("UPDATE games SET started = (SELECT started + 15 FROM rounds) WHERE player = ?", ben.id)
    await guess(ben, "those")
    for enabled in (False, True):
        await ada.slash("me tracking", enabled=enabled)
    assert "Ben wins!" in post


async def test_the_post_says_why_an_unranked_racer_has_no_crown(ada, ben, post):
    await ada.slash("me tracking", enabled=False)
    await ada.press(post, "Start")
    await guess(ada, "those")
    await guess(ben, "crane", "those")
    assert "Ben wins!" in post
    assert re.search(r"Ada · 1/6 in \S+ · unranked", post.text)
    await ben.slash("me tracking", enabled=False)
    assert "Only unranked players solved it" in post


async def test_those_who_have_finished_neednt_wait_for_a_no_show(world, ada, ben, post):
    cleo = world.join("Cleo")
    await cleo.press(post, "Start")
    await guess(cleo, "crane")
    await guess(ada, "those")
    assert "End round" not in post.labels
    await guess(cleo, "those")
    assert "Only someone who has finished" in await ben.press(post, "End round")
    assert "have a minute" in await cleo.press(post, "End round")
    assert "have a minute" in await cleo.slash("play", mode="race", minutes=2)
    await world.wait(minutes=1)
    await cleo.press(post, "End round")
    assert "Ada wins!" in post
    assert "Ben" not in post


async def test_next_word_leads_a_finisher_to_end_a_round_that_a_no_show_holds(world, ada, post):
    await ada.press(post, "Start")
    board = await guess(ada, "those")
    await world.wait(minutes=1)
    question = await ada.press(board, "Next word")
    assert "End the round without them?" in question
    board = await ada.press(question, "End round")
    assert "Ada wins!" in post
    assert "6 guesses left" in await ada.press(board, "Next word")


async def test_a_racer_who_has_opened_their_board_is_never_cut_off(world, ada, ben, post):
    await ada.press(post, "Start")
    await guess(ada, "those")
    await world.wait(minutes=2)
    assert "End round" in post.labels
    await ben.press(post, "My board")
    assert "End round" not in post.labels
    assert "can't change" in await ada.slash("play", mode="race", minutes=2)
    assert "Solved in 1" in await guess(ben, "those")


@pytest.mark.parametrize("outage", ["off", "disconnected", "asleep"])
async def test_a_round_whose_time_runs_out_during_an_outage_is_void(world, ada, ben, post, outage):
    await ada.press(post, "Start")
    await guess(ada, "crane")
    await guess(ben, "crane")
    if outage == "disconnected":
        await world.bot.on_shard_disconnect(0)
    await world.wait(minutes=60 if outage == "asleep" else 6)
    if outage == "off":
        await world.restart()
    await world.tick()
    assert "The word was **THOSE**. I was offline when time ran out" in post
    assert "X/6" not in post
    assert "No finished games" in await ada.slash("history", record="races")
    await world.restart()
    await ada.press(post, "Next word")
    world.set_answer("vivid")
    for racer in (ada, ben):
        await world.wait(seconds=5)
        await guess(racer, "vivid")
    assert "Ada wins!" in world.shown("### Race")[0]


@pytest.mark.parametrize("has_played", [False, True])
async def test_a_racer_can_end_a_race_that_nobody_wants(world, ada, ben, post, has_played):
    if has_played:
        await ada.press(post, "Start")
        for racer in (ada, ben):
            await guess(racer, "those")
    assert "Only someone who is in" in await world.join("Cleo").press(post, "End race")
    await ben.press(post, "End race")
    assert ("final table" if has_played else "closed with no scores") in post
    assert "In: Ada" in await ada.press(post, "New race")


async def test_a_race_with_other_settings_replaces_one_that_nobody_is_playing(world, ada, post):
    await ada.press(post, "Start")
    await guess(ada, "those")
    await world.wait(minutes=1)
    lobby = await world.join("Cleo").slash("play", mode="race", minutes=2)
    assert "2 minutes" in lobby
    assert "In: Cleo" in lobby
    assert "🥇 Ada · 1 win" in post
