"""Colours, calls for help and spellings are understood in every language that the bot speaks."""

import random

import pytest

import solver
from bot.errors import Refusal
from bot.language import Language
from bot.vocabulary import meanings, plain, section, spellings
from bot.wordle.canvas import Canvas
from bot.wordle.judge import listed_word
from bot.wordle.notation import language_of, read_turns, word_set_of
from bot.wordle.variants import word_set_in
from solver import Turn, WordSet


@pytest.mark.parametrize("language", Language)
def test_named_colours_are_read_even_after_a_guess_that_is_one(language):
    chance = random.Random(language.value)
    names = section(language, "colours")
    for word_set in (word_set_in(language), WordSet.LIVE):
        words = [name for name in meanings(language, "colours") if len(name) == 5] + ["radio"]
        for _ in range(40):
            turns = [Turn(chance.choice(words), "".join(chance.choices("gyb", k=4)) + "b") for _ in range(3)]
            rows = [[turn.guess, *(chance.choice(names[each]) for each in turn.feedback)] for turn in turns]
            typed = chance.choice([" ", "\n", ", "]).join(map(" ".join, rows))
            assert read_turns(chance.choice([typed, plain(typed), typed.upper()]), word_set) == tuple(turns)


@pytest.mark.parametrize("name", ["colours", "calls"])
def test_no_word_means_two_things(name):
    pairs = {pair for language in Language for pair in meanings(language, name).items()}
    assert len(pairs) == len(dict(pairs))


@pytest.mark.parametrize(
    ("typed", "word_set"),
    [
        ("señor gris verde gris gris amarillo", WordSet.ES),
        ("mütze grau grün grau grau gelb", WordSet.DE),
        ("crane gris verde gris gris amarillo", WordSet.LIVE),
        ("verde bybbg", WordSet.LIVE),
    ],
)
def test_the_colours_tell_the_language_of_a_word_that_is_not_english(typed, word_set):
    assert language_of(typed, []) is word_set


@pytest.mark.parametrize("word_set", [WordSet.ES, WordSet.DE])
def test_a_refusal_names_the_word_with_its_accents(word_set):
    accented = [word for word in solver.answers(word_set) if not word.isascii()]
    shown = [word for word in accented if not solver.is_offensive(word, word_set)]
    for word in random.Random(1).sample(shown, 60):
        for typed in spellings(word):
            if not solver.is_word(typed, word_set):
                with pytest.raises(Refusal, match=f"Did you mean .*{word.upper()}"):
                    listed_word(typed, word_set)


@pytest.mark.parametrize(("variant", "typed", "meant"), [("de", "muetze", "MÜTZE"), ("es", "senor", "SEÑOR")])
async def test_games_hints_and_reviews_name_the_spelling(ada, variant, typed, meant):
    await ada.slash("play", mode="practice", variant=variant)
    assert f"Did you mean {meant}?" in await ada.slash("guess", word=typed)
    assert f"Did you mean {meant}?" in await ada.slash("review", words=typed, variant=variant)
    assert f"Did you mean {meant}?" in await ada.slash("review", words=f"{typed} radio", variant=variant)


@pytest.mark.parametrize(("variant", "typed", "meant"), [("de", "muetze", "MÜTZE"), ("es", "senor", "SEÑOR")])
async def test_a_hint_names_the_spelling(ada, variant, typed, meant):
    assert f"Did you mean {meant}?" in await ada.slash("hint", guesses=f"{typed} bybbb", variant=variant)


async def test_a_spanish_word_in_an_english_hint_names_the_option(ada):
    assert "in Spanish, set `variant:`" in await ada.slash("hint", guesses="señor bybbg")


async def test_a_spanish_row_is_read_from_an_english_member(world, ada):
    row = "señor gris verde gris gris amarillo"
    assert "⬛🟩⬛⬛🟨 `SEÑOR`" in await ada.dm(row)
    assert "SEÑOR" in await world.join("Ben").slash("hint", guesses=row)


@pytest.mark.parametrize("word", ["ayuda", "¿Ayuda?", "Hilfe", "aiuto", "ajuda", "aide", "hulp", "hola"])
async def test_a_call_for_help_is_answered_away_from_a_board(ada, word):
    await ada.slash("play", mode="practice", variant="es")
    assert "### Tilewise" in await ada.dm(word)


async def test_a_newcomer_is_helped_in_the_language_of_their_call(ada, ben):
    assert "Poste dein Wordle" in await ada.dm("Hilfe")
    assert "Paste your Wordle" in await ben.dm("help")


async def test_under_a_board_a_listed_word_is_a_guess_or_is_asked_about(world, ada):
    await ada.in_dm().slash("play", mode="practice", variant="es")
    assert "5 guesses left" in await ada.dm("verde")
    question = await ada.dm("ayuda")
    assert "Is **AYUDA** a guess?" in question
    assert "### Tilewise" in await ada.in_dm().press(question, "Help")


async def test_under_a_board_a_greeting_that_is_a_word_is_a_guess(world, ada):
    world.set_daily("those")
    await ada.in_dm().slash("play")
    assert "5 guesses left" in await ada.dm("hello")
    assert "### Tilewise" in await ada.dm("hilfe")


def test_pictures_have_every_letter_and_mark_of_these_languages():
    def drawn(text):
        canvas = Canvas(40, 40)
        canvas.text(5, 20, text, 24)
        return canvas.png()

    letters = "áàâãäæçéèêëíìîïñóòôõöœúùûüÿß"
    marks = "¿¡«»„“”\u2018\u2019\u2013—…·ºª°\u2212\u00a0\u202f\u2009"
    missing = drawn("\u4e00")
    assert [each for each in letters + letters.upper() + marks if drawn(each) == missing] == []


@pytest.mark.parametrize(
    ("typed", "words", "cause"),
    [
        ("leben grau grün gelb", WordSet.DE, "LEBEN needs 5 marks, and `grau grün gelb` has 3."),
        ("señor gris verde gris mundo bbbbb", WordSet.ES, "`gris verde gris` has 3."),
        ("señor gris berde gris gris amarillo", WordSet.ES, "I can't read `berde` after SEÑOR."),
        ("crane grey green grey grey yellow grey", WordSet.LIVE, "CRANE needs 5 marks after it."),
        ("muetze grau gruen grau grau gelb", WordSet.DE, "Did you mean MÜTZE?"),
        ("cranes grey green grey grey yellow", WordSet.LIVE, "A word has 5 letters"),
    ],
)
def test_a_slip_in_a_row_of_named_colours_is_refused_for_its_cause(typed, words, cause):
    with pytest.raises(Refusal) as refused:
        read_turns(typed, word_set_of(typed, words))
    assert cause in str(refused.value)
