"""The home screen, which `/help` and a mention open, and the pages of help."""

from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.admin.render import INTENT_OFF
from bot.app.help import HelpTopic, help_text
from bot.dates.puzzles import Clock
from bot.language import Language, speaking, spoken_language, tr, translatable
from bot.play.rules.chat import is_listed, one_word
from bot.play.services.games import Games
from bot.play.services.typed_guesses import TypedGuesses
from bot.results.services import Reactions
from bot.ui.actions import Action, Reply
from bot.ui.commands import Commands
from bot.ui.delivery import send
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.handlers import private
from bot.ui.host import Host
from bot.ui.in_private import InPrivate, in_private
from bot.ui.links import HomeLink, OpenHintLink, PlayLink, ReviewGameLink
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.permissions import permissions_in
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.vocabulary import call_in, language_of_call
from bot.wordle.text import lines
from cogs.results.pastes.reasons import why_buttons
from cogs.results.standings.records import PRESSER, ShowStats
from cogs.results.standings.tables import ShowThisMonth
from cogs.results.standings.today import ShowDay

_GREETING = translatable("I keep the scores that you paste here. What would you like?")
_SECONDS_BETWEEN_GREETINGS = 60  # of one member
_MEMBERS_REMEMBERED = 1000


@app_commands.command(name="help", description=translatable("What Tilewise does, and how to use it"))
@private
async def help_command(request: Request) -> Screen:
    """Open the home screen."""
    return await request.show(ShowHelp())


class ShowHelp(Action, name="help"):
    """Shows one page of help, or the home screen."""

    topic: HelpTopic = HelpTopic.START

    async def run(self, request: Request, *, host: Host, commands: Commands) -> Screen:
        """Draw the page."""
        return _help_screen(host, commands, self.topic, request.player.server is not None)


class Home(HomeLink):
    """Opens the home screen in a new private message."""

    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        """Show the home screen."""
        return await request.show(ShowHelp())


def _choices(is_in_server: bool) -> list[Row]:
    """Return the buttons of the first help screen."""
    things_to_do = [
        Button(tr("Play"), PlayLink(), PRIMARY),
        Button(tr("Get a hint"), OpenHintLink()),
        Button(tr("Review my game"), ReviewGameLink()),
    ]
    own_stats = Button(tr("My stats"), in_private(ShowStats(PRESSER)))
    if not is_in_server:
        return [things_to_do, [own_stats]]
    today = Button(tr("Today"), in_private(ShowDay()))
    return [things_to_do, [today, own_stats, Button(tr("The table"), in_private(ShowThisMonth()))]]


def _help_screen(host: Host, commands: Commands, topic: HelpTopic, is_in_server: bool) -> Screen:
    text = lines(help_text(topic, commands.mention), None if host.intents.message_content else tr(INTENT_OFF))
    is_home = topic is HelpTopic.START
    topics = [Option(each.label, ShowHelp(each), each is topic and not is_home) for each in HelpTopic]
    return Screen(text, [*(_choices(is_in_server) if is_home else []), Select(tr("More help"), topics)])


async def _answer_dm(
    message: discord.Message,
    *,
    host: Host,
    commands: Commands,
    reactions: Reactions,
    games: Games,
    typed: TypedGuesses,
) -> Screen | None:
    """Return the help screen if a DM greets or asks for help, unless the board above it lists the word."""
    text = message.content.replace(f"<@{host.application_id}>", "")
    if not message.content or (text.strip(" /!?.") and not call_in(text)):
        return None
    player = author_of(message)
    if (word := one_word(message.content)) and (game_id := await typed.under_board(player)):
        view = await games.look(player, game_id)
        if is_listed(word, view.game.variant.word_set):
            return None
    # A message has no locale, so a newcomer's `ayuda` is all that tells their language.
    language = spoken_language()
    with speaking(language_of_call(text) if language is Language.ENGLISH else language):
        home = _help_screen(host, commands, HelpTopic.START, is_in_server=False)
        return replace(home, rows=[await why_buttons(reactions, player), *home.rows])


class Greeter:
    """Answers a member who mentions the bot."""

    def __init__(self, *, host: Host, now: Clock, reactions: Reactions) -> None:
        self._host = host
        self._reactions = reactions
        self._greeted = TTLCache[int, bool, float](
            _MEMBERS_REMEMBERED, _SECONDS_BETWEEN_GREETINGS, lambda: now().timestamp()
        )

    async def hear(self, message: discord.Message) -> None:
        """Greet the author of a message that mentions the bot, at most once a minute."""
        channel = message.channel
        if not _mentions_the_bot(message) or message.author.id in self._greeted:
            return
        if not permissions_in(self._host, channel.id).send_messages:
            return
        self._greeted[message.author.id] = True
        why = await why_buttons(self._reactions, author_of(message))
        with suppress(*DISCORD_FAILURES):
            await send(channel, Screen(tr(_GREETING), [why, *_choices(is_in_server=True)]))


def _mentions_the_bot(message: discord.Message) -> bool:
    """Return whether a message's text mentions the bot. A mere reply to its post doesn't."""
    guild = message.guild
    if guild is None or guild.me is None:
        return False
    own_role = guild.self_role  # it has the bot's name, and people often pick it instead
    if own_role and own_role.id in message.raw_role_mentions:
        return True
    return guild.me.id in message.raw_mentions


PART = Part(commands=[help_command], actions=[ShowHelp, Home, InPrivate], dm_readers=[_answer_dm])
