"""`/coach` for a member who has only ever pasted colours."""

from discord import ButtonStyle

import solver
from bot.members.rules import Player
from tests.decoding.regulars import paste, with_a_past, with_words
from tests.world import TODAY


async def test_one_tap_confirms_a_decoded_opener_and_says_what_it_costs(world):
    ada = (await with_a_past(world))["Ada"]
    asked = await ada.slash("coach")
    assert asked.labels[0] == "ADIEU"
    assert asked.buttons[0]["style"] == ButtonStyle.primary.value
    assert "ADIEU" not in asked  # a guess is no fact
    assert "ADIEU" not in (await ada.in_dm().slash("coach")).labels

    lesson = await ada.press(asked, "ADIEU")
    best = solver.rank(solver.Position(familiar=True), 1).suggestions[0]
    lost = solver.estimate_opener("adieu", familiar=True) - best.score
    assert f"**{lost:.2f}** more guesses a game than **{best.word.upper()}**" in lesson
    assert f"Over your 25 Wordles, that would come to about {round(25 * lost)} guesses." in lesson
    assert "So far I have none" in lesson
    assert "You usually open with **ADIEU**" in await ada.in_dm().slash("coach")
    assert (await world.bot.services.decoder.openers_of(Player(ada.id, "Ada")))[0].word == "adieu"

    assert "I know no better opener" in await ada.fill(lesson, "Change my opener", best.word)


async def test_a_typed_opener_has_to_be_a_word(world, ada):
    assert "Type my opener" not in (await ada.slash("coach")).labels
    await ada.say(paste("Ada"))
    assert "QQQQQ" in await ada.fill(await ada.slash("coach"), "Type my opener", "qqqqq")
    assert not world.sql("SELECT * FROM usual_openers")


async def test_the_last_few_days_bare_pastes_are_offered_to_confirm(world, ada):
    for text in (
        paste("Ada"),
        with_words("Ada", TODAY - 1),
        paste("Ada", TODAY - 2),
        paste("Ada", TODAY - 9),
    ):
        await ada.say(text)
    page = await ada.slash("coach")
    assert [label for label in page.labels if "Wordle" in label] == ["Wordle 2,015", "Wordle 2,013"]
    assert "2,013" in await ada.press(page, "Wordle 2,013")
