import random

import pytest

from bot.pictures import read_app_picture, read_avatar
from bot.wordle.seen import SeenGrid, owners
from tests.cli import tilewise_json
from tests.drawings import app_picture, avatar, saved, screenshot


def some_grid(dice):
    rows = ["".join(dice.choices("gyb", k=4)) + "b" for _ in range(dice.randint(1, 6))]
    return (*rows[:-1], "ggggg") if dice.random() < 0.7 else tuple(rows)


@pytest.mark.parametrize("players", [1, 2, 3, 5, 6, 9, 14, 20])
def test_the_number_the_grids_and_their_owners(players):
    dice = random.Random(players)
    puzzle, grids = dice.randint(1400, 2400), [some_grid(dice) for _ in range(players)]
    picture = read_app_picture(app_picture(puzzle, grids, avatars=range(1, players + 1)))
    assert (picture.puzzle, [grid.rows for grid in picture.grids]) == (puzzle, grids)
    known = {member: [read_avatar(saved(avatar(member)))] for member in range(2, 40)}
    assert owners(picture.grids, known) == [None, *range(2, players + 1)]


@pytest.mark.parametrize(
    ("own", "other", "owner"), [(11, 23, 1), (14, 23, 1), (15, 40, None), (11, 17, None), (23, 40, None)]
)
def test_an_avatar_may_differ_as_much_as_real_ones_do(own, other, owner):
    grid = SeenGrid(("ggggg",), bytes(108))
    assert owners([grid], {1: [bytes([own] * 108)], 2: [bytes([other] * 108)]}) == [owner]


def test_an_avatar_that_two_share_tells_nothing():
    picture = read_app_picture(app_picture(2015, [("ggggg",)] * 3, avatars=[1, 2, 2]))
    one, two = (read_avatar(saved(avatar(seed))) for seed in (1, 2))
    assert owners(picture.grids, {1: [one], 2: [two], 3: [one]}) == [None, None, None]


def test_parse_tells_the_apps_picture_from_a_screenshot():
    parsed = tilewise_json("parse", stdin=app_picture(1492, [("bybbb", "ggggg")]))
    assert (parsed["app"], parsed["board"]) == ({"puzzle": 1492, "grids": [["bybbb", "ggggg"]]}, None)
    assert tilewise_json("parse", stdin=screenshot("crane bybbg"))["app"] is None
