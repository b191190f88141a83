"""Puts a typed day or period into the few English words that the readers of dates know."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from bot.language import Language, spoken_language, tr
from bot.vocabulary import languages_to_try, meanings, plain, read_cldr, section, spellings

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|\.?o|°|er|ro|ste|de|e)\b|(?<=\d)°")
_FULL_STOP = re.compile(r"(?<=[a-z])\.(?!\.)|(?<=\d)\.(?![\d.])")  # as in `1. Dez.`
_DAY_FIRST = re.compile(r"(?<![\d#/.])(\d\d?)([/.])(1[0-2]|0?[1-9])(?:\2(?:20)?(\d\d))?(?![\d/]|\.\d)")
_HYPHENATED = re.compile(r"^(\d\d?)(-)(1[0-2]|0?[1-9])-(?:20)?(\d\d)$")
_TUESDAY_AS_MARCH = re.compile(rf"^march,? (?=\d+ (?:{'|'.join(_MONTHS)}))")  # `mar` is both in Spanish
_LAST_COMES_LATER = re.compile(r"^(\w+) last\b")


def readings(typed: str) -> Iterator[str]:
    """Yield typed text in English, once for each language that has all of its words, likeliest first.

    `del 1 al 24 de diciembre` is `1 to 24 december`.
    """
    # After an edit, clients send a suggestion's label, which has its dates in brackets.
    text = plain(typed.partition(" (")[0])
    if text == plain(tr("All time")):  # however the catalogue heads that table
        yield "all time"
    for language in languages_to_try():
        if (english := _in_english(text, language)) is not None:
            yield english
    yield text


def saying(meaning: str) -> str:
    """Return how the spoken language says one of the meanings under `days`, such as `last week`."""
    return section(spoken_language(), "days")[meaning][0]


def _in_english(text: str, language: Language) -> str | None:
    """Return plain text with a language's words in English, or None if it has any other word."""
    words, pattern = _dictionary(language)
    text = " ".join(_FULL_STOP.sub(" ", _ORDINAL.sub("", text)).split())
    if any(map(str.isalpha, pattern.sub("", text))):
        return None
    text = pattern.sub(lambda found: words[found[0]] + " " * found[0].endswith("'"), text)
    if language is spoken_language() and language is not Language.ENGLISH:  # whose readers differ on 3/4
        text = _DAY_FIRST.sub(_with_month_named, _HYPHENATED.sub(_with_month_named, text))
    text = " ".join(text.split()).replace(" ,", ",")
    return _LAST_COMES_LATER.sub(r"last \1", _TUESDAY_AS_MARCH.sub("", text))


def _with_month_named(date: re.Match[str]) -> str:
    """Rewrite a date in figures, day first, as in `3 april 2026`."""
    day, _, month, year = date.groups()
    return f"{day} {_MONTHS[int(month) - 1]}" + (f" 20{year}" if year else "")


@cache
def _dictionary(language: Language) -> tuple[Mapping[str, str], re.Pattern[str]]:
    """Return the English for a language's words about days, and a pattern that finds them."""
    words = {"wordle": "wordle", "puzzle": "puzzle"}
    for each in dict.fromkeys([Language.ENGLISH, language]):  # people mix English in
        words |= {**_calendar_words(each), **meanings(each, "days")}
    longest_first = sorted(words, key=len, reverse=True)
    whole = (re.escape(word) + ("" if word.endswith("'") else "(?![a-z])") for word in longest_first)
    return words, re.compile(f"(?<![a-z])(?:{'|'.join(whole)})")


def _calendar_words(language: Language) -> dict[str, str]:
    """Return the English for CLDR's weekdays and months, in full and cut short."""
    cldr = read_cldr(language)
    words: dict[str, str] = {}
    for kind, english in (("days", dict(enumerate(WEEKDAYS))), ("months", dict(enumerate(_MONTHS, 1)))):
        names = cldr[kind]["format"]
        for number, meaning in english.items():
            full = names["wide"][number]
            others = [name for name in names["wide"].values() if name != full]
            cut = [full[:end] for end in (3, 4) if not any(name.startswith(full[:end]) for name in others)]
            for name in (full, names["abbreviated"][number].rstrip("."), *cut):
                words |= dict.fromkeys(spellings(name), meaning)
    return words
