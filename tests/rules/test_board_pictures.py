"""Boards and keyboards, as pictures and in words."""

from bot.render.canvas import Canvas
from bot.rules.players import Palette


def tile_of(letter):
    canvas = Canvas(40, 40)
    canvas.tile(0, 0, 40, letter, "g", Palette.STANDARD)
    return canvas.png()


def test_every_letter_has_a_tile_of_its_own():
    letters = "nñaäoöuü\N{SNOWMAN}"  # the last is drawn as any letter that the font lacks
    assert len(set(map(tile_of, letters))) == len(letters)
