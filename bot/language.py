"""The languages that the bot speaks, and its sentences in the one being spoken.

The language is set once for a request or a post, with `speaking`, and holds for all that is done for it.
"""

import re
import threading
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, wraps
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO, StringIO
from typing import ParamSpec

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import denormalize, read_po
from babel.numbers import format_decimal

_P = ParamSpec("_P")
_MSGID = re.compile(r'^msgid (".*"(?:\n".*")*)', re.MULTILINE)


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


@dataclass(frozen=True)
class _Interpreter:
    """Keeps all that is worded in the language being spoken in a second one too."""

    language: Language
    heard: dict[str, str] = field(default_factory=dict)


_spoken = ContextVar("spoken", default=Language.ENGLISH)
_interpreter = ContextVar[_Interpreter | None]("interpreter", default=None)


def spoken_language() -> Language:
    """Return the language that is being spoken."""
    return _spoken.get()


@contextmanager
def speaking(language: Language, aside: Language | None = None) -> Iterator[None]:
    """Speak a language in this block, and in the tasks that it starts.

    A public answer may end in a private refusal. So with `aside`, the member's language, all that is
    worded here can be had in that too, from `interpreted`.
    """
    spoken = _spoken.set(language)
    interpreter = _interpreter.set(_Interpreter(aside) if aside and aside is not language else None)
    try:
        yield
    finally:
        _interpreter.reset(interpreter)
        _spoken.reset(spoken)


def interpretable(word: Callable[_P, str]) -> Callable[_P, str]:
    """Let `interpreted` know what a function that words something would say in the second language."""

    @wraps(word)
    def in_both(*args: _P.args, **places: _P.kwargs) -> str:
        """Return the words in the language being spoken, and keep them in the second if there is one."""
        text = word(*args, **places)
        if interpreter := _interpreter.get():
            heard = interpreter.heard
            for name, value in places.items():
                places[name] = heard.get(value, value) if isinstance(value, str) else value
            with speaking(interpreter.language):
                heard[text] = word(*args, **places)
        return text

    return in_both


def interpreted(text: str) -> str:
    """Return a text that was worded in this block of `speaking` in its `aside` language, if it has one."""
    interpreter = _interpreter.get()
    if interpreter is None or not interpreter.heard:
        return text
    longest_first = "|".join(map(re.escape, sorted(interpreter.heard, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda said: interpreter.heard[said[0]], text)


@interpretable
def tr(sentence: str, /, **places: object) -> str:
    """Translate a sentence and fill its named places, as in `tr("{name} won.", name="Ada")`."""
    return translations(spoken_language()).gettext(sentence).format(**places)


@interpretable
def tr_count(singular: str, plural: str, count: int, /, **places: object) -> str:
    """Translate a sentence whose form depends on a count, which fills its place `{count}`."""
    language = spoken_language()
    sentence = translations(language).ngettext(singular, plural, count)
    return sentence.format(count=format_decimal(count, locale=language.locale), **places)


@interpretable
def tr_as(context: str, sentence: str, /, **places: object) -> str:
    """Translate words that English uses in several senses, as in `tr_as("a puzzle", "hard")`."""
    return translations(spoken_language()).pgettext(context, sentence).format(**places)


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


def read_sentences(language: Language, wanted: Set[str]) -> dict[str, str]:
    """Read the translations of a few sentences, without parsing or keeping the rest of their catalogue."""
    entries = language.catalogue.read_text("utf-8").split("\n\n")
    few = [each for each in entries if (msgid := _MSGID.search(each)) and denormalize(msgid[1]) in wanted]
    return {
        message.id: message.string
        for message in read_po(StringIO("\n\n".join(few)))
        if isinstance(message.id, str) and isinstance(message.string, str)
        if message.id and message.string and not (message.fuzzy or message.context)
    }


def is_loaded(language: Language) -> bool:
    """Return whether a language's catalogue has been read."""
    return language in _loaded


def translations(language: Language) -> NullTranslations:
    """Return a language's translations, which are read once."""
    if language not in _loaded:
        with _loading:
            if language not in _loaded:
                _loaded[language] = read_translations(language)
    return _loaded[language]


# A language takes memory only once somebody is spoken to in it.
_loaded = {Language.ENGLISH: NullTranslations()}
_loading = threading.Lock()
_locale = cache(Locale.parse)
