"""Choices for the options of slash commands."""

from collections.abc import Iterable

from discord import app_commands

from bot.dates.zones import matching_zones, zone_label
from bot.language import Language, translatable
from bot.ui.host import Interaction
from bot.ui.screen import MOST_OPTIONS
from bot.wordle.variants import BOARD_COUNTS
from solver import WordSet

_LONGEST_CHOICE = 100


def _untranslated(name: str, value: str) -> app_commands.Choice[str]:
    """Return a choice whose name is the same in every language."""
    return app_commands.Choice(name=app_commands.locale_str(name, untranslated=True), value=value)


# The word sets' labels, which name choices. The solver has them in English, and marks nothing.
WORD_SET_LABELS = (
    translatable("English"),
    translatable("Spanish"),
    translatable("Portuguese"),
    translatable("German"),
    translatable("French"),
    translatable("Dutch"),
    translatable("Italian"),
    translatable("English, 4 letters"),
    translatable("English, 6 letters"),
    translatable("English, 7 letters"),
    translatable("English, 8 letters"),
)
# The options `variant:` and `boards:`
VARIANT_CHOICES = [
    app_commands.Choice(name=translatable("English, as in Wordle"), value=WordSet.LIVE.value),
    *(app_commands.Choice(name=words.label, value=words.value) for words in WordSet if not words.is_classic),
]
BOARDS_CHOICES = [app_commands.Choice(name=str(count), value=count) for count in BOARD_COUNTS]
# The languages that the bot speaks
LANGUAGE_CHOICES = [_untranslated(each.own_name, each.value) for each in Language]


def suggest(options: Iterable[str], typed: str = "") -> list[app_commands.Choice[str]]:
    """Return the options that hold the typed text, as autocomplete choices within Discord's limits."""
    fitting = [
        option
        for option in options
        if typed.casefold() in option.casefold() and len(option) <= _LONGEST_CHOICE
    ]
    return [app_commands.Choice(name=option, value=option) for option in fitting[:MOST_OPTIONS]]


def choices(options: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Return names that the manual uses in every language, such as strategies', as fixed choices."""
    return [_untranslated(str(option), str(option)) for option in options]


async def zone_choices(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Suggest the time zones that match what has been typed."""
    return suggest(dict.fromkeys(map(zone_label, matching_zones(typed))))
