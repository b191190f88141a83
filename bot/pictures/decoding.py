"""Bytes to pixels, within limits that keep a worker process small."""

import warnings
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from bot.rules.errors import Refusal

Pixels = NDArray[np.uint8]  # indexed [y, x, channel]

MAX_BYTES = 10 * 2**20
_FORMATS = ("PNG", "JPEG", "WEBP")
_MEGAPIXELS = 25
_COSTLY_MEGAPIXELS = 9  # for WebP and CMYK, whose decoders need more memory
_LONGEST_SIDE = 1700  # much less loses the tiles of a desktop's screen


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"That file is over {MAX_BYTES // 2**20} MB. Send a smaller screenshot, or crop it.")


def is_picture(data: bytes) -> bool:
    """By its first bytes, so a broken picture is one too."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        return True
    container_type = data[8:12]
    return container_type in (b"WEBP", b"heic", b"avif")


def decode(data: bytes) -> Pixels:
    check_size(len(data))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_FORMATS) as image:
            most = _COSTLY_MEGAPIXELS if image.format == "WEBP" or image.mode == "CMYK" else _MEGAPIXELS
            if image.width * image.height > most * 10**6:
                raise _too_large(most)
            return np.asarray(_shrunk(image))
    except Image.DecompressionBombError:
        raise _too_large(_MEGAPIXELS) from None
    except UnidentifiedImageError:
        raise Refusal("I can't open that file. Send a PNG, JPEG or WebP picture.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That picture is damaged or cut short. Take the screenshot again.") from None


def _too_large(megapixels: int) -> Refusal:
    return Refusal(f"That picture is over {megapixels} megapixels. Send a smaller screenshot, or crop it.")


def _shrunk(image: Image.Image) -> Image.Image:
    image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
    if max(image.size) > 2 * _LONGEST_SIDE:  # smoothing would copy the whole picture
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.NEAREST, reducing_gap=None)
    image = ImageOps.exif_transpose(image).convert("RGB")
    return image.reduce(2) if max(image.size) > _LONGEST_SIDE else image
