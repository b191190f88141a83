"""The words that people type in each language: colours, days, places and calls for help.

Each language has a file in `data/typed/`, and CLDR has the rest. Only small tables stay in memory.
"""

import pickle
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from babel import localedata

from bot.language import Language, spoken_language

_CLDR_PARTS = ("days", "months", "territories", "time_zones")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def languages_to_try() -> list[Language]:
    """List the languages that typed text may be in: the spoken one, English, and then the others."""
    return list(dict.fromkeys([spoken_language(), Language.ENGLISH, *Language]))


def plain(text: str) -> str:
    """Return text in lower case, without accents and with single spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("\u2019", "'")
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def spellings(name: str) -> set[str]:
    """Return the plain ways to type a name: `März` is `marz` or `maerz`."""
    return {plain(name), plain(name.lower().translate(_WITHOUT_UMLAUTS))}


@cache
def section(language: Language, name: str) -> Mapping[str, list[str]]:
    """Return one section of a language's file: each meaning, with the ways to say it."""
    text = files("data").joinpath("typed").joinpath(f"{language}.toml").read_text("utf-8")
    sayings: dict[str, list[str]] = tomllib.loads(text)[name]
    return sayings


@cache
def meanings(language: Language, name: str) -> Mapping[str, str]:
    """Return what each saying in a section means, by its plain spellings."""
    return {
        spelling: meaning
        for meaning, sayings in section(language, name).items()
        for saying in sayings
        for spelling in spellings(saying)
    }


def call_in(text: str) -> str | None:
    """Return `help` or `hello` if that is all that a message says, in any language."""
    return meanings(language_of_call(text), "calls").get(_as_call(text))


def language_of_call(text: str) -> Language:
    """Return the language in which a message greets or asks for help, or else the one being spoken."""
    known = [each for each in languages_to_try() if _as_call(text) in meanings(each, "calls")]
    return next(iter(known), spoken_language())


def _as_call(text: str) -> str:
    return plain(text).strip(" /!?.¡¿")


def read_cldr(language: Language) -> dict[str, Any]:
    """Read CLDR's names of days and places. A `Locale` would keep all of its data in memory for good."""
    if language is Language.ENGLISH:  # which is in memory anyway, and is spread over several files
        return {name: getattr(language.locale, name) for name in _CLDR_PARTS}
    with Path(localedata.resolve_locale_filename(language[:2])).open("rb") as file:
        data: dict[str, Any] = pickle.load(file)
    return {name: data[name] for name in _CLDR_PARTS}
