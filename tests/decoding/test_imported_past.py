"""Decoding gains the past that an import brings."""

import pytest

from bot.dates.puzzles import date_of
from tests.decoding.regulars import OPENERS, answer_of, paste
from tests.decoding.test_learning import learned, odds
from tests.world import TODAY

PAST = range(TODAY - 12, TODAY - 2)


def chat():
    messages = [
        f"{date_of(puzzle):%d/%m/%Y}, 09:00 - {name}: {paste(name, puzzle)}\n"
        for puzzle in PAST
        for name in OPENERS
    ]
    return "WhatsApp Chat with Regulars.txt", "".join(messages).encode()


@pytest.mark.slow
async def test_an_import_teaches_openers_and_words_until_it_is_undone(world):
    people = {name: world.join(name) for name in OPENERS}
    ada, admin = people["Ada"], world.admin()
    for name, person in people.items():
        await person.say(paste(name))

    async def chance_of_todays_word():
        await world.bot.services.learner.work(world.env.now())
        return sum(each.chance for each in (await odds(world, ada)).answers if each.word == answer_of(TODAY))

    before = await chance_of_todays_word()  # so the learner is already past the days that the file brings
    report = await admin.press(await admin.slash("setup import", file=chat()), "Import")
    after = await chance_of_todays_word()
    assert before < 0.5 < 0.9 < after
    for name, person in people.items():
        assert (await odds(world, person)).openers[0].word == OPENERS[name]
    words = dict(world.sql("SELECT puzzle, word FROM decoded_days"))
    assert [words[puzzle] for puzzle in PAST[-5:]] == [answer_of(puzzle) for puzzle in PAST[-5:]]

    await admin.press(await admin.press(report, "Undo"), "Undo the import")
    assert await chance_of_todays_word() == before
    assert learned(world) == ([], [])
