"""Law 2: an absence leaves no gap."""

import random
from contextlib import contextmanager
from unittest.mock import AsyncMock, patch

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.settings import Settings
from tests.world import TODAY, share, simulated_world

BROKEN = share(score=4).replace("4/6", "2/6")
VIEW = discord.Permissions(view_channel=True).value
HISTORY = discord.Permissions(read_message_history=True).value


@contextmanager
def unheard(world):
    """Discord goes on, and the bot gets no event."""
    with patch.object(world.env.backend, "emit"):
        yield


async def deny(world, permissions, channel=None):
    """Take these from the bot alone, in place of any that were taken before."""
    backend = world.env.backend
    overwrite = Overwrite(target_id=backend.bot_user.id, type=1, allow=0, deny=permissions)
    backend.set_overwrite((channel or world.channel).id, overwrite)
    await world.env.settle()


def reads(world):
    """The requests for messages so far."""
    return [
        each.path for each in world.env.http_requests if each.method == "GET" and "/messages" in each.path
    ]


class Story:
    """Random pastes, edits and deletions in two channels and in DMs, with absences anywhere."""

    def __init__(self, world, seed, has_absences):
        self.world, self.backend, self.has_absences = world, world.env.backend, has_absences
        self.dice = random.Random(seed)
        self.people = [world.join(name) for name in ("Ada", "Ben", "Cy")]
        self.channels = [world.channel, world.server.create_text_channel("other")]
        self.messages = []
        self.absence = None  # "off", or the channel that the bot can't view
        self.unread = set()  # messages whose present text the bot hasn't seen
        self.newest = {}  # by author, an unread message after which they have written nothing

    async def run(self, steps):
        for person in self.people:  # the bot looks back only where there has been a result
            await person.actor.send_dm(share(TODAY - 9))
        for channel in self.channels:
            await self.people[0].actor.send(channel, share(TODAY - 9))
        for _ in range(steps):
            await self.world.wait(minutes=self.dice.choice([1, 7, 20]))
            await self.dice.choice([self.paste] * 3 + [self.edit] * 3 + [self.delete, self.turn, self.turn])()
            await self.world.env.settle()
            if self.absence != "off":
                await self.world.tick()
        if self.absence:
            await self.turn()
        await self.world.tick()
        return (
            [self.world.results(person) for person in self.people],
            [self.world.reactions(message) for message in self.messages],
        )

    def text(self):
        shares = [share(self.dice.choice([TODAY, TODAY, TODAY + 1]), score) for score in (2, 3, 4, 5)]
        return self.dice.choice([*shares, BROKEN, "never mind"])

    def is_missed(self, channel):
        return self.absence in ("off", channel)

    def do(self, act, channel, *arguments):
        if not (self.has_absences and self.is_missed(channel)):
            return act(channel, *arguments)
        with unheard(self.world):
            return act(channel, *arguments)

    async def paste(self):
        person = self.dice.choice(self.people)
        channel = self.dice.choice([*self.channels, person.actor.user.dm_channel]).id
        message = self.do(self.backend.create_message, channel, person.id, self.text())
        self.messages.append(message)
        self.newest[person.id] = message.id
        if self.is_missed(channel):
            self.unread.add(message.id)

    async def edit(self):
        """Discord keeps no earlier text, so a text that the bot never saw can't hold a place in line.

        Such a text is replaced here only while its author has written nothing since.
        """
        editable = [
            each for each in self.messages if each.id not in self.unread or each.id in self.newest.values()
        ]
        if not editable:
            return
        message = self.dice.choice(editable)
        self.do(self.backend.edit_message, message.channel_id, message.id, {"content": self.text()})
        if message.id not in self.unread:
            self.newest.pop(message.author_id, None)
        if self.is_missed(message.channel_id):
            self.unread.add(message.id)

    async def delete(self):
        if self.messages:
            message = self.messages.pop(self.dice.randrange(len(self.messages)))
            self.do(self.backend.delete_message, message.channel_id, message.id)

    async def turn(self):
        """Begin an absence, or end it. The bot may also be restarted while it can't view a channel."""
        before, restarts = self.absence, self.dice.random() < 0.3
        self.absence = None if before else self.dice.choice(["off", "off", *(c.id for c in self.channels)])
        self.unread.clear()
        if not self.has_absences:
            return
        if before == "off" or (before and restarts):
            await self.world.restart()
        for channel in self.channels:
            if channel.id in (before, self.absence):
                await deny(self.world, VIEW if self.absence else 0, channel)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_any_story_ends_as_it_would_have_with_no_absence(seed, tmp_path, solver_pool, caplog):
    endings = []
    for has_absences in (False, True):
        settings = Settings(database=tmp_path / f"{has_absences}.db")
        async with simulated_world(settings, solver_pool) as world:
            endings.append(await Story(world, seed, has_absences).run(steps=40))
    assert endings[1] == endings[0]
    assert any(TODAY in results for results in endings[0][0])
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_the_recap_waits_for_a_missed_deletion(world, ada, ben):
    await world.admin().slash("setup recap", channel=world.channel, hour=9)
    wrong = await ada.say(share(score=2))
    await ben.say(share(score=4))
    await world.wait(hours=1)
    await world.tick()
    with unheard(world):
        await ada.actor.delete(wrong)
    await world.wait(hours=20)
    world.env.inject_error("GET", f"/channels/*/messages/{wrong.id}", status=503, times=2)
    await world.restart()
    await world.tick()
    assert not world.shown("Ben")
    await world.tick()
    await world.tick()
    [recap] = world.shown("Ben")
    assert "Ada" not in recap


async def test_the_recap_waits_for_a_members_dm(world, ada):
    await world.admin().slash("setup recap", channel=world.channel, hour=9)
    await ada.say(share())
    await ada.actor.send_dm(share(TODAY - 1))
    await world.wait(hours=21)
    world.env.inject_error("GET", f"/channels/{ada.actor.user.dm_channel.id}/messages", status=503, times=2)
    await world.restart()
    await world.tick()
    assert not world.shown("Ada")
    await world.tick()
    await world.tick()
    assert world.shown("Ada")


async def test_the_recap_waits_while_a_host_that_slept_may_have_a_dead_socket(world, ada, host_clock):
    await world.admin().slash("setup recap", channel=world.channel, hour=9)
    await ada.say(share())
    await world.tick()
    await world.wait(hours=21)
    for _ in range(5):
        await world.tick()
        assert not world.shown("Ada")
        await world.wait(minutes=1)
    await world.wait(minutes=1)
    await world.tick()
    assert world.shown("Ada")


async def test_a_missed_word_in_a_dm_is_no_guess(world, ada):
    world.set_daily("those")
    await ada.actor.send_dm(share(TODAY - 1))
    await ada.in_dm().slash("play")
    await ada.dm("crane")
    before = world.sql("SELECT * FROM guesses")
    with unheard(world):
        await ada.actor.send_dm("moist")
        await ada.actor.send_dm(share())
    await world.restart()
    assert TODAY in world.results(ada)
    assert world.sql("SELECT * FROM guesses") == before


async def test_a_dm_is_forgotten_a_month_after_its_last_result(world, ada):
    await ada.actor.send_dm(share())
    await world.wait(days=32)
    await world.tick()
    await world.restart()
    assert not [path for path in reads(world) if str(ada.actor.user.dm_channel.id) in path]
    assert not world.sql("SELECT * FROM result_channels")


async def test_an_empty_history_proves_no_deletion(world, ada, ben):
    await ada.say(share())
    gone = await ben.say(share())
    with unheard(world):
        await ben.actor.delete(gone)
        await deny(world, HISTORY)
    world.bot.dispatch("shard_ready", 0)  # it still believes that it has the permission
    await world.env.settle()
    await world.tick()
    assert world.results(ada) == {TODAY: 3}
    await world.restart()
    await deny(world, 0)
    await world.tick()
    assert (world.results(ada), world.results(ben)) == ({TODAY: 3}, {})


async def test_a_bulk_delete_removes_nothing_at_the_next_restart_either(world, ada):
    world.env.backend.bulk_delete_messages(world.channel.id, [(await ada.say(share())).id])
    await world.env.settle()
    await world.restart()
    assert world.results(ada) == {TODAY: 3}


async def test_a_deletion_that_may_have_come_after_its_puzzle_removes_nothing(world, ada):
    message = await ada.say(share())
    await world.wait(days=3)
    with unheard(world):
        await ada.actor.delete(message)
    await world.restart()
    assert world.results(ada) == {TODAY: 3}


async def test_access_that_returns_by_a_role_covers_threads_too(world, ada, ben):
    thread = await world.bot.get_channel(world.channel.id).create_thread(
        name="today", type=discord.ChannelType.public_thread
    )
    backend, roles = world.env.backend, world.bot.get_guild(world.server.id).me.roles
    allowed = {role.id: role.permissions.value for role in roles}
    for role, permissions in allowed.items():
        backend.edit_role(world.server.id, role, {"permissions": permissions & ~VIEW})
    await world.wait(minutes=10)
    world.unseen(ada, share())
    world.unseen(ben, share(), thread)
    await world.wait(minutes=10)
    await world.tick()
    assert not reads(world)
    for role, permissions in allowed.items():
        backend.edit_role(world.server.id, role, {"permissions": permissions})
    await world.env.settle()
    assert world.results(ada) == world.results(ben) == {TODAY: 3}


async def test_a_channel_that_is_opened_for_the_first_time_keeps_its_past(world, ada):
    overwrites = {world.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    private = world.server.create_text_channel("private", overwrites=overwrites)
    world.unseen(ada, share(), private)
    await world.restart()
    world.env.backend.delete_overwrite(private.id, world.server.default_role.id)
    await world.env.settle()
    await world.tick()
    assert world.results(ada) == {}


async def test_a_restart_costs_a_request_for_a_quiet_channel_and_few_for_a_busy_one(world, ada, ben):
    busy, chat = (world.server.create_text_channel(name) for name in ("busy", "chat"))
    await ada.say(share())
    world.unseen(ada, "hello", chat)
    for count in range(1500):
        world.unseen(ada, "chat", busy)
        if count == 1000:
            paste = await ben.actor.send(busy, share())
    await world.wait(hours=1)
    await world.tick()
    with unheard(world):
        await ben.actor.edit(paste, share(score=5))
    await world.restart()
    assert world.results(ben) == {TODAY: 5}
    costs = [sum(str(each.id) in path for path in reads(world)) for each in (chat, world.channel, busy)]
    assert costs == [0, 1, 7]


async def test_a_page_that_an_edit_overtakes_doesnt_undo_it(world, ada):
    message = await ada.say(share(score=2))
    await world.wait(minutes=1)
    await ada.actor.edit(message, share(score=3))
    stale = await world.bot.http.logs_from(world.channel.id, 100)
    await world.wait(minutes=1)
    await ada.actor.edit(message, share(score=4))
    with patch.object(world.bot.http, "logs_from", return_value=stale, new_callable=AsyncMock):
        world.bot.dispatch("shard_ready", 0)
        await world.env.settle()
        await world.tick()
    assert world.results(ada) == {TODAY: 4}
