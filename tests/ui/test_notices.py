"""What a member sees while an answer is slow, and where a refusal stands."""

import asyncio

from bot.ui import replies
from tests.screens import said


async def test_the_notice_of_a_slow_press_goes_when_the_answer_comes(world, ada, monkeypatch):
    panel = await ada.slash("hint", guesses="crane bybbg")
    build = replies.saying_what_is_assisted

    say = replies._say_still_working
    has_said = asyncio.Event()

    async def saying(*args):
        notice = await say(*args)
        has_said.set()
        return notice

    async def slowly(work):
        await has_said.wait()
        return await build(work)

    start = len(world.env.http_requests)
    monkeypatch.setattr(replies, "_PATIENCE", 0)
    monkeypatch.setattr(replies, "saying_what_is_assisted", slowly)
    monkeypatch.setattr(replies, "_say_still_working", saying)
    await ada.actor.click(panel.message, label="Show shortlist")
    assert "Likeliest" in panel
    sent = world.env.http_requests[start:]
    assert [each.method for each in sent if replies.STILL_WORKING in said(each.json or {})] == ["POST"]
    assert [each.method for each in sent].count("DELETE") == 1


async def test_a_refused_guess_is_explained_below_a_tall_board(ada):
    board = await ada.fill(await ada.slash("play", mode="practice", boards=8), "Guess", "aeiou")
    *_, picture, refusal, _buttons = board.message.components
    assert "items" in picture
    assert "AEIOU isn't" in refusal["content"]
