"""What a handler answers with: a screen or a form, and their controls."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

import discord

from bot.language import Language, spoken_language, tr
from bot.ui.actions import Action
from bot.wordle.canvas import Picture
from solver import WordSet

PRIMARY = discord.ButtonStyle.primary
SECONDARY = discord.ButtonStyle.secondary
DANGER = discord.ButtonStyle.danger

# Discord's limits.
MOST_OPTIONS = 25  # in a select, or among suggestions
BUTTONS_A_ROW = 5


@dataclass(frozen=True)
class Button:
    """A button that runs an action."""

    label: str
    action: Action
    style: discord.ButtonStyle = SECONDARY
    disabled: bool = False
    owned: bool = True  # on a private screen, its id names the one person who may press it


@dataclass(frozen=True)
class Option:
    """One choice in a select, which runs an action."""

    label: str
    action: Action
    chosen: bool = False
    description: str | None = None


@dataclass(frozen=True)
class Select:
    """A drop-down list of options, which fills a row. One without options is left out."""

    placeholder: str
    options: Sequence[Option]


@dataclass(frozen=True)
class MemberSelect:
    """Discord's own list of the server's members. Its action reads `Request.chosen_member`."""

    placeholder: str
    action: Action


Row: TypeAlias = Sequence[Button] | Select | MemberSelect


class Layout(Enum):
    """The kind of Discord message that a screen is sent as."""

    COMPONENTS = auto()  # Discord's Components V2
    PLAIN = auto()  # an ordinary message, which people can copy and search


@dataclass(frozen=True)
class Screen:
    """One message: a heading with its text, perhaps a picture, and the controls under it."""

    text: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    layout: Layout = Layout.COMPONENTS
    later: Callable[[], Awaitable["Screen"]] | None = None
    """The same screen with something that is slow to work out. It follows, unless the member has moved on."""
    board_of: int | None = None  # the game, so that a word typed under it in a DM is a guess
    footer: str = ""  # text below the picture
    word_set: WordSet | None = WordSet.LIVE  # whose offensive words are masked; None if each has its own
    language: Language = field(default_factory=spoken_language)  # of its text, and so of its picture


@dataclass(frozen=True)
class Prompt:
    """A form that asks for a word. Its action reads `Request.typed_word` and `Request.uploaded`."""

    heading: str
    action: Action
    text: str = ""  # shown above the field
    label: str = field(default_factory=lambda: tr("A five-letter word"))
    note: str | None = None
    takes_picture: bool = False
    word_set: WordSet = WordSet.LIVE  # whose offensive words are masked
