"""Any game whose words are stored can be reopened, and a review's score is its result's."""

import pytest

from tests.review.test_words import ANSWER, LOST, WORDS, told


async def test_an_earlier_wordle_is_reopened_by_its_number(world, ada):
    await ada.say(told())
    await world.wait(days=3)
    await ada.say("Wordle 2,018 4/6")
    assert "INTRO" in (await ada.slash("review", puzzle=2015)).alt
    assert "Add my words" in (await ada.slash("review", puzzle=2018)).labels
    assert "no result for puzzle 7" in await ada.slash("review", puzzle=7)


async def test_a_loss_without_a_grid_is_never_reviewed_as_a_win(ada):
    await ada.say("Wordle 2,015 X/6")
    assert "what was it?" in await ada.slash("review", words=" ".join(LOST))
    asked = await ada.slash("review")
    assert "it was lost" in await ada.fill(asked, "Add the answer", LOST[-1])
    card = await ada.fill(asked, "Add the answer", ANSWER)
    assert "X/6" in card
    assert "X/6" in await ada.press(card, "Post")


async def test_words_join_yesterdays_result_that_has_no_grid(world, ada, ben):
    for person in (ada, ben):
        await person.say("Wordle 2,015 3/6")
    await world.wait(days=1)
    asked = await ada.slash("review")
    assert "it took 3 guesses, and you gave 2" in await ada.fill(asked, "Add my words", "arose motor")
    card = await ada.fill(asked, "Add my words", " ".join(WORDS))
    assert "Review · Wordle 2,015" in card
    assert not [label for label in card.labels if label.startswith("Record")]
    typed = await ben.slash("review", words=" ".join(WORDS))
    assert "Review · Wordle 2,015" in await ben.press(typed, "Save to Wordle 2,015")


async def test_words_go_when_the_score_that_they_made_changes(world, ada):
    message = await ada.say("Wordle 2,015 3/6")
    assert "INTRO" in (await ada.slash("review", puzzle=2015, words=" ".join(WORDS))).alt
    await ada.actor.edit(message, "Wordle 2,015 4/6")
    assert not world.sql("SELECT * FROM words")


async def test_history_reopens_a_game_of_any_mode(world, ada):
    await ada.say(told())
    await world.wait(days=1)
    await ada.say("Wordle 2,016 4/6")
    past = await ada.slash("history")
    assert "Review 2,016" not in past.labels
    assert "INTRO" in (await ada.press(past, "Review 2,015")).alt

    await ada.slash("play", mode="practice")
    world.set_answer("moist")
    await ada.slash("guess", word="moist")
    world.set_daily("those", 2016)
    await ada.play("crane", "those")
    for record, word in (("daily", "THOSE"), ("practice", "MOIST")):
        past = await ada.slash("history", record=record)
        [label] = [label for label in past.labels if label.startswith("Review")]
        assert word in (await ada.press(past, label)).alt


async def test_a_review_asks_to_show_the_words_until_it_is_answered(world, ada):
    await ada.say(told())
    card = await ada.press(await ada.slash("review"), "Show them")
    assert "Show your words" not in card
    assert "Show them" not in (await ada.slash("review")).labels
    assert world.sql("SELECT shows_words FROM players") == [(1,)]


@pytest.mark.parametrize(
    ("words", "answer"),
    [(LOST, ANSWER), (("relation", "thursday", "mountain", "question", "children", "business"), "birthday")],
)
async def test_six_typed_words_are_no_win_until_the_member_says_so(ada, words, answer):
    asked = await ada.slash("review", words=" ".join(words))
    assert f"Was **{words[-1].upper()}** the answer?" in asked
    assert "X/6" in await ada.fill(asked, "No, add the answer", answer)
    asked = await ada.slash("review", words=" ".join(words))
    assert "6/6" in await ada.press(asked, "Yes, I won")
