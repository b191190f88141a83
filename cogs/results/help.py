"""`/help`"""

from discord import app_commands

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
        bot = interaction.client
        text = help_text(self.topic, bot.slash_commands.mention)
        topics = [Option(each.capitalize(), ShowHelp(each), each is self.topic) for each in HelpTopic]
        return Screen(
            lines(text, None if bot.intents.message_content else INTENT_OFF), [Select("Topic", topics)]
        )


PART = Part(commands=[help_command], actions=[ShowHelp])
