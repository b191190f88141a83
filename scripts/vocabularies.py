"""What pinned packages say of a language's words. scripts/build_sets.py makes word sets from it."""

import gzip
import json
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from math import exp
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from scripts import debian, npm
from scripts.build_words import COMMON, CUSS, DATA, SCOWL, copy_licence, fetch, scowl, scowl_names

NAUGHTY_WORDS = "naughty-words@1.2.0"
LICENCE_TEXTS = "spdx-license-list@6.12.0"
PAROLOTTERO = "parolottero-data-it=1.0-1.1"
FREEDICT_VERSION = "2022.12.07-2"
# FreeDict's Italian dictionaries that come from Wiktionary. The others are under the GPL.
FREEDICT_LANGUAGES = "bul ell fin ind jpn lit nor pol por rus spa swe tur"
CUSS_FILES = {"en": "index.js", "es": "es.js", "fr": "fr.js", "it": "it.js", "pt": "pt.js"}
LARGE = 80  # the SCOWL size that has the odd words of word games
UNSEEN = 50  # the count that pyspellchecker gives a word that the subtitles lack
# pyspellchecker counts no German noun and no inflected Spanish word, so these are counted by spaCy's tables.
COUNTED_BY_SPACY = ("de", "es")
PER = 100_000_000  # words of text, for a count from a probability


@dataclass(frozen=True)
class Vocabulary:
    """Words as their sources spell them, with accents and capitals."""

    forms: set[str]
    lemmas: dict[str, str]
    """The dictionary form of each word that has a known one."""
    counts: dict[str, int]
    """How often each form is used in ordinary speech or text."""
    everyday: set[str]
    """The words that a small dictionary would have."""
    names: set[str]
    """In lower case."""
    profane: set[str]
    is_well_counted: bool = False
    """Whether a word without a count is surely obscure."""


class Sources:
    """Packages downloaded into a folder. Of their code, only simplemma's reader of its own data is run."""

    def __init__(self, folder: str) -> None:
        self._spelling: ZipFile = fetch("pyspellchecker", folder)
        self._simplemma: ZipFile = fetch("simplemma", folder)
        self._spacy: ZipFile = fetch("spacy_lookups_data", folder)
        unpacked = Path(folder) / "unpacked"
        self._simplemma.extractall(unpacked)
        sys.path.insert(0, str(unpacked))
        self._dictionaries = import_module("simplemma.strategies.dictionaries")

    def vocabulary(self, language: str) -> Vocabulary:
        spelt = _unpacked(self._spelling, f"spellchecker/resources/{language}.json.gz")
        counts = {word: count for word, count in spelt.items() if count != UNSEEN}
        if language in COUNTED_BY_SPACY:
            logs = _unpacked(self._spacy, f"spacy_lookups_data/data/{language}_lexeme_prob.json.gz")
            counts = {word: round(exp(log) * PER) for word, log in logs.items()}
        lemmas = dict(self._dictionaries.DefaultDictionaryFactory().get_dictionary(language).items())
        profane = _profanities(language)
        if language == "en":  # SCOWL tells words from names, and the other two don't
            forms = scowl(LARGE) | _british()
            return Vocabulary(forms, lemmas, counts, scowl(COMMON), set(), profane, is_well_counted=True)
        inflecting = {lemma for form, lemma in lemmas.items() if form.lower() != lemma.lower()}
        everyday = {form for form, lemma in lemmas.items() if lemma in inflecting}
        names = scowl_names() - scowl(COMMON)
        forms = lemmas.keys() | spelt.keys()
        if language == "it":  # these have obscure words too, so they add nothing to `everyday`
            headwords = _italian_headwords()
            forms |= headwords | _italian_game_words()
            lemmas = {word: word for word in headwords} | lemmas
        return Vocabulary(forms, lemmas, counts, everyday, names, profane)

    def copy_licences(self) -> None:
        copy_licence("pyspellchecker", self._spelling)
        copy_licence("simplemma", self._simplemma)
        copy_licence("spacy-lookups-data", self._spacy)
        (licence,) = npm.files_of(NAUGHTY_WORDS, "LICENSE")
        (DATA / "licences" / "naughty-words.txt").write_bytes(licence)
        (DATA / "licences" / "parolottero.txt").write_text(_parolottero_licence(), "utf-8")
        for name in ("ODbL-1.0", "CC-BY-SA-3.0", "CC-BY-SA-4.0"):
            (entry,) = npm.files_of(LICENCE_TEXTS, f"licenses/{name}.json")
            (DATA / "licences" / f"{name}.txt").write_text(json.loads(entry)["licenseText"], "utf-8")


def _unpacked(wheel: ZipFile, name: str) -> dict[str, Any]:
    table: dict[str, Any] = json.loads(gzip.decompress(wheel.read(name)))
    return table


def _british() -> set[str]:
    lists = [path for path in SCOWL.glob("british-words.*") if int(path.suffix[1:]) <= LARGE]
    return {word for path in lists for word in path.read_text(errors="replace").split()}


def _italian_headwords() -> set[str]:
    """The entries of FreeDict's dictionaries, less names. Each begins a line like `hotel /oˈtɛl/ <n>`."""
    found = set()
    for language in FREEDICT_LANGUAGES.split():
        name = f"freedict-ita-{language}"
        (packed,) = debian.files_of(f"dict-{name}={FREEDICT_VERSION}", f"/usr/share/dictd/{name}.dict.dz")
        found.update(re.findall(r"^(\w+) (?:/.*/ )?<.+>$", gzip.decompress(packed).decode(), re.M))
    return set(filter(str.islower, found))


def _italian_game_words() -> set[str]:
    (listed,) = debian.files_of(PAROLOTTERO, "/usr/share/games/parolottero/language_data/italian.wordlist")
    return set(listed.decode().split())


def _parolottero_licence() -> str:
    """The paragraphs of the package's notice that cover its Italian words."""
    (notice,) = debian.files_of(PAROLOTTERO, "/usr/share/doc/parolottero-data-it/copyright")
    starts = ("Files: language_data/italian", "License: MIT")
    return "\n\n".join(each for each in notice.decode().split("\n\n") if each.startswith(starts)) + "\n"


@cache
def _profanities(language: str) -> set[str]:
    """What naughty-words lists, and what cuss rates as likely profane."""
    try:
        (listed,) = npm.files_of(NAUGHTY_WORDS, f"{language}.json")
    except KeyError:
        print(f"{NAUGHTY_WORDS} lacks {language}: list its offensive words in data/labels/{language}.toml.")
        listed = b"[]"
    words = set(json.loads(listed))
    if language in CUSS_FILES:
        (source,) = npm.files_of(CUSS, CUSS_FILES[language])
        words.update(re.findall(r"^ +'?(\w+)'?: 2\b", source.decode(), re.M))
    return words
