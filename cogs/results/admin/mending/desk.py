"""What the mending screens share: the puzzle that a control is aimed at, and the screen after a mend."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.errors import Refusal
from bot.language import tr, tr_as
from bot.mending.render import mend_text, undo_import_question
from bot.mending.rules import Kind, Mend
from bot.mending.services import Mending
from bot.results.rules.ledger import Key
from bot.servers.rules import Server
from bot.ui.actions import Action
from bot.ui.delivery import text_digest
from bot.ui.request import Request
from bot.ui.screen import DANGER, Button, Screen
from bot.wordle.text import lines


class Aimed(Action):
    """A control that concerns one member's puzzle."""

    player: int
    game: str  # the digest of its slug, since a taught game's slug might not fit the id
    puzzle: int

    @property
    def aim(self) -> tuple[int, str, int]:
        """The fields with which another control is aimed at the same puzzle."""
        return self.player, self.game, self.puzzle

    def key_in(self, server: Server) -> Key:
        """Return the key of the puzzle, or refuse if the server has forgotten its game."""
        for title in (*server.dailies, *server.titles):
            if text_digest(title.slug) == self.game:
                return Key(self.player, title.slug, self.puzzle)
        raise Refusal(tr("This server doesn't track that game."))


def aim_at(key: Key) -> tuple[int, str, int]:
    """Return the fields of a control that is aimed at a member's puzzle."""
    return key.player, text_digest(key.title), key.puzzle


async def name_of(request: Request, mending: Mending, player: int) -> str:
    """Return the name of someone who is in the server or has taken part in it, and refuse anyone else."""
    if name := (await mending.names(request.managed_server)).get(player):
        return name
    with suppress(discord.NotFound):
        return (request.guild.get_member(player) or await request.guild.fetch_member(player)).display_name
    raise Refusal(tr("That person isn't in this server."))


async def names_for(request: Request, mending: Mending) -> Mapping[int, str]:
    """Return the names that the log can use: those of the server's players, and the admin's own."""
    return await mending.names(request.managed_server) | {request.player.id: request.player.name}


class UndoMend(Action, name="mend-undo"):
    """Undoes one line of the log."""

    mend: int
    is_sure: bool = False

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Undo it, and say what no longer holds. Nothing brings an import back, so that is asked first."""
        line = await mending.line(request.managed_server, self.mend)
        if line.kind is Kind.IMPORT and line.can_be_undone and not self.is_sure:
            undo = Button(tr("Undo the import"), UndoMend(self.mend, is_sure=True), DANGER)
            return Screen(undo_import_question(line), [[undo, *_ways_on(line, None)]])
        mend = await mending.undo(request.managed_server, request.player.id, self.mend)
        text = lines(f"### {tr('Undone')}", f"~~{mend_text(mend, await names_for(request, mending))}~~")
        if await mending.is_overlaid(request.managed_server, self.mend):
            text = lines(text, tr("That result was mended again later, and that still holds."))
        return Screen(text, [_ways_on(mend, mend.giver or mend.player)])


class ShowLogLink(Action, name="mend"):
    """Shows a page of the log, under the choice of a member."""

    page: int = 0
    game: str | None = None  # with `puzzle`, what was named before the member
    puzzle: int | None = None


class ShowCardLink(Aimed, name="mend-card"):
    """Shows what the server has for a member's puzzle, with every way to mend it."""


async def mended(request: Request, mending: Mending, mend: Mend) -> Screen:
    """Return the screen that says what a mend changed, and offers to undo it."""
    text = lines(f"### {tr('Mended')}", mend_text(mend, await names_for(request, mending)))
    return Screen(text, [[Button(tr("Undo"), UndoMend(mend.id)), *_ways_on(mend, mend.player)]])


def _ways_on(mend: Mend, player: int | None) -> list[Button]:
    """Return the buttons that follow a mend: back to its card, and to the log."""
    log = Button(tr_as("a list of mends", "Log"), ShowLogLink())
    if player is None or mend.title is None or mend.puzzle is None:
        return [log]
    return [Button(tr("Back"), ShowCardLink(*aim_at(Key(player, mend.title, mend.puzzle)))), log]
