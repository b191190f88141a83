import asyncio
import sys
from datetime import timedelta

import pytest

from bot.database.session import Session
from bot.intake.changes import StrayAdded
from bot.ui.actions import Action
from bot.ui.scheduler import Scheduler, Timed
from tests.world import NOON, share


def inventory(bot):
    return {
        "jobs": len(bot.scheduler.jobs),
        "commands": sorted(command.name for command in bot.tree.get_commands()),
        "actions": sorted(bot.router._actions),
        "listeners": sorted(
            each.__name__
            for found in bot.extra_events.values()
            for each in found
            if "cogs" in each.__module__
        ),
    }


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def only_lends_fields(action):
    return not hasattr(action, "name") and bool(action.__subclasses__())


async def test_every_action_has_a_handler(world):
    handlers = world.bot.router._actions
    concrete = [action for action in descendants(Action) if not only_lends_fields(action)]
    assert set(handlers) == {action.name for action in concrete}
    assert all(hasattr(handler, "run") for handler in handlers.values())


async def test_the_cogs_unload_and_reload_whole(world, ada, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("cogs.")]:
        monkeypatch.setitem(sys.modules, name, sys.modules[name])  # other tests hold these, and patch them
    bot, whole = world.bot, inventory(world.bot)
    extensions = list(bot.extensions)
    assert sorted(bot.cogs) == ["Hints", "Play", "Results"]
    for extension in extensions:
        await bot.unload_extension(extension)
    assert inventory(bot) == {"jobs": 4, "commands": [], "actions": [], "listeners": []}
    for extension in extensions:
        await bot.load_extension(extension)
        await bot.reload_extension(extension)
    assert inventory(bot) == whole
    assert world.reactions(await ada.say(share())) == ["✅"]
    assert "Daily" in await ada.play()


@pytest.fixture
def queries(monkeypatch):
    made, run = [], Session.all

    async def counted(session, sql, /, **values):
        made.append(sql)
        return await run(session, sql, **values)

    monkeypatch.setattr(Session, "all", counted)
    return made


async def test_a_quiet_tick_costs_the_same_few_queries_for_any_number_of_servers(world, queries, monkeypatch):
    rows = ",".join(f"({server}, 1)" for server in range(1, 1501))
    world.sql(f"INSERT INTO servers (server, recap_channel) VALUES {rows}")
    monkeypatch.setattr(type(world.bot), "guilds", list(map(FakeGuild, [world.server.id, *range(1, 1501)])))
    queries.clear()
    await world.tick()
    assert len(queries) < 20
    queries.clear()
    await world.wait(seconds=30)
    await world.tick()
    assert len(queries) == 2
    assert not [sql for sql in queries if "servers" in sql]


class FakeGuild:
    unavailable = False

    def __init__(self, id):
        self.id = id


async def test_a_slow_job_delays_no_other_and_never_overlaps_itself():
    scheduler, release, calls = Scheduler(), asyncio.Event(), []

    async def slow(now):
        calls.append("slow")
        await release.wait()

    async def quick(now):
        calls.append("quick")

    scheduler.add(slow)
    scheduler.add(quick)
    for _ in range(3):
        await scheduler.start(NOON)[-1]
    assert calls == ["slow", "quick", "quick", "quick"]
    await scheduler.stop()


async def test_a_timed_job_sleeps_until_it_is_due_or_woken_and_is_retried_if_it_fails():
    calls = []

    async def hourly(now):
        calls.append(now - NOON)
        if len(calls) == 3:
            raise TimeoutError
        return now + timedelta(hours=1)

    scheduler, job = Scheduler(), Timed(hourly, wakes_on=(StrayAdded,))
    scheduler.add(job)
    for minutes in (0, 30, 60, 61, 62, 63, 64):
        if minutes == 62:
            scheduler.wake({StrayAdded()})
        await asyncio.gather(*scheduler.start(NOON + timedelta(minutes=minutes)))
    assert calls == [timedelta(minutes=minutes) for minutes in (0, 60, 62, 63)]
