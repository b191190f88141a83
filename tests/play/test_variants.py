"""Hosted games in other languages and lengths, and on several boards."""

import csv
import json
import unicodedata

import pytest

import solver
from bot.play.races.rules import Strength, plan_for
from bot.play.rules.games import Game, Mode
from bot.wordle.variants import Variant
from solver import WordSet
from tests.account.test_me import exported
from tests.play.test_races import guess
from tests.play.test_typed_guesses import guesses
from tests.world import MISSES, answer_to

EIGHT = "those plant house crumb light night fjord about"


@pytest.mark.parametrize("words", [each for each in WordSet if not each.is_classic])
async def test_each_variant_can_be_played_and_played_again(world, ada, words):
    await ada.play(variant=words.value)
    [(answer,)] = world.sql("SELECT answer FROM games")
    assert answer in solver.daily_words(words)
    await ada.slash("guess", word=next(word for word in solver.daily_words(words) if word != answer))
    finished = await ada.slash("guess", word=answer.upper())
    assert "Solved in 2!" in finished
    assert "bot" in finished
    assert f"Practice · {words.label}\n6 guesses left" in await ada.press(finished, "Play again")


async def test_a_guess_is_read_as_its_language_spells_it(world, ada):
    await ada.play(variant="es")
    world.set_answer("plebe")
    await guess(ada, "Razón", unicodedata.normalize("NFD", "SUEÑO"))
    assert "RAZON is already on the board" in await guess(ada, "razon")
    assert "THOSE isn't in the word list" in await guess(ada, "those")
    await ada.play(variant="de")
    world.set_answer("ärmel")
    await guess(ada, "süße")
    assert guesses(world) == ["razon", "sueño", "süsse"]


async def test_eight_boards_take_thirteen_turns(world, ada):
    await ada.play(boards=8)
    world.set_answer(EIGHT)
    board = await guess(ada, *MISSES, *EIGHT.split()[:6])
    assert "6 of 8 found. 1 guess left" in board
    await world.restart()
    finished = await ada.fill(board, "Guess", "fjord")
    assert "**FJORD** and **ABOUT**" in finished
    assert finished.labels == ["Post", "Play again"]
    await ada.press(finished, "Post")
    [post] = world.posts("Tilewise practice, 8 boards · **X/13**")
    assert "🟩\u00a013 ⬛\u00a0X" in post
    assert "8 boards\n13 guesses left" in await ada.press(finished, "Play again")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mode": "daily", "boards": 2}, "A daily has one board"),
        ({"mode": "challenge", "boards": 4}, "A challenge has one board"),
        ({"mode": "daily", "variant": "en6"}, "A daily has five letters"),
        ({"mode": "daily", "variant": "fr"}, "daily isn't in French"),
        ({"boards": 2, "hard": True}, "no hard mode"),
    ],
)
async def test_what_cant_be_played_says_why(world, ada, options, reason):
    assert reason in await ada.slash("play", **options)
    assert world.sql("SELECT id FROM games") == []


async def test_a_remembered_hard_mode_is_for_one_board(world, ada):
    await ada.play(hard=True)
    several = await ada.play(boards=2)
    assert "hard" not in several
    assert "Spanish · hard" in await ada.play(variant="es")


async def test_a_bare_play_opens_the_daily_whatever_was_played_last(ada):
    await ada.play(variant="es", boards=4)
    assert "### Daily · 25 Dec" in await ada.play()


async def test_a_shared_board_takes_typed_words_of_its_language(world, ada):
    await ada.slash("play", mode="together")
    await ada.slash("play", mode="together", variant="es", boards=2)
    world.set_answer("sueño plebe")
    for text in ("sorry", "those", unicodedata.normalize("NFD", "Razón"), "sueño"):
        assert world.reactions(await ada.say(text)) == []
    assert guesses(world) == ["razon", "sueño"]
    assert "under way" in await ada.slash("play", mode="together", variant="de")
    await ada.say("plebe")
    [board] = world.shown("### Together · Spanish, 2 boards")
    assert "Solved in 3" in board
    assert "Spanish, 2 boards\n7 guesses left" in await ada.press(board, "Play again")


async def test_a_word_in_a_dm_is_offered_only_to_games_that_have_it(world, ada):
    await ada.play(variant="es")
    await ada.play(variant="en6")
    question = await ada.dm("razón")
    assert question.labels == ["Your practice game, Spanish", "Not a guess"]
    await ada.in_dm().press(question, "Your practice game, Spanish")
    assert guesses(world) == ["razon"]


async def test_a_challenge_has_its_setters_variant(world, ada, ben):
    assert "isn't in the word list" in await ada.challenge("those", variant="es")
    post = await ada.challenge("Cañón", variant="es")
    assert "Challenge from Ada · Spanish" in post
    assert "Solved in 1" in await ben.fill(await ben.press(post, "Play"), "Guess", "cañon")
    await ada.press(await ada.press(post, "Close"), "Close it")
    assert "CAÑON" in post
    form = await ben.actor.click(post.message, label="Set a challenge")
    assert "· Spanish" in answer_to(await ben.actor.submit_modal(form, {"word": "sueño"}))


async def test_a_race_on_several_boards_with_the_bot(world, ada):
    await ada.slash("play", mode="race")
    post = await ada.slash("play", mode="race", variant="es", boards=2)
    assert "The same 2 words for everyone, and 6 minutes" in post
    world.set_answer("sueño plebe")
    await ada.press(post, "Bot: strong")
    await ada.press(post, "Start")
    await guess(ada, "plebe")
    assert "can't change" in await ada.slash("play", mode="race", boards=4)
    assert "⬛🟩 Ada · guess 1 of 7 · 1 of 2 found" in post
    assert "PLEBE" not in post
    await guess(ada, "sueño")
    assert "The words were **SUEÑO** and **PLEBE**. 👑 Ada wins!" in post
    assert "/7 in " in post.text.partition("Tilewise (strong) · ")[2]
    assert "Spanish, 2 boards · round 2" in await ada.press(post, "Next word")
    assert "7 guesses left" in await ada.press(world.shown("### Race")[-1], "My board")


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("variant", [Variant(WordSet.DE), Variant(WordSet.EN4, 4)], ids=str)
def test_the_bot_races_any_variant_by_the_colours(variant, strength):
    """On two deals, it opens alike. Each game is played to its end."""
    pool = solver.daily_words(variant.word_set)
    deals = [" ".join(pool[start : start + variant.boards]) for start in (100, 200)]
    plans = [plan_for(deal, False, strength, 1, variant).guesses for deal in deals]
    assert plans[0][0] == plans[1][0]
    assert all(solver.is_word(word, variant.word_set) for word in plans[0])
    assert Game(Mode.RACE, deals[0], guesses=plans[0], variant=variant).over


async def test_a_full_race_on_eight_long_boards_is_within_what_clients_draw(world, ada):
    post = await ada.slash("play", mode="race", variant="en8", boards=8)
    for number in range(24):
        await world.join(f"{number}_" * 10).press(post, "Join")
    await ada.press(post, "Start")
    world.sql(
        "INSERT INTO guesses SELECT games.id, key + 1, value, NULL, NULL, NULL FROM games, json_each(?)",
        json.dumps([*world.sql("SELECT answer FROM rounds")[0][0].split()[:7], *["relation"] * 5]),
    )
    await world.wait(minutes=12)
    await world.tick()
    [post] = world.shown("### Race")
    assert post.text.count("X/13 · 7 of 8 found") == 25
    assert "more" in await ada.press(post, "Everyone's guesses")


async def test_each_language_has_its_own_daily_streak_and_table(world, ada, ben):
    admin = world.admin()
    world.set_daily("those")
    world.set_daily("sueño", words="es")
    world.set_daily("plebe", puzzle=2016, words="es")
    await ben.play("those")
    assert "Spanish" in await admin.slash("setup language", language="es")
    assert "Daily · Spanish · 25 Dec" in await ada.play("razón", "sueño")
    await world.wait(days=1)
    await world.restart()
    assert "Your streak is **2 days**" in await ada.play("plebe")
    assert (world.results(ada, "daily-es"), world.results(ada, "daily")) == ({2015: 2, 2016: 1}, {})
    spanish = await ada.slash("leaderboard", record="daily-es")
    assert ("Ada" in spanish, "Ben" in spanish) == (True, False)
    assert "Ben" in await ada.slash("leaderboard", record="daily")
    for command in ("stats", "history", "today"):
        assert "daily in Spanish" in await ada.slash(command)
    assert "Daily · 26 Dec" in await ben.play(mode="daily", variant="live")
    assert "Practice · Spanish" in await ben.play(mode="practice")
    assert "Daily · 26 Dec" in await ada.in_dm().play()


async def test_a_daily_in_another_language_is_reviewed_and_shown_to_friends(world, ada, ben):
    await world.admin().slash("setup language", language="es")
    world.set_daily("sueño", words="es")
    for person in (ada, ben):
        await person.slash("me words", show=True)
    await ben.play("polla", "señal", "sueño")
    await ada.play("razón", "sueño")
    await world.tick()
    boards = await ada.press(await ada.slash("today"), "Tilewise daily in Spanish")
    friends = await ada.press(boards, "Ben")
    assert "SEÑAL" in friends.alt
    assert "POLLA" not in friends.text + friends.alt
    history = await ada.slash("history", record="daily-es")
    [review] = [label for label in history.labels if label.startswith("Review")]
    assert "RAZON" in (await ada.press(history, review)).alt
    assert "Mean skill" in await ada.slash("stats", record="daily-es")


async def test_the_dailys_post_and_the_recap_follow_the_language(world, ada):
    admin = world.admin()
    await admin.slash("setup language", language="de")
    await admin.slash("setup daily")
    await admin.slash("setup recap")
    world.set_daily("glück", words="de")
    [post] = world.shown("Tilewise daily")
    await ada.fill(await ada.press(post, "Play"), "Guess", "Glück")
    assert post.text.startswith("### Tilewise daily in German · 25 Dec\n1 finished")
    await world.wait(days=1)
    await world.tick()
    [recap] = world.shown("Recap")
    assert "in German" in recap


async def test_a_classic_server_sees_nothing_of_a_members_other_dailies(world, ada, ben):
    admin = world.admin()
    await admin.slash("setup daily")
    world.set_daily("those")
    world.set_daily("sueño", words="es")
    finished = await ada.play("those")
    assert "Solved in 1" in await ada.in_dm().play("sueño", mode="daily", variant="es")
    await admin.slash("setup recap")
    await world.wait(days=1)
    await world.tick()
    screens = [await ben.slash(command) for command in ("today", "leaderboard")]
    screens += [await admin.slash("setup show"), await admin.slash("setup games"), *world.shown("")]
    assert [screen for screen in screens if "Spanish" in repr(screen)] == []
    assert finished.labels == ["Post", "Review", "Bot's game", "Practice", "Start a race"]


async def test_stats_history_export_and_erase_know_each_games_variant(world, ada):
    for options, words in [({}, "those"), ({}, "crane"), ({"variant": "es", "boards": 2}, "sueño plebe")]:
        await ada.play(mode="practice", **options)
        world.sql("UPDATE games SET answer = ? WHERE ended IS NULL", words)
        await guess(ada, *words.split())
    await ada.play(boards=8)
    world.sql("UPDATE games SET answer = ? WHERE ended IS NULL", EIGHT)
    await guess(ada, "crane")
    stats = await ada.slash("stats", record="practice")
    assert "Classic · 2 games · 100% solved · mean 1.00" in stats
    assert "Spanish, 2 boards · 1 game · 100% solved · mean 2.00" in stats
    assert "**SUEÑO PLEBE** · Spanish, 2 boards" in await ada.slash("history", record="practice")
    table, document = await exported(ada)
    rows = [(row["record"], row["guesses"]) for row in csv.DictReader(table.splitlines())]
    assert rows[2:] == [("practice-es.2", "sueño plebe"), ("practice-live.8", "crane")]
    assert "fjord" not in document
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert world.sql("SELECT id FROM games") == []
    assert guesses(world) == []
