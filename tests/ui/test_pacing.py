import asyncio

from bot.ui.pacing import Pace


async def test_requests_that_waited_through_a_stall_dont_go_at_once(monkeypatch):
    now, sent, sleep = 1.0, [], asyncio.sleep

    async def stalling_sleep(seconds):
        nonlocal now
        until = now + seconds
        await sleep(0)
        now = max(now, until + (5 if len(sent) == 3 else 0))

    async def request():
        await pace.take()
        sent.append(now)

    pace = Pace(lambda: now, at_once=2, apart=1)
    monkeypatch.setattr(asyncio, "sleep", stalling_sleep)
    await asyncio.gather(*(request() for _ in range(10)))
    assert all(later - earlier >= 1 for earlier, later in zip(sent, sent[2:], strict=False))
