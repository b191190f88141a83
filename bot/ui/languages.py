"""Which language an interaction is answered in."""

import asyncio
from dataclasses import replace

from bot.language import Language, interpreted, is_loaded, translations
from bot.speaking.services import Languages
from bot.ui.delivery import OVER_POST
from bot.ui.host import Interaction
from bot.ui.people import player_of
from bot.ui.screen import MemberSelect, Row, Screen, Select


def discord_language(interaction: Interaction) -> Language:
    """Return the language of the asker's Discord."""
    return Language.of_locale(interaction.locale.value)


def member_language(interaction: Interaction) -> Language:
    """Return the language of what only the asker sees."""
    languages = interaction.client.dependencies.get(Languages)
    return languages.of_member(interaction.user.id, discord_language(interaction))


def posts_language(interaction: Interaction) -> Language:
    """Return the language of what everyone sees: the server's, or with none that of whoever asked for it."""
    languages = interaction.client.dependencies.get(Languages)
    if server := player_of(interaction).server:
        return languages.of_posts(server)
    origin = interaction.message.interaction_metadata if interaction.message else None
    if origin and origin.user.id != interaction.user.id and OVER_POST in interaction.extras:
        return languages.of_member(origin.user.id)
    return member_language(interaction)


async def load(*languages: Language) -> None:
    """Read the catalogues that are about to be needed in a thread, so that nobody else waits for them."""
    for language in languages:
        if not is_loaded(language):
            await asyncio.to_thread(translations, language)


def for_the_member(screen: Screen) -> Screen:
    """Return a private screen in the member's language, though it was worded while answering in public."""
    return replace(screen, text=interpreted(screen.text), rows=list(map(_interpreted_row, screen.rows)))


def _interpreted_row(row: Row) -> Row:
    """Return a row of buttons in the member's language. No refusal has a menu."""
    if isinstance(row, Select | MemberSelect):
        return row
    return [replace(button, label=interpreted(button.label)) for button in row]
