"""Which language an interaction is answered in."""

import asyncio

from bot.language import Language, is_loaded, translations
from bot.speaking.services import Languages
from bot.ui.delivery import IS_PUBLIC, OVER_POST
from bot.ui.host import Interaction
from bot.ui.people import player_of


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


def audience_language(interaction: Interaction) -> Language:
    """Return the language of those who will see the answer, unless it is refused."""
    return posts_language(interaction) if interaction.extras[IS_PUBLIC] else member_language(interaction)


async def load(*languages: Language) -> None:
    """Read the catalogues that are about to be needed in a thread, so that nobody else waits for them."""
    for language in languages:
        if not is_loaded(language):
            await asyncio.to_thread(translations, language)
