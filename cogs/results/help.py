"""`/help`"""

import discord
from discord import app_commands

from bot.client import Tilewise
from bot.render.help import HelpTopic, help_text
from bot.render.servers import INTENT_OFF
from bot.render.text import lines
from bot.ui.actions import Action, Interaction
from bot.ui.parts import Part
from bot.ui.replies import private
from bot.ui.screen import Option, Screen, Select


@app_commands.command(name="help", description="What Tilewise does, and how to use it")
@private
async def help_command(interaction: Interaction) -> Screen:
    return await ShowHelp().run(interaction)


class ShowHelp(Action, name="help"):
    topic: HelpTopic = HelpTopic.START

    async def run(self, interaction: Interaction) -> Screen:
        return _help_screen(interaction.client, self.topic)


def _help_screen(bot: Tilewise, topic: HelpTopic) -> Screen:
    text = lines(
        help_text(topic, bot.slash_commands.mention), None if bot.intents.message_content else INTENT_OFF
    )
    topics = [Option(each.capitalize(), ShowHelp(each), each is topic) for each in HelpTopic]
    return Screen(text, [Select("Topic", topics)])


async def _answer_dm(bot: Tilewise, message: discord.Message) -> Screen | None:
    is_asking = message.content.strip(" /!?.").lower() in ("help", "hi", "hey", "")
    return _help_screen(bot, HelpTopic.START) if is_asking and message.content else None


PART = Part(commands=[help_command], actions=[ShowHelp], dm_readers=[_answer_dm])
