"""What a word that can't be played was probably meant to be."""

import re
from itertools import product

import solver
from bot.formats import alternatives, language_name
from bot.language import tr
from bot.vocabulary import languages_to_try, plain, spellings
from bot.wordle.variants import word_set_in
from solver import WordSet


def meant_words(typed: str, word_set: WordSet) -> list[str]:
    """Return the listed words that unlisted text spells but for accents: `muetze` and `mutze` are MÜTZE."""
    bare = plain(typed)
    if len(bare) > 2 * word_set.length or _is_listed(word_set.fold(typed), word_set):
        return []
    accented = {
        spelling: letter
        for letter in word_set.alphabet
        if not letter.isascii()
        for spelling in spellings(letter)
    }
    pieces = re.findall("|".join([*sorted(accented, key=len, reverse=True), "."]), bare)
    # The `ae` of `saeen` is one letter, and that of `saen` is two.
    ways = product(
        *({each, accented.get(each, each), accented.get(each[0], each[0]) + each[1:]} for each in pieces)
    )
    listed = {word for word in map("".join, ways) if _is_listed(word, word_set)}
    return sorted(word for word in listed if not solver.is_offensive(word, word_set))


def did_you_mean(typed: str, word_set: WordSet) -> str | None:
    """Ask whether a listed word was meant, if text spells one but for accents."""
    words = [word.upper() for word in meant_words(typed, word_set)]
    return tr("Did you mean {word}?", word=alternatives(words)) if words else None


def other_language_note(typed: str, word_set: WordSet) -> str | None:
    """Say how to choose the language of an accented word that this word set can't spell."""
    if set(word_set.fold(typed)) <= set(word_set.alphabet) or not typed.isalpha():
        return None
    others = [each for each in map(word_set_in, languages_to_try()) if not each.is_classic]
    others.sort(key=lambda each: each.fold(typed).isascii())  # first, one that has the very letter
    found = next((each for each in others if _is_listed(each.fold(typed), each)), None)
    if found is None:
        return None
    return tr(
        "For a game in {language}, set `variant:` in `/play`, `/hint` or `/review`.",
        language=language_name(found.language),
    )


def _is_listed(word: str, word_set: WordSet) -> bool:
    return len(word) == word_set.length and solver.is_word(word, word_set)
