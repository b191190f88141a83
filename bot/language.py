"""The languages that the bot speaks, and its sentences in the one being spoken.

The language is set once for a request or a post, with `speaking`, and holds for all that is done for it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal


class Language(StrEnum):
    """A language that the bot speaks. Its value is stored, and names its catalogue."""

    ENGLISH = "en"
    SPANISH = "es"
    PORTUGUESE = "pt_BR"
    GERMAN = "de"
    FRENCH = "fr"
    DUTCH = "nl"
    ITALIAN = "it"

    @classmethod
    def of_locale(cls, locale: str) -> "Language":
        """Return the language of one of Discord's locales, such as `es-419`. Any other gets English."""
        return next((each for each in cls if locale.partition("-")[0] == each[:2]), cls.ENGLISH)

    @property
    def locale(self) -> Locale:
        """Its conventions for numbers, dates and lists."""
        return _locale("en_GB" if self is Language.ENGLISH else self.value)

    @property
    def catalogue(self) -> Traversable:
        """The file of its translations. English has none."""
        return files("data") / "locales" / f"{self.value}.po"


_spoken = ContextVar("spoken", default=Language.ENGLISH)


def spoken_language() -> Language:
    """Return the language that is being spoken."""
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Speak a language in this block, and in the tasks that it starts."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def tr(sentence: str, /, **places: object) -> str:
    """Translate a sentence and fill its named places, as in `tr("{name} won.", name="Ada")`."""
    return _translations(spoken_language()).gettext(sentence).format(**places)


def tr_count(singular: str, plural: str, count: int, /, **places: object) -> str:
    """Translate a sentence whose form depends on a count, which fills its place `{count}`."""
    language = spoken_language()
    sentence = _translations(language).ngettext(singular, plural, count)
    return sentence.format(count=format_decimal(count, locale=language.locale), **places)


def tr_as(context: str, sentence: str, /, **places: object) -> str:
    """Translate words that English uses in several senses, as in `tr_as("a puzzle", "hard")`."""
    return _translations(spoken_language()).pgettext(context, sentence).format(**places)


def translatable(sentence: str) -> str:
    """Mark a constant for the catalogues. `tr` translates it where it is shown."""
    return sentence


def read_translations(language: Language) -> NullTranslations:
    """Read a language's catalogue. It is compiled here, so an install or an edit needs no step."""
    if language is Language.ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with language.catalogue.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)


# A language takes memory only once somebody is spoken to in it.
_translations = cache(read_translations)
_locale = cache(Locale.parse)
