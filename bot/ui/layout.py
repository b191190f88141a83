"""Turn screens and forms into Discord's components."""

import asyncio
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.language import speaking, tr
from bot.ui.actions import ANYONE
from bot.ui.screen import Layout, MemberSelect, Prompt, Row, Screen, Select
from bot.wordle.decency import masked
from bot.wordle.text import lines
from solver import WordSet

_WORD_FIELD = "word"
_PICTURE_FIELD = "screenshot"
_LONGEST_ANSWER = 200


async def message_fields(screen: Screen, owner: int, can_attach: bool = True) -> dict[str, Any]:
    """Return the arguments of a `send` that shows a screen."""
    with speaking(screen.language):  # its picture is drawn and its prose is masked only now
        return await _fields(screen, owner, can_attach)


async def _fields(screen: Screen, owner: int, can_attach: bool) -> dict[str, Any]:
    """Draw a screen's picture, mask its words and lay out its controls."""
    words = screen.word_set
    text = masked(screen.text, words)
    picture = screen.picture
    files = [discord.File(BytesIO(data), name) for name, data in screen.files.items()]
    if picture and can_attach:
        png = await asyncio.to_thread(picture.draw)
        files.append(discord.File(BytesIO(png), picture.name, description=masked(picture.alt, words)))
    elif picture:
        text = lines(text, masked(picture.fallback, words))
    footer = masked(screen.footer, words)
    shown = filter(_has_controls, screen.rows)
    rows = [_controls(row, owner, number, words) for number, row in enumerate(shown)]
    plain = screen.layout is Layout.PLAIN
    view = _plain_view(rows) if plain else _layout_view(text, files, footer, rows)
    view.stop()  # discord.py doesn't keep a stopped view; the router finds each handler by its id
    return {
        # None also clears an older message as it turns to components.
        "content": lines(text, footer) if plain else None,
        "view": view,
        "files": files,
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def _plain_view(rows: list[list[ui.Item[Any]]]) -> ui.View:
    """Return a view that holds only rows of controls."""
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            control.row = number
            view.add_item(control)
    return view


def _layout_view(
    text: str, files: list[discord.File], footer: str, rows: list[list[ui.Item[Any]]]
) -> ui.LayoutView:
    """Return a view that lays out text, files, footer and controls."""
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(text))
    for file in files:
        if file.description:
            view.add_item(ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=file.description)))
        else:
            view.add_item(ui.File(file.uri))
    if footer:
        view.add_item(ui.TextDisplay(footer))
    for row in rows:
        view.add_item(ui.ActionRow(*row))
    return view


def _has_controls(row: Row) -> bool:
    """Return whether a row has anything to press or choose, without which Discord refuses it."""
    return bool(row.options if isinstance(row, Select) else row)


def _controls(row: Row, owner: int, number: int, words: WordSet | None) -> list[ui.Item[Any]]:
    """Turn a row into Discord's buttons or select menu."""
    if isinstance(row, MemberSelect):
        return [ui.UserSelect(custom_id=row.action.custom_id(owner), placeholder=row.placeholder)]
    if isinstance(row, Select):
        # The router follows the chosen option's value, so the select's own id only has to be unique.
        options = [
            discord.SelectOption(
                label=masked(option.label, words),
                value=option.action.custom_id(owner),
                description=option.description and masked(option.description, words),
                default=option.chosen,
            )
            for option in row.options
        ]
        return [ui.Select(custom_id=f"tw:select:{number}", placeholder=row.placeholder, options=options)]
    return [
        ui.Button(
            label=masked(button.label, words),
            style=button.style,
            disabled=button.disabled,
            custom_id=button.action.custom_id(owner if button.owned else ANYONE),
        )
        for button in row
    ]


def modal(form: Prompt, owner: int, draft: str | None = None) -> ui.Modal:
    """Build the Discord form that a prompt describes, with a draft already in its field."""
    built = ui.Modal(title=form.heading, custom_id=form.action.custom_id(owner))
    if form.text:
        built.add_item(ui.TextDisplay(masked(form.text, form.word_set)))
    word: ui.TextInput[Any] = ui.TextInput(
        custom_id=_WORD_FIELD, default=draft, max_length=_LONGEST_ANSWER, required=not form.takes_picture
    )
    built.add_item(ui.Label(text=form.label, description=form.note, component=word))
    if form.takes_picture:
        upload: ui.FileUpload[Any] = ui.FileUpload(custom_id=_PICTURE_FIELD, required=False, min_values=0)
        # Translators: at most 45 characters.
        built.add_item(ui.Label(text=tr("Or a screenshot of the whole board"), component=upload))
    built.stop()
    return built
