"""Buttons and forms that keep no state in memory, so they all work after a restart.

An id is `tw:<action>:<owner>[:<argument>...]`, where owner 0 means anyone. Posted buttons outlive
releases: never rename an action, and add arguments only at the end, with defaults.
"""

import re
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import discord

from bot.rules.advice import Style

if TYPE_CHECKING:
    from bot.client import Tilewise

Interaction: TypeAlias = discord.Interaction["Tilewise"]
Argument: TypeAlias = int | str | Style | None

ID_PATTERN = re.compile(r"tw:(?P<action>[a-z-]+):(?P<owner>\d+)(?P<arguments>(?::[^:]*)*)")
ANYONE = 0
PRIMARY, DANGER = discord.ButtonStyle.primary, discord.ButtonStyle.danger


class Action(StrEnum):
    """What a button or form does. The cog that owns the job registers its handler."""

    # results
    STATS = "stats"
    POST_STATS = "post-stats"
    HISTORY = "history"
    ASK_REMOVE = "ask-remove"
    REMOVE = "remove"
    TABLE = "table"
    POST_TABLE = "post-table"
    ERASE = "erase"
    CANCEL = "cancel"
    ECHO = "echo"
    # play
    PLAY = "play"
    ASK_GUESS = "ask-guess"
    GUESS = "guess"
    SHARE = "share"
    GAME = "game"
    GAME_HARD = "game-hard"
    ASK_GIVE_UP = "ask-give-up"
    GIVE_UP = "give-up"
    CHALLENGE = "challenge"
    ACCEPT = "accept"
    SCORES = "scores"
    # hints
    HINT = "hint"
    PANEL = "panel"
    SAVE_LEVEL = "save-level"
    WORDS = "words"
    ASK_ROW = "ask-row"
    ADD_ROW = "add-row"
    TILE = "tile"
    UNDO = "undo"
    HARD = "hard"
    NEW_BOARD = "new-board"
    OLD_BOARD = "old-board"
    ASSIST = "assist"
    REVIEW = "review"
    REVIEW_WORDS = "review-words"
    SHARE_REVIEW = "share-review"
    SHARE_WORDS = "share-words"
    SOLVE = "solve"
    BOT_GAME = "bot-game"
    OPENERS = "openers"
    POST_OPENERS = "post-openers"
    TRAPS = "traps"
    POST_TRAPS = "post-traps"


def _custom_id(action: Action, owner: int, arguments: tuple[Argument, ...]) -> str:
    parts = (int(part) if isinstance(part, bool) else "" if part is None else part for part in arguments)
    return ":".join(map(str, ("tw", action, owner, *parts)))


class Button(discord.ui.DynamicItem[discord.ui.Button[Any]], template=ID_PATTERN):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(discord.ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await interaction.client.router.route(interaction, self.custom_id)


def button(
    label: str,
    action: Action,
    owner: int,
    *arguments: Argument,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> Button:
    custom_id = _custom_id(action, owner, arguments)
    return Button(discord.ui.Button(label=label, style=style, disabled=disabled, custom_id=custom_id))


async def ask_word(interaction: Interaction, title: str, action: Action, *arguments: Argument) -> None:
    """Open a form with one field. Its handler reads the answer with `typed_word`."""
    form = discord.ui.Modal(title=title, custom_id=_custom_id(action, interaction.user.id, arguments))
    # Room for a stray space: phones add one after a suggested word.
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="word", max_length=20)
    form.add_item(discord.ui.Label(text="A five-letter word", component=field))
    form.stop()  # discord.py doesn't keep a stopped form; the router answers it instead
    await interaction.response.send_modal(form)


def typed_word(interaction: Interaction) -> str:
    data: Any = interaction.data
    [row] = data["components"]
    return str((row.get("component") or row["components"][0])["value"])
