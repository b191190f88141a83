"""Read a text in another language back into English, by that catalogue's own sentences."""

import re
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from bot.language import Language, speaking
from scripts.translations import catalogue_of, forms_of

_FIGURE = r"[<>]?\d+(?:[.,\u202f]\d+)*(?:\s?%)?"
_VALUE = rf"{_FIGURE}|[A-ZÑÄÖÜ█]+\b"
_PHRASES = {"clue": r"[^.]+", "luck": rf"\w+ {_FIGURE}"}  # places that hold another entry


class Reader:
    """A player who is shown sentences from these source files in one language."""

    def __init__(self, language, *sources):
        self._language, self._sources = language, sources

    def __call__(self, render):
        """What the text says, in English. Any word that is in no sentence of the catalogue is a failure."""
        with speaking(self._language):
            shown = render()
        return shown if self._language is Language.ENGLISH else self._read(shown, shown)

    def _read(self, text, whole):
        matches = [
            (found, english)
            for pattern, english in _sentences(self._language, self._sources)
            if (found := pattern.search(text))
        ]
        if not matches:
            assert not re.search(r"(?<!\w)[a-z]|[A-Z][a-z]{3}", text), f"{text!r} is unread in {whole!r}"
            return re.sub(_FIGURE, self._in_english, text)
        found, english = matches[0]
        places = {name: self._read(value, whole) for name, value in found.groupdict().items()}
        if not isinstance(english, str):
            english = english[places.setdefault("count", "1") != "1"]
        before, after = text[: found.start()], text[found.end() :]
        return self._read(before, whole) + english.format(**places) + self._read(after, whole)

    def _in_english(self, figure):
        locale = self._language.locale
        symbols = {get_decimal_symbol(locale): ".", get_group_symbol(locale): ","}
        return re.sub(r"\s", "", figure[0].translate(str.maketrans(symbols)))


@cache
def _sentences(language, sources):
    """Each translation as a pattern, with its English: those that hold another first, then the longest."""
    forms = [
        (form, entry.id)
        for entry in catalogue_of(language)
        if any(path.startswith(sources) for path, _ in entry.locations)
        for form in forms_of(entry)
        if form
    ]
    forms.sort(
        key=lambda form: (
            not any(f"{{{name}}}" in form[0] for name in _PHRASES),
            -len(re.sub(r"\{\w+\}", "", form[0])),
        )
    )
    return [(_pattern(form), english) for form, english in forms]


def _pattern(form):
    parts = re.split(r"\{(\w+)\}", form)
    pattern = ""
    for number, part in enumerate(parts):
        if number % 2 == 0:
            pattern += r"[ \xa0]".join(map(re.escape, re.split("[ \xa0]", part)))
        elif f"<{part}>" in pattern:
            pattern += f"(?P={part})"
        else:
            pattern += f"(?P<{part}>{_PHRASES.get(part, _VALUE)})"
    return re.compile(rf"(?<!\w){pattern}(?!\w)")


IN_ENGLISH = Reader(Language.ENGLISH)
