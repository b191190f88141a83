"""The descriptions and choices of the slash commands, in each language. Their names stay in English."""

import asyncio
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.catalogues import read_sentences
from bot.language import Language
from bot.ui.host import Host

_TRANSLATED = (
    Where.command_description,
    Where.group_description,
    Where.parameter_description,
    Where.choice_name,
)
_OTHER_LANGUAGES = [each for each in Language if each is not Language.ENGLISH]


class _Translator(app_commands.Translator):
    """Looks up the commands' sentences in translations that last for one sync."""

    def __init__(self, translations: Mapping[Language, Mapping[str, str]]) -> None:
        self._by_locale = {
            locale: translations.get(Language.of_locale(locale.value), {}) for locale in discord.Locale
        }

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Return a description or a choice in a locale, or None to leave it as it is."""
        if context.location not in _TRANSLATED or string.extras.get("untranslated"):
            return None
        return self._by_locale[locale].get(string.message)


def catalogues_digest() -> str:
    """Return a hash of the catalogues, which tells that a translation has changed without parsing any."""
    digest = hashlib.sha256()
    for language in _OTHER_LANGUAGES:
        digest.update(language.catalogue.read_bytes())
    return digest.hexdigest()


async def translated_commands(tree: app_commands.CommandTree[Host]) -> list[dict[str, Any]]:
    """Return the commands as Discord takes them, with their translations."""
    commands = tree.get_commands()
    sentences = frozenset(_sentences([command.to_dict(tree) for command in commands]))
    translator = _Translator(
        {
            each: await asyncio.to_thread(read_sentences, each.catalogue, sentences)
            for each in _OTHER_LANGUAGES
        }
    )
    return [await command.get_translated_payload(tree, translator) for command in commands]


def _sentences(definitions: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Yield the descriptions of commands or options, and their choices' names, however deeply nested."""
    for definition in definitions:
        if "description" in definition:
            yield definition["description"]
        yield from (choice["name"] for choice in definition.get("choices", ()))
        yield from _sentences(definition.get("options", ()))
