"""The other moves on a game's board: show it, give up, share it, and take it to a DM."""

import discord

from bot.errors import Refusal
from bot.play.render.games import give_up_question, share_text
from bot.play.rules.games import Mode, check_may_give_up
from bot.play.services.games import Games
from bot.play.services.typed_guesses import TypedGuesses
from bot.ui.actions import Action, Reply
from bot.ui.delivery import post, send
from bot.ui.host import Host
from bot.ui.links import CancelLink, PlayLink, ShowGameLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, Button, Layout, Screen
from cogs.play.guesses import after_move
from cogs.play.screens import (
    AskGiveUpLink,
    MoveToDmLink,
    SetGameHardLink,
    ShareBoardLink,
    game_screen,
    played_screen,
)


class ShowGame(ShowGameLink):
    @property
    def reply(self) -> Reply:
        return Reply.IN_PLACE if self.in_place else Reply.PRIVATE

    async def run(self, request: Request, *, games: Games) -> Screen:
        view = await games.show(request.player, self.game_id)
        return played_screen(request, games, view)


class SetGameHard(SetGameHardLink):
    async def run(self, request: Request, *, games: Games) -> Screen:
        return played_screen(request, games, await games.set_hard(request.player, self.game_id, self.hard))


class AskGiveUp(AskGiveUpLink):
    @property
    def reply(self) -> Reply:
        return Reply.IN_PLACE if self.in_place else Reply.PRIVATE

    async def run(self, request: Request, *, games: Games) -> Screen:
        player = request.player
        view = await games.look(player, self.game_id)
        if not view.is_open:
            return played_screen(request, games, view)
        check_may_give_up(player, view.guessers)
        back = ShowGameLink(self.game_id, in_place=True) if self.in_place else CancelLink()
        row = [Button("Give up", GiveUp(self.game_id), DANGER), Button("Keep playing", back)]
        return Screen(give_up_question(view.game), [row])


class GiveUp(Action, name="give-up"):
    game_id: int

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        return after_move(request, games, await games.give_up(request.player, self.game_id))


class ShareBoard(ShareBoardLink):
    reply = Reply.POST

    async def run(self, request: Request, *, games: Games) -> None:
        player = request.player
        view = await games.look(player, self.game_id)
        if view.game.posted_in == request.channel:
            raise Refusal("That is already posted.")
        if view.game.puzzle is None:
            invitation = Button("Play one", PlayLink.of(Mode.PRACTICE, view.game.variant))
        else:
            invitation = Button("Play today's", PlayLink.of(Mode.DAILY, view.game.variant))
        text = share_text(view.game, player.name, view.palette)
        await post(request.interaction, Screen(text, [[invitation]], layout=Layout.PLAIN))
        await games.note_posted(self.game_id, request.channel)


class MoveToDm(MoveToDmLink):
    async def run(self, request: Request, *, games: Games, host: Host, typed: TypedGuesses) -> Screen:
        player = request.player
        view = await games.show(player, self.game_id)
        try:
            # `create_dm` sends the id as a number, where Discord's description asks for a string.
            opened = await host.http.start_private_message(str(player.id))
            channel = host.get_partial_messageable(int(opened["id"]))
            message = await send(channel, game_screen(view, in_dm=True))
        except discord.Forbidden:
            return played_screen(
                request, games, view, "❓ I can't DM you. Allow DMs from this server, or play here."
            )
        await typed.note_last_in_dm(player.id, self.game_id)
        link = f"https://discord.com/channels/@me/{channel.id}/{message.id}"
        back = Button("Play here instead", ShowGameLink(self.game_id, in_place=True))
        return Screen(f"Your board is [in our DM](<{link}>). Type your guesses under it.", [[back]])


PART = Part(actions=[ShowGame, SetGameHard, AskGiveUp, GiveUp, ShareBoard, MoveToDm])
