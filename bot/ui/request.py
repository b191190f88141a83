"""The one value that a handler is given: who asked, where, when and in what language."""

from dataclasses import dataclass, field
from datetime import datetime

import discord

from bot.app.services import Services
from bot.members.rules import Player
from bot.ui import layout, people
from bot.ui.actions import Action
from bot.ui.delivery import text_of
from bot.ui.host import Interaction
from bot.ui.screen import Prompt, Screen


@dataclass(frozen=True)
class Request:
    """A command, a press or a form, as its handler sees it."""

    player: Player
    now: datetime
    locale: discord.Locale
    interaction: Interaction = field(repr=False)  # for `bot.ui`, which delivers the answer

    @classmethod
    def of(cls, interaction: Interaction, now: datetime) -> "Request":
        """Read a request from Discord's interaction."""
        return cls(people.player_of(interaction), now, interaction.locale, interaction)

    @property
    def id(self) -> int:
        """Discord's id for it, which is the same if it is delivered twice."""
        return self.interaction.id

    @property
    def channel(self) -> int:
        """The channel that it came from."""
        assert self.interaction.channel_id, "only a ping comes from no channel"
        return self.interaction.channel_id

    @property
    def server(self) -> int:
        """The server that it came from. Outside one with the bot, reading this refuses the request."""
        return people.server_of(self.interaction)

    @property
    def managed_server(self) -> int:
        """The server that it came from. Unless the player may manage it, reading this refuses the request."""
        return people.managed_server(self.interaction)

    @property
    def guild(self) -> discord.Guild:
        """The server with its channels and roles."""
        return people.guild_of(self.interaction)

    @property
    def member(self) -> discord.Member:
        """The player as a member of the server, with their roles."""
        assert isinstance(self.interaction.user, discord.Member), "read `server` first"
        return self.interaction.user

    @property
    def permissions(self) -> discord.Permissions:
        """What the player may do in the channel that it came from."""
        return self.interaction.permissions

    @property
    def place(self) -> discord.abc.Snowflake | None:
        """The channel that it came from as Discord describes it, even if the bot can't view it."""
        return self.interaction.channel

    @property
    def screen_text(self) -> str:
        """The text of the screen whose control was used, if one was."""
        return text_of(self.interaction.message) if self.interaction.message else ""

    @property
    def is_in_dm(self) -> bool:
        """Whether it came from the player's DM with the bot."""
        return people.is_in_dm(self.interaction)

    @property
    def can_attach(self) -> bool:
        """Whether the answer may have files."""
        return people.can_attach(self.interaction)

    @property
    def typed_word(self) -> str:
        """What was typed into the form that this request submits."""
        return layout.typed_word(self.interaction)

    @property
    def uploaded(self) -> discord.Attachment | None:
        """The file that was given to the form that this request submits."""
        return layout.uploaded(self.interaction)

    def check_in_server(self) -> None:
        """Refuse the request unless it came from a server that has the bot."""
        people.server_of(self.interaction)

    def check_can_post(self) -> None:
        """Refuse the request if Discord would let nobody else see a post."""
        people.check_can_post(self.interaction)

    async def run(self, action: Action) -> Screen | Prompt | None:
        """Answer as an action does."""
        answer: Screen | Prompt | None = await self.interaction.client.dependencies.bind(action.run)(self)
        return answer

    async def show(self, action: Action) -> Screen:
        """Return the screen of an action that always gives one."""
        screen = await self.run(action)
        assert isinstance(screen, Screen), f"{action.name} gave no screen"
        return screen

    @property
    def services(self) -> Services:  # TRANSITIONAL: goes once no handler uses it
        return self.interaction.client.dependencies.get(Services)
