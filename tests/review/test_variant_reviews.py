"""Reviews in other word sets, of games here and elsewhere."""

import pytest

from bot.wordle.judge import turns_of
from bot.wordle.notation import write_turns
from tests.world import TODAY

LONG_LOSS = ["relation", "mountain", "computer", "daughter", "hospital", "question"]


async def test_typed_words_are_reviewed_and_posted_without_letters(world, ada):
    review = await ada.slash("review", words="Razón señor mundo", variant="es")
    assert "Review · Spanish" in review
    assert "**3/6**" in review
    assert "SEÑOR" in review.alt
    assert "`SEÑOR`" in await ada.press(review, "Turn 2: SEÑOR")
    await ada.press(await ada.slash("review", words="razón señor mundo", variant="es"), "Post")
    [post] = world.posts("Review · Spanish")
    assert "MUNDO" not in post
    assert world.sql("SELECT * FROM words") == []


async def test_the_longest_game_fits_its_buttons(world, ada):
    review = await ada.slash("review", words=" ".join(LONG_LOSS), answer="birthday")
    assert "Review · English, 8 letters" in review
    assert "**X/6**" in review
    await world.restart()
    assert "How to read" in await ada.press(review, "Explain")


async def test_an_unlisted_guess_is_reviewed(ada):
    assert "AEIOU" in (await ada.slash("review", words="aeiou zzzzz mondo", variant="it")).alt


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": "salto zzzzz"}, "The answer, ZZZZZ, isn't in my list"),
        ({"words": "salto mundo", "puzzle": TODAY}, "Leave it out"),
        ({"screenshot": ("board.png", b"")}, "five English letters on one board only"),
        ({}, "no finished game in Spanish"),
    ],
)
async def test_a_refused_review_is_told_why(ada, options, cause):
    assert cause in await ada.slash("review", variant="es", **options)


async def test_a_finished_working_board_is_reviewed(ada):
    panel = await ada.slash("hint", guesses=write_turns(turns_of(["salto", "mundo"], "mundo")), variant="es")
    assert panel.labels[0] == "Review"
    assert not any("Record" in label for label in panel.labels)
    assert "Review · Spanish" in await ada.press(panel, "Review")
    assert "Review · Spanish" in await ada.slash("review")


async def test_a_lost_working_board_asks_for_its_answer(ada):
    panel = await ada.slash("hint", guesses=write_turns(turns_of(LONG_LOSS, "birthday")))
    question = await ada.press(panel, "Review")
    assert "doesn't fit" in await ada.fill(question, "Add the answer", "children")
    assert "**X/6**" in await ada.fill(question, "Add the answer", "birthday")


async def test_a_hosted_game_is_reviewed_and_played_by_the_bot(world, ada):
    await ada.play(mode="practice", variant="de")
    world.set_answer("küche")
    board = await ada.play("raten", "küche", mode="practice", variant="de")
    review = await ada.press(board, "Review")
    assert "Review · practice, German" in review
    assert "Try a turn again" not in review.labels
    assert "`KÜCHE`" in await ada.press(board, "Bot's game")


async def test_a_variant_picks_the_latest_game_that_has_it(world, ada):
    world.set_daily("mundo", words="es")
    world.set_daily("those")
    await ada.in_dm().play("salto", "mundo", mode="daily", variant="es")
    await ada.in_dm().play("those")
    assert "Spanish" not in await ada.slash("review")
    assert "daily, Spanish" in await ada.slash("review", variant="es")
    assert "daily, Spanish" in await ada.slash("review", variant="es", puzzle=TODAY)


async def test_a_game_on_several_boards_says_that_it_has_no_review(world, ada):
    world.set_daily("those")
    await ada.play("those")
    await world.wait(minutes=1)
    await ada.play(mode="practice", boards=2)
    world.sql("UPDATE games SET answer = 'crane moist' WHERE boards = 2")
    await ada.play("crane", "moist", mode="practice", boards=2)
    assert "Reviews are for games on one board" in await ada.slash("review")
    assert "Review · daily" in await ada.slash("review", variant="live")


async def test_the_backlog_rates_variants_and_the_coach_leaves_them_out(world, ada):
    world.set_daily("mundo", words="es")
    await ada.in_dm().play("salto", "perro", "mundo", mode="daily", variant="es")
    for options, answer in [({"variant": "en6"}, "planet"), ({"boards": 2}, "crane moist")]:
        await ada.play(mode="practice", **options)
        world.sql("UPDATE games SET answer = ? WHERE ended IS NULL", answer)
        await ada.play(*answer.split(), mode="practice", **options)
    await world.tick()
    assert world.sql("SELECT reviewed, luck IS NOT NULL FROM games WHERE boards = 1") == [(1, 1), (1, 1)]
    assert world.sql("SELECT title, skill IS NOT NULL FROM words") == [("daily-es", 1)]
    assert "So far I have none" in await ada.slash("coach")
