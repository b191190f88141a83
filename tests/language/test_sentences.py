"""What a translated sentence shows is right, and what it tells a member to type can be typed."""

import re
from datetime import date

import pytest
from discord import app_commands

from bot.dates.puzzles import date_of, puzzle_on
from bot.dates.typed import read_day, read_range, read_when
from bot.formats import day_text
from bot.language import Language, speaking, tr, tr_count
from bot.mending.render import day_label
from bot.titles import WORDLE
from scripts.translations import marked_sentences
from tests.world import TODAY

_THURSDAY = puzzle_on(date(2026, 12, 31))
_CHRISTMAS, _TUESDAY, _YESTERDAY = ((_THURSDAY - back,) * 2 for back in (6, 2, 1))
# Each sentence with the days that its examples mean. What follows them can't be typed.
_EXAMPLES = {
    "Such as last Tuesday, 25 Dec, or the puzzle's number": [_TUESDAY, _CHRISTMAS],
    "Such as: yesterday, last Tuesday, 25 Dec or the puzzle's number. Today by default": [
        *(_YESTERDAY, _TUESDAY, _CHRISTMAS)
    ],
    "Such as: yesterday, last week, December, 2024 or a puzzle number. This month by default": [
        _YESTERDAY,
        (_THURSDAY - 10, _THURSDAY - 4),
        (_THURSDAY - 30, _THURSDAY),
        (puzzle_on(date(2024, 1, 1)), puzzle_on(date(2024, 12, 31))),
    ],
}
_SUCH_AS = r"^(Such as|Z\. B\.|Por ejemplo|Ex\.|Par exemple|Bijvoorbeeld|Ad esempio|Es\.)\s?:?\s"


def examples_in(sentence):
    return re.split(r",? (?:or|oder|ou|of|o) |, ", re.sub(_SUCH_AS, "", tr(sentence)))


@pytest.mark.parametrize("language", Language)
def test_each_example_of_a_day_is_read_as_it_is_meant(language):
    with speaking(language):
        for sentence, days in _EXAMPLES.items():
            spans = [read_when(each, _THURSDAY) for each in examples_in(sentence)[: len(days)]]
            assert [(span.first, span.last) for span in spans] == days, tr(sentence)
        typed = examples_in("Such as: 1-24 Dec, or Monday to Friday")
        advent, week = (read_range(each, _THURSDAY - 33, upcoming=True) for each in typed)
    assert (advent.first, advent.last) == (_THURSDAY - 30, _THURSDAY - 7)
    assert (week.first, week.last) == (_THURSDAY - 31, _THURSDAY - 27)


@pytest.mark.parametrize("language", Language)
def test_a_suggested_day_is_read_when_its_label_is_sent_back(language):
    with speaking(language):
        for today in range(_THURSDAY, _THURSDAY + 366, 5):
            for day in range(today - 7, today + 1):
                assert read_day(day_label(day, today), today, WORDLE.calendar) == day, day_label(day, today)


@pytest.mark.parametrize("language", Language)
def test_a_sentence_that_ends_in_a_short_date_has_one_full_stop(language):
    with speaking(language):
        for month in range(1, 13):
            day = day_text(date(2026, month, 25))
            once = day.removesuffix(".")
            assert tr("To {day}. From {day}, then.", day=day) == f"To {once}. From {day}, then."
            assert tr_count("{count}: {day}.", "{count}: {day}.", 2, day=day) == f"2: {once}."
            assert tr("**{day}**.", day=day).count(".") == f"{once}.".count(".")


@pytest.mark.slow
async def test_no_sentence_tells_a_member_to_type_a_choice(world):
    """Discord shows a choice in the language of the member's client, which needn't be the sentence's."""
    commands = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    options = {each.display_name for command in commands for each in command.parameters if each.choices}
    typed = re.compile(rf"`[^`]*\b({'|'.join(options)}): ?\w[^`]*`")
    assert typed.search("`/play mode:race`")
    spans = [span for each in marked_sentences() for span in re.findall("`[^`]*`", str(each.id))]
    assert not list(filter(typed.search, spans))


async def test_the_cups_next_week_is_from_the_next_monday(world):
    admin = world.admin().using("de")
    draft = await admin.slash("cup")
    if draft.label_for("Next week") not in draft.labels:
        draft = await admin.press(draft, draft.labels[0])
    assert draft.labels.count("Nächste Woche") == 1
    draft = await admin.press(draft, "Next week")
    monday = TODAY + 7 - date_of(TODAY).weekday()
    [(first, last)] = world.sql("SELECT first, last FROM cups")
    assert (first, last) == (monday, monday + 6)
    assert "Nächste Woche" in [each["label"] for each in draft.buttons if each.get("default")]


async def test_a_word_is_masked_by_its_own_language_in_a_refusal_and_in_history(world, ada):
    await ada.play(variant="fr")
    world.set_answer("table")
    await ada.slash("guess", word="rapes")
    assert "RAPES is already on the board" in await ada.slash("guess", word="rapes")
    assert "RAPES needs 5 marks" in await ada.slash("hint", guesses="rapes", variant="fr")
    await ada.slash("guess", word="table")
    await ada.play(variant="fr")
    world.set_answer("rapes")
    await ada.slash("guess", word="rapes")
    history = await ada.slash("history", record="practice")
    assert "**RAPES**" in history
    assert "Review RAPES" in history.labels
    await ada.play(variant="live", mode="practice")
    world.set_answer("those")
    await ada.slash("guess", word="rapes")
    assert "R···· is already on the board" in await ada.slash("guess", word="rapes")
