"""Shapes and modes that cost a decoder much memory. benchmarks/odd_pictures.py measures how much."""

from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from bot.errors import Refusal
from bot.pictures import read_screenshot
from bot.wordle.notation import read_turns
from bot.wordle.seen import SeenBoard
from tests.drawings import screenshot

ROWS = "arose byybb intro bbgyy"
ORIENTATION = 0x0112


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def board():
    return Image.open(BytesIO(screenshot(ROWS))).convert("RGB")


def full_colour(**options):
    return saved(Image.new("RGB", (4100, 4100)), "JPEG", subsampling="4:4:4", **options)


def a_scan_for_each_channel():
    every_channel = bytes.fromhex("ffda 000c 03 0100 0211 0311")
    return full_colour().replace(every_channel, bytes.fromhex("ffda 0008 01 0100"))


def long_comments():
    comments = PngImagePlugin.PngInfo()
    for number in range(9):
        comments.add_text(str(number), "a" * 10**6, zip=True)
    return saved(board(), "PNG", pnginfo=comments)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(Image.new("1", (1, 1_000_000)), "PNG"), "20,000 pixels long"),
        (lambda: saved(Image.new("1", (1_000_000, 1)), "PNG"), "20,000 pixels long"),
        (lambda: full_colour(progressive=True), "16 megapixels"),
        (a_scan_for_each_channel, "16 megapixels"),
        (full_colour, "no Wordle board"),
        (lambda: saved(Image.new("L", (1, 20_000)), "JPEG"), "no Wordle board"),
        (lambda: saved(board(), "PNG", save_all=True, append_images=[board().rotate(180)]), "animated"),
        (lambda: saved(Image.new("L", (2700, 2700)), "WEBP", xmp=bytes(5_000_000)), "7 megapixels"),
        (long_comments, "damaged"),
    ],
)
def test_a_costly_picture_is_refused_with_the_reason(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_screenshot(make())


def test_an_ordinary_progressive_jpeg_of_25_megapixels_is_read():
    large = board().resize((3399, 7350))
    assert read_screenshot(saved(large, "JPEG", progressive=True)) == SeenBoard(read_turns(ROWS))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("height", [1600, 4000])
def test_a_picture_on_its_side_is_turned(kind, height):
    upright = board()
    upright = upright.resize((upright.width * height // upright.height, height))
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    data = saved(upright.rotate(90, expand=True), kind, exif=exif)
    assert read_screenshot(data) == SeenBoard(read_turns(ROWS))
