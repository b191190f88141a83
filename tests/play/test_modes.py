import asyncio

import solver
from bot.errors import Refusal
from bot.language import Language
from bot.members.rules import Player
from bot.play.rules.games import Mode
from tests.world import MISSES, TODAY, Person


async def test_practice_is_unlimited_and_unranked(world, ada, ben):
    board = await ada.slash("play", mode="practice")
    await ben.slash("play", mode="practice")
    world.set_answer("those")
    await world.restart()
    board = await ada.fill(board, "Guess", "those")
    assert "Practice" in board
    assert "Solved in 1" in board
    assert "You beat the bot" in board
    assert "6 guesses left" in await ada.press(board, "Play again")
    assert "6 guesses left" in await ben.slash("play", mode="practice")
    assert "No results" in await ada.slash("leaderboard", record="daily")
    stats = await ada.slash("stats")
    assert "Against the bot: **1** won" in stats
    assert "mean luck **99**" in stats


async def test_guess_goes_to_the_game_last_opened(world, ada):
    world.set_daily("those")
    await ada.slash("play")
    await ada.slash("play", mode="together")
    await ada.slash("play", mode="practice")
    assert "Practice" in await ada.slash("guess", word="soare")
    await ada.slash("play")
    assert "Daily" in await ada.slash("guess", word="soare")


async def test_together(world, ada, ben):
    board = await ada.slash("play", mode="together")
    world.set_answer("those")
    assert not board.private
    await ada.fill(board, "Guess", "crane")
    [board] = world.shown("### Together")
    assert (await ben.fill(board, "Guess", "crane")).private
    await world.restart()
    reposted = await ben.slash("play", mode="together")
    assert "`CRANE`\u00a0Ada" in reposted
    await ben.fill(reposted, "Guess", "those")
    [board] = world.shown("### Together")
    assert "`CRANE`\u00a0Ada" in board
    assert "`THOSE`\u00a0Ben" in board
    assert "Solved in 2" in board
    assert (await ben.press(board, "Review")).text == (await ada.slash("review")).text
    assert "needs company" in await ada.in_dm().slash("play", mode="together")


async def test_only_a_guesser_gives_up_a_shared_board(world, ada, ben):
    board = await ada.slash("play", mode="together")
    world.set_answer("those")
    await ada.fill(board, "Guess", "crane")
    assert "Only someone who has guessed" in await ben.press(board, "Give up")
    await ada.press(await ada.press(board, "Give up"), "Give up")
    assert "Given up. The word was **THOSE**" in board
    assert "gave up" in await ada.press(board, "Review")


async def test_a_challenge(world, ada, ben):
    assert "isn't in the word list" in await ada.challenge("aeiou")
    post, cleo = await ada.challenge("Vivid", hard=True), world.join("Cleo")
    assert not post.private
    assert "can't play it" in await ada.press(post, "Play")
    board = await ben.press(post, "Play")
    assert board.private
    assert "Challenge from Ada · hard" in board
    assert "set in hard mode" in await ben.press(board, "Hard mode: on")
    await ben.slash("guess", word="crane")
    await world.restart()
    await cleo.press(await cleo.press(await cleo.press(post, "Play"), "Give up"), "Give up")
    await ben.slash("guess", word="vivid")
    assert post.text.endswith("**2/6\\*** Ben\n**X/6\\*** Cleo · gave up")
    assert "Solved in 2" in await ben.press(post, "Play")
    assert post.labels == ["Play", "Close"]


async def test_hard_mode_survives_a_restart_and_is_fixed_by_the_first_guess(world, ada):
    world.set_daily("those")
    board = await ada.play("crane", hard=True)
    await world.restart()
    assert "keep E in place 5" in await ada.fill(board, "Guess", "moist")
    assert "chosen before the first guess" in await ada.slash("play", hard=False)
    assert "4 guesses left" in await ada.fill(board, "Guess", "crate")
    assert "must hold T" in await ada.slash("guess", word="house")


async def test_giving_up_is_confirmed_and_counts_as_a_loss(world, ada):
    world.set_daily("those")
    board = await ada.play()
    await ada.press(await ada.press(board, "Give up"), "Keep playing")
    assert "6 guesses left" in await ada.slash("play")
    other_copy = await ada.slash("play")
    assert "THOSE" in await ada.press(await ada.press(board, "Give up"), "Give up")
    assert "Ada · **X/6**" in await ada.slash("leaderboard", when="today")
    assert "0% won" in (await ada.slash("stats")).alt
    assert "Give up" not in board.labels
    assert "The word was" in await ada.press(other_copy, "Give up")


async def test_a_daily_keeps_its_date_while_that_is_live(world, ada, ben):
    world.set_daily("those")
    await ada.play("crane")
    abandoned = await ben.play("crane")
    await world.wait(hours=13)
    board = await ada.press(await ada.slash("play"), "Finish 25 Dec")
    assert "Solved in 2" in await ada.fill(board, "Guess", "those")
    await world.wait(hours=12)
    assert "date has passed" in await ben.fill(abandoned, "Guess", "those")
    assert "Ben · **" in (table := await ada.slash("leaderboard", when="7 days"))
    assert "mean 7.00" in table


async def test_changing_server_or_zone_gives_no_second_attempt(world, ada):
    world.set_daily("those")
    await ada.play(*MISSES)
    elsewhere = world.env.create_guild("Elsewhere")
    admin = world.admin()
    for zone in ("Pacific/Kiritimati", "America/Adak"):
        await admin.slash("setup timezone", zone=zone)
        await ada.slash("play")
    for place in (ada, ada.in_dm(), ada.visit(elsewhere, elsewhere.create_text_channel("games"))):
        assert "The word was" in await place.slash("play")


async def test_no_daily_word_repeats_until_the_pool_is_used_up(world, ada):
    last, *others = solver.daily_words()
    drawn = ",".join(str((-day, word)) for day, word in enumerate(others))
    world.sql(f"INSERT INTO dailies (puzzle, answer) VALUES {drawn}")
    await ada.play()
    assert world.sql("SELECT answer FROM dailies WHERE puzzle = ?", TODAY) == [(last,)]
    await world.wait(days=1)
    assert "6 guesses left" in await ada.play()


async def test_racing_guesses_never_make_a_seventh_row(world):
    games = world.bot.services.games
    with world.env.time_context():
        game = (await games.open(Player(1, "Ada"), Mode.TOGETHER, channel=1)).game
        words = [word for word in solver.daily_words() if word != game.answer][:50]
        racing = (
            games.guess(Player(number, "P"), word, number, game.id) for number, word in enumerate(words)
        )
        outcomes = await asyncio.gather(*racing, return_exceptions=True)
    assert [len(each.game.guesses) for each in outcomes[:6]] == [1, 2, 3, 4, 5, 6]
    assert all(isinstance(each, Refusal) for each in outcomes[6:])


async def test_an_interaction_delivered_twice_spends_one_turn(world):
    games, ada = world.bot.services.games, Player(1, "Ada")
    with world.env.time_context():
        await games.open(ada, Mode.DAILY)
        await games.guess(ada, "soare", interaction=7)
        await games.open(ada, Mode.PRACTICE)
        await games.guess(ada, "soare", interaction=7)
    assert world.sql("SELECT count(*) FROM guesses") == [(1,)]


async def test_guess_follows_a_shared_board_and_spends_no_daily_turn(world, ada):
    await ada.play()
    await ada.slash("play", mode="together")
    world.set_answer("those")
    await ada.slash("guess", word="moist")
    [board] = world.shown("### Together")
    assert "`MOIST`" in board

    elsewhere = Person(world, ada.actor, world.server.create_text_channel("general"))
    question = await elsewhere.slash("guess", word="house")
    assert question.labels == ["Your daily, 25 Dec", "The shared board that you left"]
    assert "6 guesses left" in await ada.slash("play")


async def test_a_guess_after_a_finished_challenge_is_offered_to_the_daily(world, ada, ben):
    world.set_daily("those")
    await ada.play()
    await ada.press(await ben.challenge("vivid"), "Play")
    await ada.slash("guess", word="vivid")
    question = await ada.slash("guess", word="those")
    assert "That challenge game is over" in question
    assert "Solved in 1" in await ada.press(question, "Your daily, 25 Dec")


async def test_the_live_copy_of_a_shared_board_shows_its_hard_mode(world, ada, ben):
    await ada.slash("play", mode="together")
    post = await ben.slash("play", mode="together")
    await ada.press(post, "Hard mode: off")
    assert "Hard mode: on" in post.labels
    await ben.slash("play", mode="together", hard=False)
    [live] = world.shown("### Together")
    assert "Hard mode: off" in live.labels


async def test_the_guess_form_shows_the_board_so_far(world, ada):
    world.set_daily("those")
    form = await ada.actor.click((await ada.play("geese")).message, label="Guess")
    assert form.modal["components"][0]["content"] == "⬛⬛⬛🟩🟩 `GEESE`\nNot in the word: G\n5 guesses left"


async def test_a_posted_practice_game_leads_to_another(world, ada, ben):
    await ada.slash("play", mode="practice")
    world.set_answer("those")
    await ada.press(await ada.play("crane", "those", mode="practice"), "Post")
    [post] = world.shown("2/6")
    assert "6 guesses left" in await ben.press(post, "Play one")


async def test_a_shared_board_credits_an_erased_guesser_in_the_language_of_its_post(world, ada, ben):
    await world.bot.services.languages.choose_for_posts(world.server.id, Language.GERMAN)
    await ada.slash("play", mode="together")
    world.set_answer("those")
    await ada.slash("guess", word="crane")
    await ada.press(await ada.slash("me erase"), "Erase everything")
    assert "`CRANE`\u00a0Ein Mitglied" in await ben.slash("play", mode="together")
