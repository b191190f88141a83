"""The real bot, cogs, solver and SQLite file in a simcord server, and people to use them."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta

import discord
import simcord
from simcord import interactions
from simcord.backend.models import User
from simcord.backend.serializers import user_payload

from bot.cli.sandbox import simcord_gaps
from bot.client import Tilewise
from bot.intake.official_app.rules import WORDLE_APP
from tests.languages import says, shown_label
from tests.loopback.process import query
from tests.recording import record
from tests.screens import controls_of, elements_in, text_of

simcord_gaps.mend()


def _with_locale(backend, *, user_id, _payload=interactions.base_payload, **fields):
    """simcord gives everyone `en-US`."""
    record, payload = _payload(backend, user_id=user_id, **fields)
    return record, payload | {"locale": getattr(backend, "locale_of", lambda _: "en-US")(user_id)}


interactions.base_payload = _with_locale

NOON = datetime(2026, 12, 25, 12, 30, tzinfo=UTC)
TODAY = 2015
MISSES = ["fuzzy", "jumpy", "vivid", "queue", "kayak", "whoop"]


def share(puzzle=TODAY, score=3, hard=False):
    rows = ["⬛🟨⬛⬛⬛"] * (score - 1) + ["🟩🟩🟩🟩🟩"] if score else ["⬛🟨⬛⬛⬛"] * 6
    return f"Wordle {puzzle:,} {score or 'X'}/6{'*' if hard else ''}\n\n" + "\n".join(rows)


@asynccontextmanager
async def simulated_world(settings, solver=None):
    world = World(settings, solver)
    # Not `simcord.run`, whose context variable can't span a fixture's set-up and tear-down.
    env = simcord.Env(world.bot, shard_count=1, settle_timeout=60)
    env.backend.bot_user.name = "Tilewise"
    try:
        await env.start()
        await world.begin(env)
        yield world
    finally:
        await world.bot.services.close()
        await env.shutdown()
    record((each.method, each.path, each.json) for each in env.http_requests)
    env.raise_errors()


class World:
    def __init__(self, settings, solver):
        self.settings, self.solver = settings, solver
        self.bot = Tilewise(settings, solver)
        self.locale = "en-US"  # of everyone's Discord, but for those in `locales`
        self.locales = {}

    async def begin(self, env):
        self.env = env
        env.backend.locale_of = lambda user: self.locales.get(user, self.locale)
        await self.go_to(NOON)
        self.server = env.create_guild("Puzzlers")
        await self.arrive(self.server)  # with no channel yet, it gets no welcome
        self.channel = self.server.create_text_channel("wordle")
        await env.settle()

    async def arrive(self, server):
        """simcord announces a new server as one that has come back."""
        await self.env.settle()
        with self.env.time_context():
            for listener in self.bot.extra_events["on_guild_join"]:
                await listener(self.bot.get_guild(server.id))
            await self.bot.courier.finish()

    def join(self, name, **options):
        return Person(self, self.server.add_member(self.env.create_user(name), **options), self.channel)

    async def go_to(self, moment):
        await self.env.advance_time((moment - self.env.now()).total_seconds())

    async def wait(self, **period):
        await self.env.advance_time(timedelta(**period).total_seconds())

    async def restart(self):
        await self.bot.services.close()
        self.bot = Tilewise(self.settings, self.solver)
        await self.env.restart_bot(self.bot)

    async def tick(self):
        with self.env.time_context():
            await self.bot.tick(self.env.now())
        # simcord waits only for tasks that an event started.
        await asyncio.gather(*self.bot.get_cog("Results").scanner._tasks.values())
        await self.env.settle()

    def unseen(self, person, text, channel=None):
        """A message that the bot gets no event for."""
        return self.env.backend.create_message((channel or self.channel).id, person.id, text, broadcast=False)

    async def app_says(self, text="", seen=True, picture=None, starter=None, **fields):
        """A post of the official Wordle app."""
        backend = self.env.backend
        backend.users.setdefault(WORDLE_APP, User(id=WORDLE_APP, name="Wordle", bot=True))
        if picture:
            fields["attachments"] = backend.store_attachments(self.channel.id, [("image.png", picture)])
        if starter:
            fields["interaction_metadata"] = {
                "id": "1",
                "type": 2,
                "user": user_payload(backend.users[starter.id]),
            }
        message = backend.create_message(self.channel.id, WORDLE_APP, text, broadcast=seen, **fields)
        await self.env.settle()
        return message

    async def app_edits(self, message, text, picture):
        attachments = self.env.backend.store_attachments(self.channel.id, [("image.png", picture)])
        self.env.backend.edit_message(
            self.channel.id, message.id, {"content": text, "attachments": attachments}
        )
        await self.env.settle()

    def give_avatar(self, person, png):
        backend = self.env.backend
        backend.users[person.id].avatar = "face"
        backend.cdn._blobs[f"{discord.Asset.BASE}/avatars/{person.id}/face.png?size=64"] = png

    def admin(self, name="Admin"):
        role = self.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        return self.join(name, roles=[role])

    def results(self, person, title="wordle"):
        """Each puzzle's score."""
        return dict(
            self.sql("SELECT puzzle, score FROM results WHERE player = ? AND title = ?", person.id, title)
        )

    def grids(self, person):
        found = self.sql("SELECT puzzle, grid FROM results WHERE player = ? AND title = 'wordle'", person.id)
        return {puzzle: tuple(grid.split()) for puzzle, grid in found}

    def store(self, person, scores, title="wordle"):
        """Results by puzzle, written straight to the file."""
        self.sql(
            "INSERT OR IGNORE INTO members (server, player, name) VALUES (?, ?, ?)",
            self.server.id,
            person.id,
            person.actor.user.name,
        )
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            connection.executemany(
                "INSERT INTO results (player, title, puzzle, score, hard, grid, late) VALUES (?, "
                "?, ?, ?, 0, '', 0)",
                [(person.id, title, puzzle, score) for puzzle, score in scores.items()],
            )
            connection.executemany(
                "INSERT INTO server_results (server, player, title, puzzle, score) VALUES (?, ?, ?, ?, ?)",
                [(self.server.id, person.id, title, puzzle, score) for puzzle, score in scores.items()],
            )

    def shown(self, word, channel=None):
        """The bot's public messages that say this, as they are now, oldest first."""
        mine = [each for each in (channel or self.channel).history() if each.author.bot]
        return [
            reply
            for reply in (Reply(self.message(each)) for each in mine)
            if self._says(reply.text, word) and not reply.private
        ]

    def _says(self, text, word):
        return word in text if self.locale == "en-US" else says(text, word)

    def posts(self, word):
        return [
            message.content
            for message in self.channel.history()
            if word in message.content and message.author.bot
        ]

    def sql(self, statement, *values):
        return query(self.settings.database, statement, *values)

    def set_daily(self, answer, puzzle=TODAY, words="live"):
        self.sql("INSERT INTO dailies (puzzle, answer, word_set) VALUES (?, ?, ?)", puzzle, answer, words)

    def set_answer(self, answer):
        for table in ("games", "rounds"):
            self.sql(f"UPDATE {table} SET answer = ?", answer)

    def message(self, message):
        """A message as it is now."""
        channel = getattr(message, "channel_id", None) or message.channel.id
        return simcord.ResponseMessage(self.env, self.env.backend.get_message(channel, message.id))

    def reactions(self, message):
        return [str(reaction.emoji) for reaction in self.message(message).message.reactions]


class Reply:
    """A message from the bot, checked against the limits that simcord leaves unchecked."""

    def __init__(self, message):
        self.message = message
        assert elements_in(self.text) < 200, self.text
        for file in message.attachments:
            if file.filename.endswith(".png"):
                assert 0 < len(file.description) <= 1024

    @property
    def text(self):
        return text_of(self.message.content, self.message.components)

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def alt(self):
        return self.message.attachments[0].description

    @property
    def buttons(self):
        """Its buttons, and the options of its selects."""
        return controls_of(self.message.components)

    @property
    def labels(self):
        return [button["label"] for button in self.buttons if not button.get("disabled")]

    def label_for(self, english):
        labels = [button["label"] for button in self.buttons]
        return english if english in labels else shown_label(english, labels)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<Reply {self.text!r} {self.labels}>"


class Person:
    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel, self.id = world, actor, channel, actor.id

    def using(self, locale):
        """Set the language of their Discord, such as `de` or `es-419`."""
        self.world.locales[self.id] = locale
        return self

    def in_dm(self):
        return Person(self.world, self.actor.user, None)

    def visit(self, server, channel):
        return Person(self.world, server.add_member(self.actor.user), channel)

    async def say(self, text, **options):
        return await self.actor.send(self.channel, text, **options)

    async def dm(self, text, attachments=()):
        stored = self.world.env.backend.store_attachments(self.actor.user.dm_channel.id, attachments)
        await self.actor.send_dm(text, attachments=stored)
        return Reply(self.world.message(self.actor.user.dm_channel.last_message))

    async def slash(self, name, /, **options):
        where = (self.channel,) if self.channel else ()
        return answer_to(await self.actor.slash(*where, name, **options))

    async def menu(self, message, name="Record result"):
        return answer_to(await self.actor.context_menu(self.channel, name, message))

    async def press(self, reply, label):
        """Press a button, or choose a select's option, by its English label."""
        label = reply.label_for(label)
        for option in reply.buttons:
            if option["label"] == label and "select" in option:
                chosen = self.actor.select(reply.message, [option["value"]], custom_id=option["select"])
                return answer_to(await chosen, reply)
        return answer_to(await self.actor.click(reply.message, label=label), reply)

    async def fill(self, reply, label, word, **more):
        form = await self.actor.click(reply.message, label=reply.label_for(label))
        if form.modal is None:
            return answer_to(form, reply)
        return answer_to(await self.actor.submit_modal(form, {"word": word, **more}), reply)

    async def choose(self, reply, person):
        """Choose someone in Discord's list of members."""
        return answer_to(await self.actor.select(reply.message, [person.actor]), reply)

    async def mend(self, person, label, **options):
        """Press a button on a member's card in `/setup mend`. A refusal to open it is returned."""
        card = await self.slash("setup mend", member=person.actor, **options)
        return await self.press(card, label) if card.buttons else card

    async def strike(self, person, **options):
        return await self.mend(person, "Strike", **options)

    async def hide(self, person):
        return await self.mend(person, "Hide member")

    async def take_name(self, name):
        names = await self.press(await self.slash("setup mend"), "Wordle app's names")
        return await self.press(await self.press(names, name), "Take it off")

    async def challenge(self, word, **options):
        form = await self.actor.slash(self.channel, "play", mode="challenge", **options)
        return answer_to(await self.actor.submit_modal(form, {"word": word}))

    async def play(self, *words, **options):
        board = await self.slash("play", **options)
        for word in words:
            board = await self.slash("guess", word=word)
        return board


def answer_to(result, source=None):
    assert result.acknowledged
    return Reply(result.followups[-1] if result.followups else result.response or source.message)
