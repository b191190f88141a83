"""The other moves on a game's board: show it, give up, share it, and take it to a DM."""

import discord

from bot.errors import Refusal
from bot.play.render.games import give_up_question, share_text
from bot.play.rules.games import Mode
from bot.ui.actions import Action, Reply
from bot.ui.delivery import post, send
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

    async def run(self, request: Request) -> Screen:
        view = await request.services.games.show(request.player, self.game_id)
        return played_screen(request, view)


class SetGameHard(SetGameHardLink):
    async def run(self, request: Request) -> Screen:
        games = request.services.games
        return played_screen(request, await games.set_hard(request.player, self.game_id, self.hard))


class AskGiveUp(AskGiveUpLink):
    @property
    def reply(self) -> Reply:
        return Reply.IN_PLACE if self.in_place else Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        games = request.services.games
        player = request.player
        view = await games.look(player, self.game_id)
        if not view.is_open:
            return played_screen(request, view)
        await games.check_may_give_up(player, self.game_id)
        back = ShowGameLink(self.game_id, in_place=True) if self.in_place else CancelLink()
        row = [Button("Give up", GiveUp(self.game_id), DANGER), Button("Keep playing", back)]
        return Screen(give_up_question(view.game), [row])


class GiveUp(Action, name="give-up"):
    game_id: int

    async def run(self, request: Request) -> Screen | None:
        games = request.services.games
        return after_move(request, await games.give_up(request.player, self.game_id))


class ShareBoard(ShareBoardLink):
    reply = Reply.POST

    async def run(self, request: Request) -> None:
        games = request.services.games
        player = request.player
        view = await games.look(player, self.game_id)
        if await games.posted_in(self.game_id) == request.channel:
            raise Refusal("That is already posted.")
        if view.game.puzzle is None:
            invitation = Button("Play one", PlayLink.of(Mode.PRACTICE, view.game.variant))
        else:
            invitation = Button("Play today's", PlayLink.of(Mode.DAILY, view.game.variant))
        text = share_text(view.game, player.name, view.palette)
        await post(request.interaction, Screen(text, [[invitation]], layout=Layout.PLAIN))
        await games.note_posted(self.game_id, request.channel)


class MoveToDm(MoveToDmLink):
    async def run(self, request: Request) -> Screen:
        bot = request.interaction.client
        player = request.player
        view = await bot.services.games.show(player, self.game_id)
        try:
            # `create_dm` sends the id as a number, where Discord's description asks for a string.
            opened = await bot.http.start_private_message(str(player.id))
            channel = bot.get_partial_messageable(int(opened["id"]))
            message = await send(channel, game_screen(view, in_dm=True))
        except discord.Forbidden:
            return played_screen(
                request, view, "❓ I can't DM you. Allow DMs from this server, or play here."
            )
        await bot.services.typed.note_last_in_dm(player.id, self.game_id)
        link = f"https://discord.com/channels/@me/{channel.id}/{message.id}"
        back = Button("Play here instead", ShowGameLink(self.game_id, in_place=True))
        return Screen(f"Your board is [in our DM](<{link}>). Type your guesses under it.", [[back]])


PART = Part(actions=[ShowGame, SetGameHard, AskGiveUp, GiveUp, ShareBoard, MoveToDm])
