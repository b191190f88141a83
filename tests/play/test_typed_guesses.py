"""Guesses that are typed, and where a guess goes. `tests/laws` has law 9."""

import pytest

from tests.world import MISSES, TODAY, Reply, answer_to


@pytest.fixture
async def board(world, ada):
    """The live copy of a shared board that Ada has started."""
    await ada.slash("play", mode="together")
    world.set_answer("those")

    def live():
        [copy] = world.shown("### Together")
        return copy

    return live


def guesses(world):
    return [word for (word,) in world.sql("SELECT word FROM guesses ORDER BY game_id, turn")]


def is_latest(world, reply):
    return world.shown("")[-1].message.id == reply.message.id == world.channel.last_message.id


async def test_a_typed_word_is_a_guess_of_those_who_are_playing(world, ada, ben, board):
    for person, text in [(ben, "crane"), (ada, "try crane"), (ada, "aeiou"), (ada, "Moist")]:
        assert world.reactions(await person.say(text)) == []
    assert guesses(world) == ["moist"]
    assert is_latest(world, board())
    await ben.say("great", reply_to=board().message.message)
    await ben.say("house")
    assert guesses(world) == ["moist", "great", "house"]
    await world.wait(minutes=10)
    await ada.say("those")
    assert "3 guesses left" in board()


async def test_a_typed_word_that_isnt_played_gets_a_reaction_and_a_reason(world, ada, board):
    await ada.say("crane")
    assert world.reactions(await ada.say("crane")) == ["❓"]
    assert "CRANE is already on the board" in board()
    assert world.reactions(await ada.say("xyzzyx", reply_to=board().message.message)) == ["❓"]
    assert "xyzzyx" not in board().text.lower()
    await ada.say("moist")
    assert "❓" not in board()


async def test_a_word_typed_before_the_board_came_down_is_held_back(world, ada, board):
    too_soon = world.unseen(ada, "moist")
    await ada.say("crane")
    [on_message] = [each for each in world.bot.extra_events["on_message"] if "together" in each.__module__]
    with world.env.time_context():
        await on_message(await world.bot.get_channel(world.channel.id).fetch_message(too_soon.id))
        await world.bot.courier.finish()
    assert guesses(world) == ["crane"]
    assert world.reactions(too_soon) == ["❓"]
    assert "MOIST wasn't played" in board()


async def test_of_four_first_guesses_one_is_spent_and_the_others_are_asked_again(world, board):
    people = [world.join(name) for name in "PQRS"]
    post = board()
    forms = [await person.actor.click(post.message, label="Guess") for person in people]
    words = ["crane", "moist", "slate", "house"]
    answers = [
        answer_to(await person.actor.submit_modal(form, {"word": word}), post)
        for person, form, word in zip(people, forms, words, strict=True)
    ]
    assert guesses(world) == ["crane"]
    assert all("another guess came first" in answer for answer in answers[1:])
    await people[1].press(answers[1], "Play MOIST anyway")
    assert guesses(world) == ["crane", "moist"]


async def test_guess_brings_the_board_down(world, ada, ben, board):
    for _ in range(12):
        await ben.say("so anyway")
    assert (await ada.slash("guess", word="crane")).labels == []
    assert "`CRANE`" in board()
    assert is_latest(world, board())


async def test_a_mistyped_word_on_the_shared_board_spends_no_daily_turn(world, ada, board):
    await ada.play()
    assert "isn't in the word list" in await ada.fill(board(), "Guess", "mouht")
    await ada.slash("guess", word="mouth")
    assert "`MOUTH`" in board()


async def test_a_hint_is_acting_in_its_game(world, ada):
    practice = await ada.play(mode="practice")
    await ada.play("soare")
    await ada.press(practice, "Hint")
    assert "Practice" in await ada.slash("guess", word="clint")


async def test_a_daily_that_was_only_looked_at_isnt_begun_next_morning(world, ada):
    await ada.play()
    await world.wait(hours=20)
    question = await ada.slash("guess", word="soare")
    assert question.labels == ["Your daily, 26 Dec", "Your daily, 25 Dec"]
    assert "Daily · 26 Dec" in await ada.press(question, "Your daily, 26 Dec")


async def test_guess_asks_before_a_public_board_once_the_daily_is_over(world, ben, board):
    world.set_daily("those")
    await ben.play("those")
    question = await ben.slash("guess", word="crane")
    assert "That daily game is over" in question
    assert guesses(world) == ["those"]
    await ben.press(question, "This channel's shared board")
    assert "`CRANE`\u00a0Ben" in board()


async def test_each_challenge_in_a_question_names_its_setter(world, ada, ben):
    cleo = world.join("Cleo")
    for setter in (ben, cleo):
        await ada.press(await setter.challenge("vivid"), "Play")
    world.set_daily("those")
    await ada.play("those")
    assert (await ada.slash("guess", word="crane")).labels == ["Challenge from Cleo", "Challenge from Ben"]


async def test_a_word_under_a_dms_board_is_a_guess_and_elsewhere_a_question(world, ada):
    world.set_daily("those")
    await ada.in_dm().slash("play")
    assert "Give up" in (await ada.dm("moist")).labels
    assert "No turn was spent" in await ada.dm("aeiou")
    await world.restart()
    assert "4 guesses left" in await ada.dm("crane")
    assert "### Tilewise" in await ada.dm("help")
    question = await ada.dm("those")
    assert question.labels == ["Your daily, 25 Dec", "Not a guess"]
    assert "Solved in 3" in await ada.in_dm().press(question, "Your daily, 25 Dec")


async def test_one_button_moves_a_game_to_a_dm(world, ada):
    world.set_daily("those")
    assert "in our DM" in await ada.press(await ada.play("crane"), "Play in DM")
    assert "5 guesses left" in Reply(world.message(ada.actor.user.dm_channel.last_message))
    assert "Solved in 2" in await ada.dm("those")


async def test_a_board_stays_tidy(world, ada):
    world.set_daily("those")
    board = await ada.play()
    assert "isn't in the word list" in await ada.fill(board, "Guess", "aeiou")
    await ada.fill(board, "Guess", "those")
    assert "word list" not in board
    await ada.press(board, "Post")
    assert "already posted" in await ada.press(await ada.play(), "Post")
    practice = await ada.play(mode="practice")
    await ada.press(await ada.press(practice, "Give up"), "Give up")
    assert "Guess" not in practice.labels


async def test_hard_mode_is_remembered(world, ada):
    await ada.press(await ada.play(), "Hard mode: off")
    await world.wait(days=1)
    assert "· hard" in await ada.play()
    assert "· hard" not in await ada.play(mode="together")


async def test_the_finish_shows_the_streak_friends_and_what_is_next(world, ada, ben):
    for day in (0, 1):
        world.set_daily("those", TODAY + day)
    await ben.play("crane", "those")
    await ada.play("crane")
    await world.wait(hours=11, minutes=35)
    finished = await ada.slash("guess", word="those")
    assert "Friends: Ben\u00a02/6" in finished
    assert "Next daily" not in finished
    await ada.press(finished, "Play today's")
    finished = await ada.slash("guess", word="those")
    assert "Your streak is **2 days**" in finished
    assert finished.labels[-2:] == ["Practice", "Start a race"]


async def test_the_dailys_post_shows_who_is_playing_in_colours(world, ada, ben):
    world.set_daily("those")
    admin = world.admin()
    await admin.slash("setup daily")
    [post] = world.shown("Tilewise daily")
    await ada.fill(await ada.press(post, "Play"), "Guess", "geese")
    await ben.play("those")
    assert post.text.endswith("1 playing · 1 finished\nBen · 1/6\n🟩🟩🟩🟩🟩\nAda · guess 1 of 6\n⬛⬛⬛🟩🟩")
    await admin.hide(ada)
    assert "Ada" not in post
    for hours, posts in [(20, 1), (1, 2), (1, 2)]:
        await world.wait(hours=hours)
        await world.tick()
        await world.restart()
        assert len(world.shown("Tilewise daily")) == posts


async def test_a_challenge_shows_who_is_playing_and_its_setter_closes_it(world, ada, ben):
    post = await ada.challenge("vivid")
    cleo = world.join("Cleo")
    for person, words in ((ben, ["crane", "vivid"]), (cleo, ["moist"])):
        await person.press(post, "Play")
        for word in words:
            await person.slash("guess", word=word)
    assert "Playing now: Cleo" in post
    assert "Only the member who set" in await ben.press(post, "Close")
    await ada.press(await ada.press(post, "Close"), "Close it")
    assert "The word was **VIVID**. 👑 Ben wins, in 2" in post
    assert "CRANE VIVID" in post
    assert "is over" in await cleo.slash("guess", word="vivid")


async def test_only_a_new_challenge_closes_itself(world, ada):
    old = await ada.challenge("those")
    world.sql("UPDATE challenges SET closes = NULL")
    new = await ada.challenge("vivid")
    await world.wait(days=7)
    await world.tick()
    assert "VIVID" in new
    assert "THOSE" not in old


async def test_stats_and_history_cover_the_other_games(world, ada, board):
    await ada.say("those")
    await ada.play(mode="practice")
    world.set_answer("those")
    await ada.play("crane", "those", mode="practice")
    assert "1 game · 100% solved · mean 2.00" in await ada.press(await ada.slash("stats"), "Practice games")
    assert "**THOSE** · 25 Dec 2026 · **1/6**" in await ada.slash("history", record="together")


@pytest.mark.parametrize("word", ["hints", "rules", "stats", "guess", "modes"])
async def test_a_command_or_button_under_the_dailys_board_spends_no_turn(world, ada, word):
    await ada.in_dm().slash("play")
    assert f"Is **{word.upper()}** a guess?" in await ada.dm(word)
    assert guesses(world) == []


async def test_a_dms_board_shows_its_rules_and_still_takes_a_word(world, ada):
    in_dm = ada.in_dm()
    assert "Find the secret word" in await in_dm.press(await in_dm.slash("play"), "Rules")
    await ada.dm("crane")
    assert guesses(world) == ["crane"]


async def test_a_ranked_board_in_a_dm_asks_after_ten_minutes(world, ada):
    world.set_daily("those")
    await ada.in_dm().slash("play")
    for word in ("sorry", "crane"):
        await world.wait(minutes=9)
        await ada.dm(word)
    await world.wait(minutes=10)
    assert "Is **MOIST** a guess?" in await ada.dm("moist")
    assert guesses(world) == ["sorry", "crane"]


async def test_a_reply_that_isnt_played_doesnt_send_guess_to_the_board(world, ben, board):
    await ben.play()
    await ben.say("nice", reply_to=board().message.message)
    assert "No turn has been spent" in await ben.slash("guess", word="vivid")
    assert guesses(world) == []


async def test_any_listed_word_is_played_and_undo_takes_it_back(world, ada, ben, board):
    await ben.fill(board(), "Guess", "crane")
    await ada.say("dunno")
    assert "Only whoever made the last guess" in await ben.press(board(), "Undo")
    await ada.press(board(), "Undo")
    await ben.say("kinda")
    await ben.press(board(), "Undo")
    assert guesses(world) == ["crane"]
    await ada.press(board(), "Undo")
    assert "6 guesses left" in board()
    assert "Undo" not in board().labels
    world.set_answer("night")
    await ada.say("night")
    assert "Solved in 1" in board()
    assert "3 guesses were taken back." in board()
    assert "Undo" not in board().labels


async def test_a_form_is_held_back_by_a_guess_that_took_an_undone_ones_place(world, ada, ben, board):
    await ada.say("crane")
    post = board()
    form = await ben.actor.click(post.message, label="Guess")
    await ada.press(post, "Undo")
    await ada.fill(post, "Guess", "moist")
    await ben.actor.submit_modal(form, {"word": "house"})
    assert guesses(world) == ["moist"]


@pytest.mark.parametrize("word", ["sorry", "those"])
async def test_the_board_asks_before_a_typed_word_spends_the_last_turn(world, ada, board, word):
    for miss in (*MISSES[:5], word):
        await ada.say(miss)
    assert f"Is {word.upper()} your last guess?" in board()
    assert len(guesses(world)) == 5
    await ada.press(board(), f"Play {word.upper()}")
    assert guesses(world)[5:] == [word]
    assert "Play again" in board().labels


async def test_a_word_is_played_from_a_lobby_and_the_start_turns_guess_away(world, ada, ben, board):
    lobby = await ada.slash("play", mode="race")
    await ada.say("crane")
    assert "reply with a word" in board()
    await ben.press(lobby, "Start")
    await ada.say("moist")
    assert "The race" in (await ada.slash("guess", word="house")).labels
    assert guesses(world) == ["crane"]


async def test_a_racers_word_isnt_spent_on_a_shared_board(world, ada, board):
    await ada.press(await ada.slash("play", mode="race"), "Start")
    await ada.say("crane")
    assert guesses(world) == []
