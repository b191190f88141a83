"""The one value that a handler is given: who asked, where, when and in what language."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import discord

from bot.errors import Refusal
from bot.language import Language, speaking, tr
from bot.members.rules import Player
from bot.ui import languages, people
from bot.ui.actions import Action
from bot.ui.delivery import text_of
from bot.ui.host import Interaction
from bot.ui.screen import Prompt, Screen

REFUSED = "refused"  # a key of `interaction.extras`


@dataclass(frozen=True)
class Request:
    """A command, a press or a form, as its handler sees it."""

    player: Player
    now: datetime
    language: Language  # the member's own, in which its handler runs
    interaction: Interaction = field(repr=False)  # for `bot.ui`, which delivers the answer

    @property
    def id(self) -> int:
        """Discord's id for it, which is the same if it is delivered twice."""
        return self.interaction.id

    @property
    def posts_language(self) -> Language:
        """The language of a post that it makes."""
        return languages.posts_language(self.interaction)

    @property
    def channel(self) -> int:
        """The channel that it came from."""
        assert self.interaction.channel_id, "only a ping comes from no channel"
        return self.interaction.channel_id

    @property
    def server(self) -> int:
        """The server that it came from. Outside one with the bot, reading this refuses the request."""
        if self.interaction.guild_id is None:
            raise Refusal(tr("That works only in a server that has added Tilewise."))
        if people.is_visiting(self.interaction):
            raise Refusal(
                tr(
                    "That works only in a server that has added Tilewise's bot, and it is missing from this "
                    "one. Someone with **Manage Server** can [add the bot](<{link}>).",
                    link=self.interaction.client.invite_url,
                )
            )
        return self.interaction.guild_id

    @property
    def managed_server(self) -> int:
        """The server that it came from. Unless the player may manage it, reading this refuses the request."""
        self.check_may_manage()
        return self.guild.id  # settings are checked against its channels and roles

    @property
    def may_manage(self) -> bool:
        """Whether the player may manage the server that it came from."""
        return self.permissions.manage_guild or self.permissions.administrator

    @property
    def guild(self) -> discord.Guild:
        """The server with its channels and roles."""
        guild = self.interaction.client.get_guild(self.server)
        if guild is None or guild.unavailable:
            raise Refusal(tr("I'm still connecting to this server. Try again in a moment."))
        return guild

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
        data: Any = self.interaction.data
        fields = (each.get("component", {}) for each in data["components"])
        return next(field["value"] or "" for field in fields if "value" in field)

    @property
    def chosen_member(self) -> Player:
        """The person who was chosen in the list of members that this request comes from."""
        data: Any = self.interaction.data
        [chosen] = data["values"]
        user = data["resolved"]["users"][chosen]
        if user.get("bot"):
            raise Refusal(tr("That is an app. Choose a person."))
        nickname = data["resolved"].get("members", {}).get(chosen, {}).get("nick")
        return Player(int(chosen), nickname or user.get("global_name") or user["username"], self.server)

    @property
    def uploaded(self) -> discord.Attachment | None:
        """The file that was given to the form that this request submits."""
        data: Any = self.interaction.data
        files = data.get("resolved", {}).get("attachments", {}).values()
        return next((discord.Attachment(data=file, state=self.interaction._state) for file in files), None)

    def for_audience(self) -> AbstractContextManager[None]:
        """Speak the language of those who will see the answer: the posts', if it is public.

        Only draw in this block. A refusal is private, so whatever may refuse comes before it.
        """
        return speaking(languages.audience_language(self.interaction))

    def keep_typed(self) -> None:
        """Have the form open with its text again. A handler that raises its refusal needn't ask."""
        self.interaction.extras[REFUSED] = True

    def check_in_server(self) -> None:
        """Refuse the request unless it came from a server that has the bot."""
        _ = self.server

    def check_may_manage(self) -> None:
        """Refuse the request unless the player may manage the server that it came from."""
        self.check_in_server()  # a missing bot is the first thing to say
        # Admins can open a command to anyone in Discord's settings, so the bot checks too.
        if not self.may_manage:
            raise Refusal(tr("That needs the **Manage Server** permission."))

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
