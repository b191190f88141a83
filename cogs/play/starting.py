"""`/play`: start a game of any mode, or return to it."""

from functools import partial

from discord import app_commands

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.outbox.services import Outbox
from bot.play.races.rules import RaceSettings
from bot.play.render.games import word_label
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import MODE_NAMES, NO_HARD_MODE, Game, Mode
from bot.play.services.games import Games
from bot.ui.actions import Reply
from bot.ui.delivery import show
from bot.ui.errors import explain
from bot.ui.handlers import direct
from bot.ui.links import PlayLink
from bot.ui.options import BOARDS_CHOICES, VARIANT_CHOICES
from bot.ui.parts import Part
from bot.ui.replies import Replies
from bot.ui.request import Request
from bot.ui.screen import Prompt
from cogs.play.challenges import SetChallenge
from cogs.play.games import game_screen, played_screen
from cogs.play.posts import check_can_update, send_and_keep
from cogs.play.races import OpenRace
from cogs.play.together import BoardPost
from solver import WordSet

_MODE_CHOICES = [app_commands.Choice(name=MODE_NAMES[mode], value=mode.value) for mode in Mode]


@app_commands.command(description=translatable("Play today's word, or another kind of game"))
@app_commands.describe(
    mode=translatable(
        "daily (the default), practice, one board together, a challenge for friends, or a race"
    ),
    hard=translatable("Every guess must use the clues so far"),
    minutes=translatable("For each word of a race; 5 by default, and more on several boards"),
    variant=translatable("Another language or length; with no mode, a practice game"),
    boards=translatable("How many words to find at once; with no mode, a practice game"),
)
@app_commands.choices(mode=_MODE_CHOICES, variant=VARIANT_CHOICES)
@app_commands.choices(boards=BOARDS_CHOICES)
@direct
async def play(
    request: Request,
    mode: str | None = None,
    hard: bool | None = None,
    minutes: app_commands.Range[int, 1, 30] | None = None,
    variant: str | None = None,
    boards: int | None = None,
    *,
    replies: Replies,
) -> None:
    """Start a game of any mode, or say which options don't go together."""
    usual = Mode.PRACTICE if variant or boards else Mode.DAILY
    asked = Play(Mode(mode or usual), hard, words=WordSet(variant) if variant else None, boards=boards)
    if objection := _objection(asked, minutes, request.is_in_dm):
        await explain(request.interaction, Refusal(objection))
    elif asked.mode is Mode.RACE:
        await replies.act(request.interaction, OpenRace(RaceSettings(minutes, hard, asked.wanted)))
    else:
        await replies.act(request.interaction, asked)


def _objection(asked: PlayLink, minutes: int | None, in_dm: bool) -> str | None:
    """Say why these options of `/play` don't go together, or return None if they do."""
    traits = asked.mode.traits
    has_several_boards = asked.boards not in (None, 1)
    if minutes and not traits.has_rounds:
        return tr("Only a race has `minutes`. Choose a race as the `mode` too.")
    if has_several_boards and traits.has_one_board:
        fact = tr("A daily has one board.") if asked.mode is Mode.DAILY else tr("A challenge has one board.")
        return f"{fact} {tr('`boards` is for practice, together games and races.')}"
    if has_several_boards and asked.hard:
        return tr(NO_HARD_MODE)
    if in_dm and traits.needs_company:
        if traits.has_rounds:
            return tr("That mode needs company. Start it in a server.")
        return tr("That mode needs company. Start it in a server or a group.")
    return None


class Play(PlayLink):
    """A button that starts a game of some mode, or returns to it."""

    @property
    def reply(self) -> Reply:
        """In private for a game alone, in public for one in company, and by form for a challenge."""
        match self.mode:
            case Mode.DAILY | Mode.PRACTICE:
                return Reply.PRIVATE
            case Mode.TOGETHER | Mode.RACE:
                return Reply.PUBLIC
            case Mode.CHALLENGE:
                return Reply.FORM

    async def run(self, request: Request, *, games: Games, outbox: Outbox) -> Prompt | None:
        """Open the game, or ask for a challenge's word."""
        if self.mode.traits.needs_company:
            check_can_update(request)
        match self.mode:
            case Mode.DAILY | Mode.PRACTICE | Mode.TOGETHER:
                await self._open(request, games, outbox)
            case Mode.RACE:
                await request.run(OpenRace(RaceSettings(hard=self.hard, wanted=self.wanted)))
            case Mode.CHALLENGE:
                request.check_can_post()
                words = self.words or await games.language(request.player)
                challenge = SetChallenge(bool(self.hard), words)
                return Prompt(tr("Pick a word for your friends"), challenge, label=word_label(words))
        return None

    @property
    def wanted(self) -> Wanted:
        """The word set and the number of boards that were asked for, if they were."""
        return Wanted(self.words, self.boards)

    def _too_late(self, game: Game) -> str | None:
        """Say what was asked for and can no longer change, if anything."""
        if self.wanted.over(game.variant) != game.variant:
            return "-# " + tr(
                "This channel's board is under way. Finish it or give it up to play another variant."
            )
        if self.hard not in (None, game.hard):
            return f"-# {tr('Hard mode is chosen before the first guess.')}"
        return None

    async def _open(self, request: Request, games: Games, outbox: Outbox) -> None:
        """Start or resume the game and show it, keeping a shared board as a post."""
        player = request.player
        view = await games.open(player, self.mode, self.hard, request.channel, self.wanted)
        with request.for_audience():
            note = self._too_late(view.game)
            kept = game_screen(view)  # without the note, which can stay until the next move
        send = partial(show, request.interaction, played_screen(request, games, view, note))
        if view.shared and player.server:  # on a visit, only a press can redraw it
            await send_and_keep(request, outbox, BoardPost(view.game.id), kept, send)
        else:
            await send()


PART = Part(commands=[play], actions=[Play])
