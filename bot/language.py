"""The languages that the bot speaks, and its sentences in the one being spoken.

The language is set once for a request or a post, with `speaking`, and holds for all that is done for it.
"""

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from enum import StrEnum
from functools import cache
from gettext import NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable

from babel import Locale
from babel.numbers import format_decimal

_LAST_PLACE = re.compile(r"\{(\w+)\}\**\.(?!\.)")  # before a full stop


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
    def own_name(self) -> str:
        """Its name in itself, by which someone who reads no other can find it."""
        return _OWN_NAMES[self]

    @property
    def locale(self) -> Locale:
        """Its conventions for numbers, dates and lists."""
        return _locale("en_GB" if self is Language.ENGLISH else self.value)

    @property
    def catalogue(self) -> Traversable:
        """The file of its translations. English has none."""
        return files("data") / "locales" / f"{self.value}.po"


_OWN_NAMES = {
    Language.ENGLISH: "English",
    Language.SPANISH: "Español",
    Language.PORTUGUESE: "Português (Brasil)",
    Language.GERMAN: "Deutsch",
    Language.FRENCH: "Français",
    Language.DUTCH: "Nederlands",
    Language.ITALIAN: "Italiano",
}


_spoken = ContextVar("spoken", default=Language.ENGLISH)


def spoken_language() -> Language:
    """Return the language that is being spoken."""
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Speak a language in this block, and in the tasks that it starts."""
    spoken = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(spoken)


def tr(sentence: str, /, **places: object) -> str:
    """Translate a sentence and fill its named places, as in `tr("{name} won.", name="Ada")`."""
    return _filled(translations(spoken_language()).gettext(sentence), places)


def tr_count(singular: str, plural: str, count: int | Decimal, /, **places: object) -> str:
    """Translate a sentence whose form depends on a count, which fills its place `{count}`."""
    language = spoken_language()
    whole, pattern = count, None
    if isinstance(count, Decimal):
        # gettext knows only whole numbers, so ask it for one that CLDR gives the same form.
        whole = 1 if language.locale.plural_form(count) == "one" else 2
        pattern = f"#,##0.{'0' * len(str(count).partition('.')[2])}"
    sentence = translations(language).ngettext(singular, plural, int(whole))
    return _filled(sentence, {"count": format_decimal(count, pattern, language.locale), **places})


def with_decimals(value: float, decimals: int) -> Decimal:
    """Round a count for `tr_count`. Its form goes by the digits shown: French says `1,9 essai`."""
    return Decimal(f"{value:z.{decimals}f}")


def tr_as(context: str, sentence: str, /, **places: object) -> str:
    """Translate words that English uses in several senses, as in `tr_as("a puzzle", "hard")`."""
    return _filled(translations(spoken_language()).pgettext(context, sentence), places)


def _filled(sentence: str, places: Mapping[str, object]) -> str:
    """Fill a sentence's places. One that ends in a full stop, as `25. Dez.` does, ends the sentence too."""

    def with_one_stop(place: re.Match[str]) -> str:
        return place[0][:-1] if str(places[place[1]]).endswith(".") else place[0]

    return _LAST_PLACE.sub(with_one_stop, sentence).format_map(places)


def translatable(sentence: str) -> str:
    """Mark a constant for the catalogues. `tr` translates it where it is shown."""
    return sentence


def is_loaded(language: Language) -> bool:
    """Return whether a language's catalogue has been read."""
    return language in _loaded


def translations(language: Language) -> NullTranslations:
    """Return a language's translations, which are read once."""
    if language not in _loaded:
        from bot.catalogues import read_translations  # slow to import, and English needs none

        with _loading:
            if language not in _loaded:
                _loaded[language] = read_translations(language.catalogue)
    return _loaded[language]


# A language takes memory only once somebody is spoken to in it.
_loaded = {Language.ENGLISH: NullTranslations()}
_loading = threading.Lock()
_locale = cache(Locale.parse)
