import pytest

from tests.drawings import screenshot
from tests.world import Reply

ROWS = "arose byybb intro bbgyy"


def upload(rows=ROWS, **options):
    return ("board.png", screenshot(rows, screen="desktop", **options))


async def test_hint_reads_a_screenshot_and_any_row_can_be_corrected(ada):
    panel = await ada.slash("hint", screenshot=upload())
    assert "⬛🟨🟨⬛⬛ `AROSE`" in panel
    assert "MOTOR" in panel
    assert panel.private
    editor = await ada.press(await ada.press(panel, "Correct"), "Row 1: AROSE")
    panel = await ada.press(await ada.press(editor, "🟨O"), "Done")
    assert "⬛🟨🟩⬛⬛ `AROSE`\n⬛⬛🟩🟨🟨 `INTRO`" in panel


async def test_a_picture_in_a_dm_and_in_the_form(ada):
    echo = await ada.dm("", attachments=[upload()])
    assert "`INTRO`" in echo
    assert "MOTOR" not in echo
    panel = await ada.in_dm().press(echo, "Hint")
    panel = await ada.in_dm().fill(panel, "Add guess", "", screenshot=upload("crane bybbg"))
    assert "`CRANE`" in panel
    assert "AROSE" not in panel


@pytest.mark.parametrize("typed", ["arose", "arose byybb"])
async def test_a_hidden_row_is_asked_for(ada, typed):
    asked = await ada.slash("hint", screenshot=upload(pop_up=3.4))
    assert "can't make out row 1" in asked
    assert "⬛🟨🟨⬛⬛ `AROSE`" in await ada.fill(asked, "Type that word", typed)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("actor gbbby cable byyyb", "No English word fits"),  # ABRIL
        ("viejo bbbbb trazo bbybb", "can't make out every word"),
        ("rueda ybbby idolo bbyyb", "can't make out row 2"),
    ],
)
async def test_a_spanish_board_is_told_that_screenshots_are_english_only(ada, rows, cause):
    reply = await ada.slash("hint", screenshot=upload(rows))
    assert cause in reply
    assert "I read screenshots in English only" in reply
    assert "`variant:`" in reply


async def test_a_bad_picture_leaves_the_board_alone(ada):
    await ada.dm("crane bybbg")
    assert "can't open" in await ada.slash("hint", screenshot=("notes.txt", b"hello"))
    assert "10 MB" in await ada.slash("hint", screenshot=("big.png", bytes(11_000_000)))
    assert "`CRANE`" in await ada.slash("hint")


async def test_a_screenshot_of_the_daily_asks_first(world, ada):
    world.set_daily("motor")
    await ada.play("arose")
    question = await ada.slash("hint", screenshot=upload())
    assert "Take help?" in question
    assert not world.sql("SELECT * FROM boards")
    nudge = await ada.press(question, "Just a nudge")
    assert "worth trying" in nudge
    assert world.sql("SELECT assisted FROM games") == [(1,)]


async def test_a_picture_in_a_channel_is_never_fetched(world, ada, monkeypatch):
    fetched = []
    monkeypatch.setattr("discord.Attachment.read", fetched.append)
    message = await ada.actor.send(world.channel, "look", attachments=[upload()])
    assert not fetched
    assert not world.reactions(message)


async def test_a_screenshot_that_is_forwarded_to_a_dm_is_read(world, ada):
    posted = await ada.say("look", attachments=[upload("crane bybbg")])
    dm = ada.actor.user.dm_channel
    source = {"type": 1, "channel_id": str(world.channel.id), "message_id": str(posted.id)}
    await ada.actor.send_dm("", reference=source)
    assert "CRANE" in Reply(world.message(dm.last_message))
