"""Bytes to pixels, within limits that keep a worker process small."""

import warnings
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError

from bot.errors import Refusal
from bot.formats import number_text
from bot.language import tr

Pixels = NDArray[np.uint8]  # indexed [y, x, channel]

MAX_BYTES = 10 * 2**20
_FORMATS = ("PNG", "JPEG", "WEBP")
_MEGAPIXELS = 25
_COSTLY_MEGAPIXELS = 9  # for WebP and CMYK, whose decoders need more memory
_HEAVY_WEBP_BYTES = 4 * 2**20  # its decoder also keeps several copies of the file
_HEAVY_WEBP_MEGAPIXELS = 7
_HELD_MEGASAMPLES = 48  # of a JPEG whose decoder holds them all, at two bytes each
_MOST_PIXELS_A_SIDE = 20_000  # each row costs memory of its own, and a PNG's decoder holds two whole ones
_LONGEST_SIDE = 1700  # much less loses the tiles of a desktop's screen
_START_OF_SCAN = b"\xff\xda"

PngImagePlugin.MAX_TEXT_MEMORY = 4 * 2**20  # Pillow would unpack 64 MB of a PNG's comments


def check_size(size: int) -> None:
    """Refuse a file of more than `MAX_BYTES`."""
    if size > MAX_BYTES:
        raise Refusal(
            tr("That file is over {size} MB. Send a smaller screenshot, or crop it.", size=MAX_BYTES // 2**20)
        )


def is_picture(data: bytes) -> bool:
    """Whether a file's first bytes are a picture's, even if the rest is broken."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        return True
    container_type = data[8:12]
    return container_type in (b"WEBP", b"heic", b"avif")


def decode(data: bytes) -> Pixels:
    """Decode a picture to RGB pixels, shrunk if large. Raises Refusal if it is broken or too large."""
    check_size(len(data))
    if _is_animated_png(data):  # opening one already fills a frame, of whatever size it claims
        raise Refusal(tr("That picture is animated. Send a still screenshot."))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_FORMATS) as image:
            most = _most_megapixels(image, data)
            if image.width * image.height > most * 10**6:
                raise _too_large(most)
            if max(image.size) > _MOST_PIXELS_A_SIDE:
                size = number_text(_MOST_PIXELS_A_SIDE)
                raise Refusal(tr("That picture is over {size} pixels long. Crop it to the board.", size=size))
            return np.asarray(_shrunk(image))
    except Image.DecompressionBombError:
        raise _too_large(_MEGAPIXELS) from None
    except UnidentifiedImageError:
        raise Refusal(tr("I can't open that file. Send a PNG, JPEG or WebP picture.")) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(tr("That picture is damaged or cut short. Take the screenshot again.")) from None


def _is_animated_png(data: bytes) -> bool:
    """Return whether a file is an animated PNG, by the chunks before its pixels.

    Each chunk has a length, a name, its contents and a checksum.
    """
    if not data.startswith(b"\x89PNG"):
        return False
    start = 8
    while (name := data[start + 4 : start + 8]) not in (b"acTL", b"IDAT", b""):
        start += int.from_bytes(data[start : start + 4]) + 12
    return name == b"acTL"


def _most_megapixels(image: Image.Image, data: bytes) -> int:
    """Return the most megapixels allowed for a picture, by what its format costs to decode."""
    if image.format == "WEBP" and len(data) > _HEAVY_WEBP_BYTES:
        return _HEAVY_WEBP_MEGAPIXELS
    if image.format == "WEBP" or image.mode == "CMYK":
        return _COSTLY_MEGAPIXELS
    if isinstance(image, JpegImagePlugin.JpegImageFile) and _has_several_scans(image, data):
        samples = [across * down for _, across, down, _ in image.layer]
        if any(samples):  # otherwise it is damaged
            return min(_HELD_MEGASAMPLES * max(samples) // sum(samples), _MEGAPIXELS)
    return _MEGAPIXELS


def _has_several_scans(image: JpegImagePlugin.JpegImageFile, data: bytes) -> bool:
    """Return whether a JPEG is stored in several scans, which costs more memory to decode.

    Such a JPEG is held whole until its last scan, however small it is then drawn.
    """
    assert image.fp, "it is open, and has been read to the end of its first scan's header"
    length = 6 + 2 * image.layers  # of a header that names every channel
    start = image.fp.tell() - length - len(_START_OF_SCAN)
    has_every_channel = data.startswith(_START_OF_SCAN + length.to_bytes(2), start)
    return "progressive" in image.info or not has_every_channel


def _too_large(megapixels: int) -> Refusal:
    """Return the refusal for a picture with too many pixels."""
    return Refusal(
        tr("That picture is over {size} megapixels. Send a smaller screenshot, or crop it.", size=megapixels)
    )


def _shrunk(image: Image.Image) -> Image.Image:
    """Return the picture upright, in RGB, and scaled down to the size that is read."""
    longest = max(image.size)
    if longest > 2 * _LONGEST_SIDE:  # smoothing would copy the whole picture
        width, height = (max(side * _LONGEST_SIDE // longest, 1) for side in image.size)
        image.draft("RGB", (width, height))  # a JPEG is then decoded at a half, a quarter or an eighth
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.NEAREST, reducing_gap=None)
    if image.mode != "RGB":  # converting would copy it
        image = image.convert("RGB")
    if max(image.size) > _LONGEST_SIDE:
        image = image.reduce(2)
    return ImageOps.exif_transpose(image)  # last, when the copy is small
