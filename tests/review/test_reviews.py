import json
import logging
import re

import pytest

import solver


async def test_solve_shows_each_turn_with_its_reason(ada):
    game = await ada.slash("solve", word="Night")
    assert game.private
    assert re.findall("`([A-Z]{5})`", game.text) == [
        turn.guess.upper() for turn in solver.play("night", familiar=True)
    ]
    assert game.text.count("-# **") == len(solver.play("night", familiar=True))
    assert "words left" in game
    assert "isn't in the word list" in await ada.slash("solve", word="aeiou")


async def test_after_a_game_come_the_bots_score_and_a_review(world, ada):
    world.set_daily("those")
    assert "no finished game" in await ada.slash("review")
    board = await ada.play("crane", "fuzzy", "those")
    assert f"took {len(solver.play('those', familiar=True))}" in board
    assert "`THOSE`" in await ada.press(board, "Bot's game")
    card = await ada.press(board, "Review")
    assert card.private
    assert "Turn 2 cost most. FUZZY" in card
    assert "ruled out" not in card
    assert "FUZZY: absent" in card.alt
    assert (await ada.slash("review")).text == card.text
    assert card.text.index("cost most") < card.text.index("par 3.")
    assert "perfect play" not in card
    skill = re.search(r"skill (\*\*\d+\*\*)", card.text)[1]
    assert f"Mean skill {skill}" in await ada.slash("stats")
    legend = await ada.press(card, "Explain")
    assert "perfect play" in legend
    assert "cost most" in await ada.press(legend, "Back")


async def test_a_tick_reviews_finished_games_and_mends_what_a_crash_left(world, ada):
    world.set_daily("those")
    await ada.play("those")
    world.sql("UPDATE games SET bot_guesses = NULL")
    await world.tick()
    assert world.sql("SELECT bot_guesses, luck FROM games") == [
        (len(solver.play("those", familiar=True)), pytest.approx(99, abs=0.5))
    ]
    assert "Against the bot: **1** won" in await ada.slash("stats")


async def test_a_game_played_elsewhere(ada):
    card = await ada.slash("review", words="CRANE, moist", answer="those")
    assert "X/6" in card
    assert not (await ada.press(card, "Post")).private
    assert "AEIOU isn't" in await ada.slash("review", words="aeiou those")
    assert "1 to 6 guesses" in await ada.slash("review", words="crane " * 7)


async def test_nothing_public_holds_a_private_games_words(world, ada, ben, caplog):
    for package in ("bot", "cogs"):
        caplog.set_level(logging.DEBUG, package)
    secret = ["vixen", "fjord", "glyph", "waltz", "nymph"]
    world.set_daily("vixen")
    await world.admin().slash("setup recap")
    await ada.play("fjord", "glyph")
    await ada.press(await ada.slash("hint"), "Help me anyway")
    await ada.slash("solve", word="vixen")
    daily = await ada.slash("guess", word="vixen")
    await ben.press(await ada.challenge("waltz"), "Play")
    await ben.slash("guess", word="nymph")
    for person, board in [(ada, daily), (ben, await ben.slash("guess", word="waltz"))]:
        await person.press(board, "Post")
        await person.press(await person.press(board, "Review"), "Post")
    await ada.press(await ada.slash("review", words="fjord vixen"), "Post")
    await ben.press(await ben.slash("stats", member=ada.actor), "Post")
    await ben.press(await ben.slash("leaderboard"), "Post")
    await world.wait(days=1)
    await world.tick()

    public = [each for each in world.env.backend.messages[world.channel.id].values() if not each.is_ephemeral]
    assert len(public) == 9
    seen = json.dumps([[each.content, each.embeds, each.components, each.attachments] for each in public])
    assert "stats.png" in seen
    assert "tw:accept" in seen
    assert not [word for word in secret if word in (seen + caplog.text).lower()]


async def test_an_abandoned_daily_is_reviewed_and_lost_to_the_bot(world, ada):
    world.set_daily("those")
    await ada.play("tarse")
    await world.wait(days=2)
    assert "X/6" in await ada.slash("review")
    assert "**1** lost" in await ada.slash("stats")


async def test_a_posted_review_leads_to_ones_own(world, ada, ben):
    await ada.press(await ada.slash("review", words="crane moist those"), "Post")
    [post] = world.shown("Review")
    nothing = await ben.press(post, "Review my game")
    assert nothing.private
    assert "6 guesses left" in await ben.press(nothing, "Play")
