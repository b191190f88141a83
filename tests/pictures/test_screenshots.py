import random
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import solver
from benchmarks.screenshots import grey, tinted, with_banner, with_bubble
from bot.errors import Refusal
from bot.pictures import read_screenshot
from bot.pictures.spelling import Row, spell
from bot.wordle.judge import turns_of
from bot.wordle.notation import read_turns, write_turns
from bot.wordle.seen import SeenBoard
from tests.cli import tilewise, tilewise_json
from tests.drawings import SCREENS, THEMES, saved, screenshot

ROWS = "arose byybb intro bbgyy"


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_every_theme_screen_and_format(theme, screen, kind):
    dice = random.Random(f"{theme}{screen}{kind}")
    *guesses, answer = dice.sample(solver.daily_words(), dice.randint(2, 7))
    turns = turns_of(guesses, answer)
    assert read_screenshot(screenshot(write_turns(turns), theme, screen, kind)) == SeenBoard(turns)


@pytest.mark.parametrize("typed", ["mo", "motor"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_row_that_isnt_entered_is_left_out(theme, typed):
    assert read_screenshot(screenshot(ROWS, theme, typed=typed)) == SeenBoard(read_turns(ROWS))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_letter_under_the_pop_up_is_worked_out(theme):
    rows = write_turns(turns_of(["audio", "intro", "motor"], "motor"))
    assert read_screenshot(screenshot(rows, theme, pop_up=1.2)) == SeenBoard(read_turns(rows))


@pytest.mark.parametrize(("first", "width"), [("crane", 1.2), ("arose", 3.4), ("arose", 5.4)])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_row_that_cant_be_worked_out_is_never_dropped(theme, first, width):
    turns = turns_of([first, "flush", "stump"], "stump")
    assert read_screenshot(screenshot(write_turns(turns), theme, pop_up=width)) == SeenBoard(
        turns[1:], hidden=0
    )


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_night_tint_is_undone(theme):
    assert read_screenshot(tinted(screenshot(ROWS, theme, "desktop"))) == SeenBoard(read_turns(ROWS))


@pytest.mark.parametrize(("spoil", "cause"), [(grey, "colours apart"), (with_banner, "covers the top")])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_board_without_its_colours_or_its_top_is_refused(theme, spoil, cause):
    with pytest.raises(Refusal, match=cause):
        read_screenshot(spoil(screenshot(f"{ROWS} motor ggggg", theme, "desktop")))


@pytest.mark.parametrize("guesses", [3, 6])
@pytest.mark.parametrize(("theme", "screen"), [("dark", "phone"), ("light", "desktop")])
def test_a_board_under_a_banner_in_the_pages_own_colour_is_refused(theme, screen, guesses):
    words = ["crane", "light", "fuzzy", "plumb", "hoist", "moist"][-guesses:]
    board = screenshot(write_turns(turns_of(words, "moist")), theme, screen)
    with pytest.raises(Refusal, match="all six rows"):
        read_screenshot(with_banner(board, THEMES[theme][0]))


def test_a_green_bubble_isnt_a_green_tile():
    turns = turns_of(["crane", "light"], "moist")
    seen = read_screenshot(with_bubble(screenshot(write_turns(turns), "dark", "desktop")))
    assert seen in (SeenBoard(turns), SeenBoard(turns[:1], hidden=1))


def test_slate_blue_beside_yellow_is_absent(monkeypatch):
    paper, outline, marks = THEMES["dark"]
    monkeypatch.setitem(THEMES, "dark slate", (paper, outline, marks | {"b": "#475569"}))
    assert read_screenshot(screenshot(ROWS, "dark slate", "desktop")) == SeenBoard(read_turns(ROWS))


def test_a_row_that_is_cut_off_is_asked_for():
    cropped = Image.open(BytesIO(screenshot(ROWS, screen="crop"))).crop((0, 45, 340, 410))
    assert read_screenshot(saved(cropped)) == SeenBoard(read_turns(ROWS)[1:], hidden=0)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: screenshot("", typed="crane"), "no coloured row"),
        (lambda: screenshot(ROWS, letters=False), "no letters"),
        (lambda: screenshot("crane ggggb slate ggggb"), "No English word fits"),
        (lambda: saved(Image.effect_noise((600, 400), 60)), "no Wordle board"),
        (lambda: saved(Image.new("1", (1, 1))), "no Wordle board"),
        (lambda: saved(Image.new("1", (9000, 2))), "no Wordle board"),
        (lambda: saved(Image.new("1", (5001, 5000))), "25 megapixels"),
        (lambda: saved(Image.new("1", (20_000, 10_000))), "25 megapixels"),
        (lambda: screenshot(ROWS) + bytes(11_000_000), "10 MB"),
        (lambda: screenshot(ROWS)[:4000], "damaged"),
        (lambda: saved(Image.new("P", (9, 9)), "GIF"), "PNG, JPEG or WebP"),
        (bytes, "PNG, JPEG or WebP"),
    ],
)
def test_refusals_give_the_reason(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_screenshot(make())


def test_the_command_line_reads_pictures(tmp_path):
    (tmp_path / "a.png").write_bytes(screenshot(ROWS))
    (tmp_path / "won.png").write_bytes(screenshot(f"{ROWS} motor ggggg", pop_up=3.4))
    (tmp_path / "bad.png").write_bytes(screenshot(ROWS)[:4000])
    assert tilewise_json("parse", "a.png")["board"][1] == {"word": "intro", "feedback": "bbgyy"}
    bad = tilewise_json("parse", "bad.png")
    assert bad["board"] is None
    assert "damaged" in bad["problem"]
    assert "MOTOR" in tilewise("hint", "--picture", "a.png", "--familiar").out
    assert "--answer" in tilewise("review", "--picture", "a.png").err
    assert "row 1" in tilewise("review", "--picture", "won.png").err
    assert len(tilewise_json("review", "--picture", "won.png", "arose")["turns"]) == 3


@pytest.mark.parametrize(("likeness", "hidden"), [(0.99, 0), (0.95, None)])
def test_a_row_that_two_words_fit_nearly_alike_is_asked_for(likeness, hidden):
    def tiles(word):
        return [np.eye(26)[ord(letter) - ord("a")] for letter in word]

    doubtful = tiles("bound")
    doubtful[0][ord("w") - ord("a")] = likeness
    assert spell([Row("bgggg", doubtful), Row("ggggg", tiles("pound"))]).hidden == hidden
