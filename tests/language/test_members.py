"""A private screen and a DM are in the member's own language."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot import language
from bot.language import Language
from tests.languages import languages_in
from tests.world import share

pytestmark = pytest.mark.usefixtures("pseudo")


def stored(world):
    return world.sql("SELECT chosen, seen FROM member_languages")


@pytest.mark.parametrize(
    ("locale", "spoken"),
    [("es-ES", {"es"}), ("es-419", {"es"}), ("pt-BR", {"pt_BR"}), ("de", {"de"}), ("ja", set())],
)
async def test_a_private_screen_follows_discord(ada, locale, spoken):
    home = await ada.using(locale).slash("help")
    page = await ada.press(home, "Games")
    assert languages_in(repr(home)) == languages_in(repr(page)) == spoken


async def test_forms_refusals_and_suggestions_follow_discord(ada):
    board = await ada.using("fr").slash("play", mode="practice")
    form = await ada.actor.click(board.message, label=board.label_for("Guess"))
    assert languages_in(json.dumps(form.modal, ensure_ascii=False)) == {"fr"}
    assert languages_in((await ada.slash("guess", word="zzzzz")).text) == {"fr"}
    assert languages_in((await ada.slash("play", minutes=3)).text) == {"fr"}
    suggested = await ada.actor.autocomplete(ada.channel, "leaderboard", "when", "")
    assert languages_in(str(suggested)) == {"fr"}


async def test_a_choice_overrides_discord_until_it_is_withdrawn(world, ada):
    ada.using("de")
    assert (await ada.slash("me language", language="it")).text == "⟦it:Your language is now Italiano.⟧"
    await world.restart()
    assert languages_in((await ada.slash("help")).text) == languages_in((await ada.dm("help")).text) == {"it"}
    await ada.slash("me language", language="en")
    assert not languages_in((await ada.slash("help")).text)
    assert languages_in((await ada.slash("me language", language="discord")).text) == {"de"}


async def test_a_dm_follows_the_language_last_seen(world, ada):
    assert not languages_in((await ada.dm("help")).text)
    await ada.using("nl").slash("help")
    await world.restart()
    assert languages_in((await ada.dm("help")).text) == {"nl"}
    assert languages_in((await ada.dm("crane bybb")).text) == {"nl"}
    await ada.using("en-GB").slash("help")
    assert not languages_in((await ada.dm("help")).text)
    assert not stored(world)


async def test_a_reminder_and_a_reading_are_in_the_members_language(world, ada):
    await world.admin().slash("setup posts", language="de")
    await ada.using("es-419").slash("me remind", hour=13)
    await ada.slash("me reviews", enabled=True)
    await world.wait(hours=1)
    await world.tick()
    await ada.say(share())
    await world.tick()
    dms = world.shown("", ada.actor.user.dm_channel)
    assert [languages_in(repr(each)) for each in dms] == [{"es"}, {"es"}]


async def test_a_language_that_is_known_costs_no_query(world, ada, monkeypatch):
    await ada.using("de").slash("help")
    for way in ("read", "write"):
        monkeypatch.setattr(world.bot.services.database, way, lambda: pytest.fail("It used the database."))
    assert languages_in((await ada.slash("help")).text) == {"de"}


async def test_a_form_opens_while_the_writer_is_held_up(world, ada):
    board = await ada.slash("play", mode="practice")
    order = []
    note_seen = world.bot.services.languages.note_seen

    async def noting(*args):
        order.append("Your guess" in str(world.env.http_requests[-1].json))
        await note_seen(*args)

    world.bot.services.languages.note_seen = noting
    await ada.using("de").actor.click(board.message, label="Guess")
    assert order == [True]
    assert stored(world) == [(None, "de")]


async def test_a_language_that_cannot_be_stored_is_still_spoken(world, ada):
    with closing(sqlite3.connect(world.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert languages_in((await ada.using("de").slash("help")).text) == {"de"}
    assert not stored(world)


async def test_a_language_is_exported_and_erased(world, ada):
    await ada.using("de").slash("me language", language="fr")
    export = await world.bot.services.privacy.export(ada)
    assert export.stored["member_languages"] == [{"player": ada.id, "chosen": "fr", "seen": "de"}]
    question = await ada.slash("me erase")
    await ada.using("it").press(question, "Erase everything")
    assert not stored(world)
    assert not languages_in((await ada.dm("help")).text)


async def test_only_a_language_that_is_spoken_is_read(world, ada, monkeypatch):
    monkeypatch.setattr(language, "_loaded", {Language.ENGLISH: language.translations(Language.ENGLISH)})
    await world.restart()
    await ada.using("it").slash("help")
    assert language._loaded.keys() == {Language.ENGLISH, Language.ITALIAN}
