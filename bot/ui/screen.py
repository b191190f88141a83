"""A screen is one message: text, perhaps a picture, and rows of buttons."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord

from bot.render.canvas import Picture
from bot.render.text import lines
from bot.ui.buttons import Button


@dataclass(frozen=True)
class Screen:
    text: str
    rows: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)


async def message_fields(screen: Screen, can_attach: bool = True) -> dict[str, Any]:
    """The arguments of a `send` that shows this screen."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, screen.rows)):
        for button in row:
            button.row = number
            view.add_item(button)
    view.stop()  # discord.py doesn't keep a stopped view; its buttons find their handlers by id
    text, files = screen.text, [discord.File(BytesIO(data), name) for name, data in screen.files.items()]
    if (picture := screen.picture) and can_attach:
        png = await asyncio.to_thread(picture.draw)
        files.append(discord.File(BytesIO(png), picture.name, description=picture.alt))
    elif picture:
        text = lines(text, picture.fallback)
    return {"content": text, "view": view, "files": files, "allowed_mentions": discord.AllowedMentions.none()}
