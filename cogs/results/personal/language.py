"""`/me language`, with which a member chooses the language of their private screens and DMs."""

from discord import app_commands

from bot.language import Language, speaking, tr, translatable
from bot.speaking.services import Languages
from bot.ui.handlers import private
from bot.ui.languages import load, member_language
from bot.ui.options import LANGUAGE_CHOICES
from bot.ui.request import Request
from bot.ui.screen import Screen

_FOLLOW = app_commands.Choice(name=translatable("Follow Discord"), value="discord")


@app_commands.command(name="language", description=translatable("Choose the language that I speak to you"))
@app_commands.describe(language=translatable("For your private screens and DMs"))
@app_commands.choices(language=[_FOLLOW, *LANGUAGE_CHOICES])
@private
async def choose_language(request: Request, language: str, *, languages: Languages) -> Screen:
    """Store the member's choice, and answer in the language that it leads to."""
    chosen = None if language == _FOLLOW.value else Language(language)
    await languages.choose(request.player.id, chosen)
    spoken = member_language(request.interaction)
    await load(spoken)
    with speaking(spoken):
        if chosen:
            return Screen(tr("Your language is now {language}.", language=chosen.own_name))
        return Screen(tr("I follow the language of your Discord, if I speak it."))
