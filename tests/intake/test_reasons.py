"""A paste that lacks a plain tick: its owner is told why in private, and can make a second paste stand."""

import random
import sqlite3
from contextlib import closing

import pytest

from bot.results.rules.ledger import Key
from tests.world import TODAY, Reply, share

_CUT_SHORT = share(score=4).replace("4/6", "5/6")


async def _mention(world, person):
    await person.say(f"<@{world.bot.user.id}> what happened?")
    return Reply(world.message(world.channel.last_message))


async def _tap(person, message):
    await person.actor.set_reaction(message, "🔁", reacted=False)
    await person.actor.set_reaction(message, "🔁", reacted=True)


@pytest.mark.parametrize(
    ("texts", "reaction", "reason", "mend"),
    [
        ([_CUT_SHORT], "⚠️", "can't be right", "paste it unchanged"),
        ([share(TODAY + 9)], "⚠️", "isn't out yet", "edit your message"),
        ([share(TODAY - 9)], "📜", "came late", "admit it"),
        ([share(score=5), share(score=3)], "🔁", "Another result of yours stands", "tap the 🔁"),
        ([share(TODAY - 9, 5), share(TODAY - 9, 3)], "🔁", "can't replace it", "correct the score"),
        ([f"{share()}\n{share(TODAY + 9)}"], "☑️", "isn't out yet", "edit your message"),
    ],
)
async def test_the_owner_alone_is_told_why_and_how_to_mend_it(world, ada, ben, texts, reaction, reason, mend):
    for text in texts:
        paste = await ada.say(f"{text}\nmy secret remark")
    assert world.reactions(paste) == [reaction]
    await world.restart()
    greeting = await _mention(world, ada)
    assert reason not in greeting
    for screen in (await ada.press(greeting, f"Why the {reaction}?"), await ada.slash("today")):
        assert screen.private
        assert reason in screen
        assert mend in screen
        assert str(paste.id) in screen
    for screen in (await ben.press(greeting, f"Why the {reaction}?"), await ben.slash("today")):
        assert str(paste.id) not in screen
    assert "secret" not in repr([tuple(row) for row in world.sql("SELECT * FROM pastes")])


async def test_a_mended_paste_needs_no_reason(world, ada):
    paste = await ada.say(_CUT_SHORT)
    await ada.actor.edit(paste, share(score=4))
    assert "paste" not in await ada.slash("today")
    assert not any("Why" in label for label in (await _mention(world, ada)).labels)


async def test_a_paste_in_a_dm_is_explained_there_alone(world, ada):
    await ada.actor.send_dm(_CUT_SHORT)
    assert "can't be right" not in await ada.slash("today")
    assert "can't be right" in await ada.in_dm().press(await ada.dm("help"), "Why the ⚠️?")


async def test_the_last_paste_that_its_owner_tapped_stands(world, ada, ben):
    pastes = {score: await ada.say(share(score=score)) for score in (6, 4, 3)}
    stands = 6
    dice = random.Random(15)
    for _ in range(12):
        person, score = dice.choice([ada, ada, ben]), dice.choice(list(pastes))
        await _tap(person, pastes[score])
        stands = score if person is ada else stands
        assert world.results(ada) == {TODAY: stands}
        assert [each for each in pastes if "✅" in world.reactions(pastes[each])] == [stands]
    assert f"Ada · **{stands}/6** · changed" in await ada.slash("leaderboard", when="today")


async def test_a_tap_changes_nothing_once_the_puzzle_is_over(world, ada):
    await ada.say(share(score=6))
    second = await ada.say(share(score=3))
    await ada.actor.react(second, "👍")
    await world.wait(days=2)
    await _tap(ada, second)
    assert world.results(ada) == {TODAY: 6}


async def test_a_paste_that_stands_again_has_its_words_back(world, ada):
    first = await ada.say("Wordle 2,015 3/6\n\n⬛🟨⬛⬛⬛ CRANE\n🟩🟩⬛⬛🟨 MOIST\n🟩🟩🟩🟩🟩 MOTOR")
    await _tap(ada, await ada.say(share(score=4)))
    assert world.sql("SELECT guesses FROM words") == []
    await _tap(ada, first)
    assert world.sql("SELECT guesses FROM words") == [("crane moist motor",)]


async def test_a_tap_works_in_a_dm(world, ada):
    await ada.actor.send_dm(share(score=6))
    second = await ada.actor.send_dm(share(score=3))
    await ada.actor.user.set_reaction(second, "🔁", reacted=True)
    assert world.results(ada) == {TODAY: 3}


async def test_replace_offers_only_what_changes_the_result_here(world, ada):
    await ada.say(share(score=6))
    await ada.actor.send_dm(share(score=2))
    assert "Replace with 2/6" not in (await ada.slash("history")).labels
    assert "Replace with 2/6" in (await ada.in_dm().slash("history")).labels
    await ada.say(share(score=4))
    assert "is now **4/6**" in await ada.press(await ada.slash("today"), "Replace with 4/6")


async def test_no_share_is_offered_in_place_of_an_admins_score(world, ada, ben):
    paste = await ada.say(share(score=2))
    await world.bot.services.mending.enter(world.channel.guild.id, ben.id, Key(ada.id, "wordle", TODAY), "5")
    await _tap(ada, paste)
    today = await ada.slash("today")
    assert "can't replace it" in today
    assert not any("Replace" in label for label in today.labels + (await ada.slash("history")).labels)


async def test_a_struck_paste_is_explained(world, ada, ben):
    await ada.say(share())
    await world.bot.services.mending.strike(world.channel.guild.id, ben.id, Key(ada.id, "wordle", TODAY))
    assert "An admin struck it" in await ada.press(await _mention(world, ada), "Why the 📜?")


async def test_a_paste_that_waits_for_the_database_is_explained_until_it_is_stored(world, ada):
    paste = await ada.say(share())
    with closing(sqlite3.connect(world.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await ada.actor.edit(paste, share(score=4))
    assert "isn't stored yet" in await ada.slash("today")
    await world.tick()
    assert "isn't stored yet" not in await ada.slash("today")
