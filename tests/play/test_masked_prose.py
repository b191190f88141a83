"""Masks hide offensive guesses, and leave alone the sentences around them in every language."""

import pytest

import solver
from bot.language import Language, speaking
from bot.ui.layout import message_fields
from bot.ui.screen import Layout, Screen
from bot.wordle.decency import masked, masked_guess
from scripts.translations import TRANSLATED, catalogue_of, forms_of
from solver import WordSet
from tests.languages import Pseudo


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        (Language.SPANISH, "Escribe verde, amarillo o negro."),
        (Language.SPANISH, "Negro"),
        (Language.PORTUGUESE, "O quadrado negro"),
        (Language.FRENCH, "Un fagot, des pétards et des poufs. FÊTARDS"),
        (Language.GERMAN, "Ein dicker Hund an den Fußnoten"),
        (Language.ITALIAN, "Polla"),
        (Language.DUTCH, "Zelfs een raper wint."),
        (Language.ENGLISH, "Pines"),
    ],
)
def test_ordinary_prose_is_whole_beside_any_board(language, sentence):
    with speaking(language):
        assert {masked(sentence, words) for words in WordSet} == {sentence}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_familiar_word_of_the_spoken_language_is_masked(language):
    own = WordSet(language.locale.language)
    familiar = " ".join(word for word in solver.answers(own) if solver.is_familiar(word, own))
    with speaking(language):
        for prose in (familiar, familiar.title()):
            assert masked(prose, WordSet.LIVE) == masked(prose, WordSet.EN6) == prose


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_masked(language):
    texts = [text for message in catalogue_of(language) for text in forms_of(message)]
    with speaking(language):
        assert [text for text in texts for words in WordSet if masked(text, words) != text] == []


@pytest.mark.parametrize("language", Language)
def test_an_offensive_guess_is_masked_whatever_is_spoken(language):
    with speaking(language):
        for words in WordSet:
            for word in [word for word in solver.answers(words) if solver.is_offensive(word, words)]:
                shown = (
                    masked(word, words),
                    masked(f"1. {word.upper()}", words),
                    masked_guess(word.title(), words),
                )
                assert word not in " ".join(shown).lower()


async def test_a_screen_masks_its_guess_and_not_the_same_word_in_its_sentence():
    with speaking(Language.SPANISH):
        fields = await message_fields(Screen("**NEGRO**: negro y verde", layout=Layout.PLAIN), owner=1)
    assert fields["content"] == "**N····**: negro y verde"


async def test_a_refusal_under_an_english_post_is_masked_by_the_members_language(ada, pseudo, monkeypatch):
    monkeypatch.setattr(Pseudo, "gettext", lambda _, sentence: f"negro {sentence}")
    ada.using("es-ES")
    board = await ada.slash("play", mode="together")
    assert "negro ZZZZZ" in (await ada.fill(board, "Guess", "zzzzz")).text
