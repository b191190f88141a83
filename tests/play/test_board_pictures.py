"""Boards and keyboards, as pictures and in words."""

import random
from io import BytesIO

import pytest
from PIL import Image

import solver
from bot.members.rules import Palette
from bot.play.render.boards import game_picture, sheet_for
from bot.play.render.games import form_text, share_text
from bot.play.rules.games import Game, Mode
from bot.wordle.canvas import Canvas
from bot.wordle.variants import BOARD_COUNTS, Variant
from solver import WordSet
from tests.screens import elements_in

PHONE = 320  # the points across that a picture gets
VARIANTS = [
    Variant(words, boards) for words in (WordSet.EN4, WordSet.DE, WordSet.EN8) for boards in BOARD_COUNTS
]


def tile_of(letter):
    canvas = Canvas(40, 40)
    canvas.tile(0, 0, 40, letter, "g", Palette.STANDARD)
    return canvas.png()


def missed(variant, turns):
    words = random.Random(1).sample(solver.daily_words(variant.word_set), variant.boards + turns)
    return Game(Mode.PRACTICE, " ".join(words[turns:]), guesses=tuple(words[:turns]), variant=variant)


def test_every_letter_has_a_tile_of_its_own():
    letters = {letter for words in WordSet for letter in words.alphabet}
    letters.add("\N{SNOWMAN}")  # it is drawn as any letter that the font lacks
    assert len(set(map(tile_of, letters))) == len(letters)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_fullest_boards_are_within_what_clients_draw(variant):
    for turns in (variant.turns - 1, variant.turns):
        game = missed(variant, turns)
        picture = game_picture(game, Palette.STANDARD)
        assert len(picture.alt) <= 1024
        for text in (
            picture.fallback,
            form_text(game, Palette.STANDARD),
            share_text(game, "Ada", Palette.STANDARD),
        ):
            assert elements_in(text) < 100
            assert len(text) < 2000
        width, height = Image.open(BytesIO(picture.draw())).size
        assert height < 1.6 * width


@pytest.mark.parametrize(("boards", "turns", "points"), [(2, 6, 28), (4, 8, 17), (8, 3, 17), (8, 12, 12)])
def test_tiles_stay_large_enough_for_a_phone(boards, turns, points):
    sheet = sheet_for(missed(Variant(boards=boards), turns))
    assert sheet.step * PHONE / sheet.width >= points


def test_words_tell_all_that_is_known_of_each_board():
    game = Game(Mode.PRACTICE, "those crane", guesses=("stone", "crane"), variant=Variant(boards=2))
    picture = game_picture(game, Palette.STANDARD)
    assert "Board 1: blank blank O blank E, with S, T. Board 2: solved, CRANE." in picture.alt
    assert "STONE ●●■·■\nCRANE ····■" in picture.fallback


def test_a_keyboard_has_its_own_languages_letters():
    game = Game(Mode.PRACTICE, "sueño", guesses=("señal",), variant=Variant(WordSet.ES))
    assert "Right: S. Elsewhere: E Ñ. Absent: A L." in game_picture(game, Palette.STANDARD).alt
