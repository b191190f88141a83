import asyncio
import random
from collections import Counter

import pytest

from bot.ui.pacing import Pace
from tests.world import share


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


@pytest.fixture
def sent_at(monkeypatch):
    """When requests go that each come some seconds after the last has gone, at 32 a second."""
    now = 1.0

    async def sleep(seconds):
        nonlocal now
        now += seconds

    async def send(gaps, **options):
        pace = Pace(lambda: now, at_once=8, apart=1 / 32, **options)
        sent = []
        for gap in gaps:
            await sleep(gap)
            await pace.take()
            sent.append(now)
        return sent

    monkeypatch.setattr(asyncio, "sleep", sleep)
    return send


async def test_requests_that_have_to_wait_go_in_groups_at_the_same_rate(sent_at):
    assert Counter(await sent_at([0] * 40, together=8)) == dict.fromkeys([1, 1.25, 1.5, 1.75, 2], 8)


@pytest.mark.parametrize("together", [1, 3, 8])
async def test_no_second_has_more_than_the_rate_and_one_burst(sent_at, together):
    gaps = random.Random(together).choices([0, 0.001, 0.02, 0.3], [20, 20, 10, 1], k=2000)
    sent = await sent_at(gaps, together=together)
    assert min(later - earlier for earlier, later in zip(sent, sent[32 + 8 :], strict=False)) > 1


async def test_a_simulated_server_gets_through_a_rush_in_several_channels(world, ada):
    channels = [world.server.create_text_channel(f"room-{number}") for number in range(3)]
    pastes = [await ada.actor.send(channel, share()) for channel in channels * 4]
    await ada.slash("me tracking", enabled=False)
    assert [world.reactions(paste) for paste in pastes] == [[]] * 12
