"""What a member sees while an answer is slow, and where a refusal stands."""

import asyncio

from bot.ui import replies
from tests.screens import said


async def test_the_notice_of_a_slow_press_goes_when_the_answer_comes(world, ada, monkeypatch):
    panel = await ada.slash("hint", guesses="crane bybbg")
    build = replies.saying_what_is_assisted
    loop = asyncio.get_running_loop()
    call_later = loop.call_later
    timers = []

    def noting(delay, callback, *args, **options):
        if delay == replies._PATIENCE:
            timers.append(callback)
        return call_later(delay, callback, *args, **options)

    async def slowly(work):
        # By hand: a real timer that fires while simcord settles can make it wait for itself.
        timers.pop()()
        return await build(work)

    start = len(world.env.http_requests)
    with monkeypatch.context() as patch:
        patch.setattr(loop, "call_later", noting)
        patch.setattr(replies, "saying_what_is_assisted", slowly)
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
