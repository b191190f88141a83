"""Discord gets the commands' descriptions and choices in each language, when they have changed."""

import pytest

from bot.catalogues import read_sentences
from bot.language import Language
from bot.ui import translator
from bot.ui.options import WORD_SET_LABELS
from solver import WordSet

_CATALOGUE = """\
msgid "Your own settings and data"
msgstr "{0} data"

msgid ""
"Choose the language that "
"I speak to you"
msgstr "{0} língua"

#, fuzzy
msgid "For your private screens and DMs"
msgstr "{0} unsure"

msgid "Follow Discord"
msgstr "{0} follow"

msgctxt "another sense"
msgid "Follow Discord"
msgstr "{0} other"

msgid "English"
msgstr "{0} English"

msgid "language"
msgstr "{0}-language"
"""


@pytest.fixture
def catalogues(monkeypatch, tmp_path):
    for each in Language:
        (tmp_path / each).write_text(_CATALOGUE.format(each), "utf-8")
    monkeypatch.setattr(Language, "catalogue", property(lambda each: tmp_path / each))
    monkeypatch.setattr(translator, "read_sentences", read_sentences)
    return tmp_path


def syncs(world):
    return [each.json for each in world.env.http_requests if each.path.endswith("/commands") and each.json]


def named(definitions, name):
    return next(each for each in definitions if each["name"] == name)


def in_each_locale(text):
    locales = {
        "es-ES": "es",
        "es-419": "es",
        "pt-BR": "pt_BR",
        "de": "de",
        "fr": "fr",
        "nl": "nl",
        "it": "it",
    }
    return {locale: f"{spoken} {text}" for locale, spoken in locales.items()}


async def test_descriptions_and_choices_are_translated_and_names_are_not(catalogues, world):
    me = named(syncs(world)[-1], "me")
    command = named(me["options"], "language")
    [option] = command["options"]
    assert me["description_localizations"] == in_each_locale("data")
    assert command["description_localizations"] == in_each_locale("língua")
    assert named(option["choices"], "Follow Discord")["name_localizations"] == in_each_locale("follow")
    assert not option.get("description_localizations")
    for untranslated in (me, command, option, named(option["choices"], "English")):
        assert not untranslated.get("name_localizations")


async def test_a_changed_translation_syncs(catalogues, world):
    (catalogues / "de").write_text(_CATALOGUE.format("neu"), "utf-8")
    await world.restart()
    assert named(syncs(world)[-1], "me")["description_localizations"]["de"] == "neu data"


async def test_a_start_with_nothing_changed_parses_no_catalogue(catalogues, world, monkeypatch):
    monkeypatch.setattr("bot.catalogues.read_po", lambda *_: pytest.fail("A catalogue was parsed."))
    before = len(syncs(world))
    await world.restart()
    assert len(syncs(world)) == before


def test_each_word_set_has_a_label_in_the_catalogues():
    assert {each.label for each in WordSet} == set(WORD_SET_LABELS)
