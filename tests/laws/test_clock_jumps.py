"""Law 14's clock. One that jumps for a tick ends, doubles and deletes nothing."""

import random
from datetime import timedelta
from pathlib import Path

import pytest

from bot.client import Tilewise
from bot.ui.steady_clock import SteadyClock
from tests.world import NOON, TODAY, share

TICK = 30
JUMPS = [
    timedelta(days=365),
    timedelta(days=-365),
    timedelta(days=9),
    timedelta(hours=21),
    timedelta(minutes=6),
]


class Machine:
    """A system clock that can be set wrong, beside a monotonic one that can't."""

    def __init__(self, true_time):
        self.true_time, self.error = true_time, timedelta()
        self.clock = SteadyClock(lambda: true_time() + self.error, TICK, lambda: true_time().timestamp())


def everything(world):
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = {name: world.sql(f"SELECT * FROM {name}") for name in tables}
    return rows, sorted(Path("backups").iterdir()), [each.id for each in world.channel.history()]


@pytest.fixture
async def machine(world, ada, ben):
    """The bot runs on it, with something of each kind that a time would end, post or delete."""
    machine = Machine(world.env.now)
    await world.bot.services.close()
    world.bot = Tilewise(world.settings, world.solver, machine.clock)
    await world.env.restart_bot(world.bot)
    admin = world.admin()
    await admin.slash("setup recap")
    await admin.slash("setup champions", week=True, year=True)
    await ada.slash("me remind", hour=20)
    await ben.say(share(TODAY))
    await world.tick()
    await world.wait(days=1)
    await admin.slash("setup daily")
    await ben.say(share(TODAY + 1))
    await ada.play("fuzzy")
    await ben.challenge("vivid")
    race = await ada.slash("play", mode="race")
    await ben.press(race, "Join")
    await ada.press(race, "Start")
    world.sql("INSERT INTO servers (server, removed) VALUES (1, ?)", world.env.now().timestamp())
    for _ in range(2):
        await world.wait(seconds=10)
        await world.tick()
    return machine


async def test_law_14_a_jump_for_one_tick_changes_nothing(world, machine):
    before = everything(world)
    assert len(list(Path("backups").glob("*.db"))) == 2
    for jump in JUMPS:
        for machine.error in (jump, timedelta()):
            with world.env.time_context():
                await world.bot.tick(world.bot.services.now())
            assert everything(world) == before, jump
    with world.env.time_context():
        await world.bot.tick(world.env.now() + JUMPS[0])
    assert everything(world) == before


@pytest.mark.parametrize("seed", range(20))
def test_a_jump_is_believed_only_once_it_lasts_or_discord_agrees(seed):
    dice, now = random.Random(seed), NOON
    machine = Machine(lambda: now)
    for _ in range(20):
        right = machine.error
        machine.error += dice.choice(JUMPS)
        for _ in range(3):  # for one tick, in which handlers read it too
            machine.clock.compare(now + right)
            assert machine.clock() == now + right
            now += timedelta(seconds=TICK // 2)
        ending = dice.choice(["it returns", "it lasts", "Discord agrees"])
        if ending == "it returns":
            machine.error = right
        elif ending == "it lasts":
            now += timedelta(hours=1) if abs(machine.error - right).days > 30 else timedelta(seconds=TICK)
        else:
            machine.clock.compare(now + machine.error)
        assert machine.clock() == now + machine.error
