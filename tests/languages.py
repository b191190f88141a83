"""A pseudo-locale, and ways to find English words on a screen that is in another language."""

import re
from functools import cache
from gettext import NullTranslations

from bot import language

_MARKS = re.compile(r"⟦\w+:|⟧")


class Pseudo(NullTranslations):
    """Translates `Play` as `⟦de:Play⟧`."""

    def __init__(self, spoken):
        super().__init__()
        self._spoken = spoken

    def gettext(self, message):
        return f"⟦{self._spoken}:{message}⟧"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def languages_in(text):
    """The pseudo-locales that a text has sentences of."""
    return set(re.findall(r"⟦(\w+):", text))


def shown_label(english, labels):
    """The label, among those shown, that is this English one in any language that has been spoken."""
    for label in labels:
        if _MARKS.sub("", label) == english:
            return label
    entries = _entries()
    # A label that is a whole sentence is no other sentence with its places filled.
    for sentence, translation in [each for each in entries if each[0] == english] or entries:
        if _pattern(sentence).fullmatch(english):
            fitting = [label for label in labels if _pattern(translation).fullmatch(label)]
            places = _pattern(sentence).fullmatch(english).groups()
            exact = [label for label in fitting if all(place in label for place in places)]
            if exact or len(fitting) == 1:
                return (exact or fitting)[0]
    return english


def says(text, english):
    """Whether a text has these English words, or the translation of a sentence that has them."""
    heading, words = re.fullmatch(r"(#+ |)(.*)", english, re.DOTALL).groups()
    return english in text or any(
        re.search(heading + _pattern(translation).pattern, text)
        for sentence, translation in _entries()
        if words in sentence
    )


def _entries():
    """Each sentence with a translation, those with fewest places first."""
    entries = [
        ((key if isinstance(key, str) else key[0]).rpartition("\x04")[2], translation)
        for translations in language._loaded.values()
        for key, translation in getattr(translations, "_catalog", {}).items()
        if key
    ]
    return sorted(entries, key=lambda entry: entry[0].count("{"))


@cache
def _pattern(sentence):
    return re.compile("(.*)".join(map(re.escape, re.split(r"\{\w+\}", sentence))))
