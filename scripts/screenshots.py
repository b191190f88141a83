"""Photograph every screen into `screenshots/`, one sheet a scene. Needs `chromium` on PATH.

Run as `uv run python -m scripts.screenshots [--width 390] [--palette contrast] [--language de] [SCENE...]`.
The scene `manual` also writes the pictures in `docs/`.
"""

import argparse
import asyncio
import shutil
from functools import partialmethod
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.async_api import BrowserType

from bot.language import Language
from bot.settings import Settings
from scripts.scenes import MANUAL, OVERVIEW, SCENES, Scene, manual
from tests.world import simulated_world

_FOLDER = Path("screenshots")
_DOCS = Path("docs/pictures")
_LOCALES = {"en": "en-US", "es": "es-ES", "pt": "pt-BR", "de": "de", "fr": "fr", "nl": "nl", "it": "it"}
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


async def photograph(scene: Scene, width: int, palette: str, locale: str) -> None:
    images = []
    with TemporaryDirectory() as folder:
        async with simulated_world(Settings(database=Path(folder, "scene.db"))) as world:
            language = Language.of_locale(locale)
            world.locale = locale
            ada = world.admin("Ada")
            await ada.slash("me palette", palette=palette)
            await ada.slash("setup posts", language=language.value)
            async with world.env.preview(world.channel, viewers=[ada.actor], locale=locale) as preview:
                async for screen in scene(world, ada):
                    target: Any = getattr(screen, "message", screen)
                    shot = await preview.screenshot(
                        target=target, viewport=(width, 1300), allow_incomplete=True
                    )
                    images.append(Image.open(BytesIO(shot.png)))
    suffix = "" if language is Language.ENGLISH else f"-{language}"
    _sheet(images, columns=1950 // width).save(_FOLDER / f"{scene.__name__}-{palette}-{width}{suffix}.png")

    if scene is manual and language is Language.ENGLISH:
        pictures = dict(zip(MANUAL, images, strict=True))
        pictures["overview"] = _sheet([pictures[name] for name in OVERVIEW], columns=3)
        for name, picture in pictures.items():
            picture.convert("RGB").quantize(128).save(_DOCS / f"{name}.png", optimize=True)


def _sheet(images: list[Image.Image], columns: int) -> Image.Image:
    """Each image goes under the shortest column."""
    step = max(image.width for image in images) + 8
    heights = [0] * min(columns, len(images))
    places = []
    for image in images:
        column = heights.index(min(heights))
        places.append((column * step, heights[column]))
        heights[column] += image.height + 8
    sheet = Image.new(
        "RGB", (step * len(heights) - 8, max(heights) - 8), images[0].convert("RGB").getpixel((0, 0))
    )
    for image, place in zip(images, places, strict=True):
        sheet.paste(image, place)
    return sheet


if __name__ == "__main__":
    # simcord launches Playwright's own browser, and has no option for another.
    BrowserType.launch = partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium"), args=_OFFLINE
    )
    _FOLDER.mkdir(exist_ok=True)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=list(SCENES))
    parser.add_argument("--width", type=int, default=390)
    parser.add_argument("--palette", default="standard")
    parser.add_argument("--language", choices=_LOCALES, default="en")
    options = parser.parse_args()
    for name in options.scenes:
        asyncio.run(photograph(SCENES[name], options.width, options.palette, _LOCALES[options.language]))
