"""The buttons of earlier releases' public posts keep working. Never change a line of these lists."""

import discord
import pytest

from tests.world import Reply, answer_to, share

BUTTONS = {
    "tw:play:0": "Daily",
    "tw:play:0:together:1": "Together · hard",
    "tw:accept:0:{challenge}": "Challenge from Ben",
    "tw:scores:0:{challenge}": "Challenge from Ben",
}
# A button, the id of the form that it opens, and what MOIST in that form leads to.
FORMS = [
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
    "custom_id", ["tw:gone:0", "tw:game:0:x", "tw:game:0", "tw:assist:0:2:gone", "tw:gone:{me}:1", "other"]
)
async def test_any_other_old_button_says_that_its_screen_is_out_of_date(press, custom_id):
    result, _ = await press(custom_id)
    assert "That screen is out of date" in answer_to(result)
