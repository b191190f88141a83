import discord
import pytest

import solver
from tests.world import MISSES, Reply


@pytest.fixture(autouse=True)
def _word(world):
    world.set_daily("those")


async def test_a_game_from_play_to_share(world, ada):
    board = await ada.slash("play")
    assert board.private
    assert "6 guesses left" in board
    board = await ada.fill(board, "Guess", "geese")
    assert "GEESE" not in board  # the picture says it
    assert "GEESE: absent, absent, absent, right, right." in board.alt
    board = await ada.slash("guess", word=" Those ")
    assert board.private
    assert "Solved in 2" in board

    post = await ada.press(board, "Post")
    assert not post.private
    assert post.text == "**Ada** · Tilewise daily, 25 Dec · **2/6**\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩"
    assert world.results(ada) == {}


async def test_a_loss_shows_the_word_and_play_shows_the_game_again(ada):
    assert "The word was **THOSE**" in await ada.play(*MISSES)
    assert "The word was **THOSE**" in await ada.slash("play")
    assert "is over" in await ada.slash("guess", word="those")


@pytest.mark.parametrize(
    ("word", "cause"),
    [("aeiou", "AEIOU isn't in the word list"), ("cat", "has 3"), ("crâne", "A to Z"), ("crane", "already")],
)
async def test_a_bad_guess_spends_no_turn(ada, word, cause):
    board = await ada.play("crane")
    for refusal in (await ada.slash("guess", word=word), await ada.fill(board, "Guess", word)):
        assert refusal.private
        assert cause in refusal
        assert "No turn was spent" in refusal
    assert "5 guesses left" in await ada.slash("play")


async def test_a_guess_needs_a_game(ada):
    refusal = await ada.slash("guess", word="crane")
    assert refusal.private
    assert "no open game" in refusal


async def test_a_game_its_buttons_and_an_open_form_survive_a_restart(world, ada):
    board = await ada.play("geese")
    form = await ada.actor.click(board.message, label="Guess")
    await world.restart()
    await ada.actor.submit_modal(form, {"word": "crane"})
    assert "CRANE: absent" in board.alt
    assert "Solved in 3" in await ada.fill(board, "Guess", "those")


async def test_someone_elses_button_is_refused(world, ada, ben):
    board = await ada.play()
    posted = await world.bot.get_channel(world.channel.id).send(view=_view_of(board))
    refusal = Reply((await ben.actor.click(posted, label="Guess")).response)
    assert refusal.private
    assert "someone else's" in refusal


def _view_of(reply):
    view = discord.ui.LayoutView.from_message(reply.message.message, timeout=None)
    view.stop()
    return view


async def test_everyone_gets_the_same_drawn_word_and_the_next_day_another(world, ada, ben):
    await world.wait(days=1)
    await ada.play()
    await ben.play()
    await world.wait(days=1)
    await ada.play()
    first, same, second = (answer for (answer,) in world.sql("SELECT answer FROM games ORDER BY id"))
    assert first == same != second
    assert {first, second} <= set(solver.daily_words())
