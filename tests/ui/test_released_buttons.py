"""Buttons that the first release posted are still out there. Never change a line of these lists."""

import discord
import pytest

from tests.world import Reply, answer_to, share

# {me} is the presser. Game 1 is their finished daily, 2 an open practice game, and 3 a fresh challenge.
BUTTONS = {
    "tw:stats:{me}:{me}:daily": "Tilewise daily",
    "tw:post-stats:{me}:{me}:wordle": "Ada · Wordle",
    "tw:history:{me}:wordle": "Wordle history",
    "tw:history:{me}:daily:-1": "daily history",
    "tw:ask-remove:{me}:0": "Remove which",
    "tw:remove:{me}:2015:0": "Removed Wordle 2,015",
    "tw:erase:{me}": "Erased",
    "tw:cancel:{me}": "Nothing was changed",
    "tw:play:0": "Daily",
    "tw:play:{me}:practice:0": "Practice",
    "tw:play:0:together:1": "Together · hard",
    "tw:share:{me}:1": "**2/6**",
    "tw:game:{me}:2": "Practice",
    "tw:game-hard:{me}:3:1": "hard",
    "tw:ask-give-up:{me}:2": "Give up this game",
    "tw:give-up:{me}:2": "The word was",
    "tw:accept:0:{challenge}": "Challenge from Ben",
    "tw:scores:0:{challenge}": "Challenge from Ben",
    "tw:hint:{me}:0": "CRANE",
    "tw:hint:{me}:2": "your game (practice)",
    "tw:panel:{me}:ranked.optimal:0": "CRANE",
    "tw:panel:{me}:shortlist.entropy:2": "your game (practice)",
    "tw:save-level:{me}:nudge.optimal:0": "letter",
    "tw:words:{me}:ranked.optimal:0:letters:1": "Page 2",
    "tw:tile:{me}:ranked.optimal:crane:0": "🟨🟨⬛⬛🟩",
    "tw:undo:{me}:ranked.optimal:crane": "Best openers",
    "tw:hard:{me}:ranked.optimal:1": "hard mode",
    "tw:new-board:{me}": "Best openers",
    "tw:new-board:{me}:nudge.optimal": "board",
    "tw:old-board:{me}:ranked.optimal": "CRANE",
    "tw:review:{me}:1": "Review · daily",
    "tw:share-review:{me}:1": "skill",
    "tw:share-words:{me}:tarse-those:those:0": "skill",
    "tw:bot-game:{me}:1": "The bot's game",
    "tw:openers:{me}:original:letters:": "letter score",
    "tw:post-openers:{me}:original:letters:": "letter score",
    "tw:post-openers:{me}:original:bits:soare-clint": "SOARE CLINT",
    "tw:traps:{me}:original-all::1": "Page 2",
    "tw:post-traps:{me}:live:.ight:0": "NIGHT",
    "tw:post-traps:{me}:live::0": "traps",
    "tw:assist:{me}:2:echo": "CRANE",
    "tw:assist:{me}:2:panel:.optimal:": "Hint for",
    "tw:assist:{me}:2:words:ranked.optimal:0:chance:0": "possible words",
    "tw:assist:{me}:2:review:": "Review · daily",
    "tw:assist:{me}:2:review-words:tarse-those:those:0": "skill",
    "tw:assist:{me}:2:solve:those:0:optimal": "The bot's game",
    "tw:assist:{me}:2:bot-game:1": "The bot's game",
    "tw:assist:{me}:2:openers:original:bits:soare-clint": "SOARE CLINT",
    "tw:assist:{me}:2:traps:live:.ight:0": "NIGHT",
}
# A button, the id of the form that it opens, and what MOIST in that form leads to.
FORMS = [
    ("tw:ask-guess:{me}:2", "tw:guess:{me}:2", "4 guesses left"),
    ("tw:ask-row:{me}:ranked.optimal", "tw:add-row:{me}:ranked.optimal", "MOIST"),
    ("tw:play:0:challenge:1", "tw:challenge:{me}:1", "Challenge from Ada · hard"),
]


@pytest.fixture
async def press(world, ada, ben):
    world.set_daily("those")
    await ada.say(share())
    await ada.play("tarse", "those")
    await ada.play(mode="practice")
    world.set_answer("those")
    await ada.slash("guess", word="fuzzy")
    await ada.press(await ben.challenge("vivid"), "Play")
    await ada.dm("crane bybbg")
    [(challenge,)] = world.sql("SELECT id FROM challenges")

    async def press(template):
        """On an ordinary message with text, as the release's were."""
        view = discord.ui.View(timeout=None)
        view.add_item(
            discord.ui.Button(label="Old", custom_id=template.format(me=ada.id, challenge=challenge))
        )
        view.stop()
        message = await world.bot.get_channel(world.channel.id).send("An old screen", view=view)
        return await ada.actor.click(message, label="Old"), world.message(message)

    return press


@pytest.mark.parametrize("custom_id", BUTTONS)
async def test_a_released_button_still_works(press, custom_id):
    result, message = await press(custom_id)
    assert BUTTONS[custom_id] in answer_to(result, Reply(message))


@pytest.mark.parametrize(("button", "form", "expected"), FORMS)
async def test_a_released_form_still_works(ada, press, button, form, expected):
    opened, message = await press(button)
    opened.modal["custom_id"] = form.format(me=ada.id)
    assert expected in answer_to(await ada.actor.submit_modal(opened, {"word": "moist"}), Reply(message))


@pytest.mark.parametrize(
    "custom_id", ["tw:gone:0", "tw:game:0:x", "tw:game:0", "tw:assist:0:2:gone", "other"]
)
async def test_an_unknown_button_is_answered(press, custom_id):
    result, _ = await press(custom_id)
    assert "I don't know that button" in answer_to(result)
