"""`/play`: start a game of any mode, or return to it."""

from functools import partial

from discord import app_commands

from bot.errors import Refusal
from bot.play.render.games import word_label
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import NO_HARD_MODE, Game, Mode
from bot.ui.actions import Interaction, Reply
from bot.ui.delivery import is_in_dm, show
from bot.ui.errors import explain
from bot.ui.links import PlayLink
from bot.ui.options import BOARDS_CHOICES, VARIANT_CHOICES, choices
from bot.ui.parts import Part
from bot.ui.people import channel_of, check_can_post, player_of, server_of
from bot.ui.screen import Prompt
from cogs.play.challenges import SetChallenge
from cogs.play.posts import check_can_update, send_and_keep
from cogs.play.races import RacePost, race_screen
from cogs.play.screens import game_screen, played_screen
from cogs.play.together import BoardPost
from solver import WordSet


@app_commands.command(description="Play today's word, or another kind of game")
@app_commands.describe(
    mode="daily (the default), practice, one board together, a challenge for friends, or a race",
    hard="Every guess must use the clues so far",
    minutes="For each word of a race; 5 by default, and more on several boards",
    variant="Another language or length; with no mode, a practice game",
    boards="How many words to find at once; with no mode, a practice game",
)
@app_commands.choices(mode=choices(Mode), variant=VARIANT_CHOICES)
@app_commands.choices(boards=BOARDS_CHOICES)
async def play(
    interaction: Interaction,
    mode: str | None = None,
    hard: bool | None = None,
    minutes: app_commands.Range[int, 1, 30] | None = None,
    variant: str | None = None,
    boards: int | None = None,
) -> None:
    usual = Mode.PRACTICE if variant or boards else Mode.DAILY
    asked = Play(Mode(mode or usual), hard, minutes, WordSet(variant) if variant else None, boards)
    if objection := _objection(asked, is_in_dm(interaction)):
        await explain(interaction, Refusal(objection))
    else:
        await interaction.client.replies.act(interaction, asked)


def _objection(asked: PlayLink, in_dm: bool) -> str | None:
    traits = asked.mode.traits
    has_several_boards = asked.boards not in (None, 1)
    if asked.minutes and not traits.has_rounds:
        return "Only a race has `minutes`. Choose `mode: race` too."
    if has_several_boards and traits.has_one_board:
        return f"A {asked.mode} has one board. `boards` is for practice, together games and races."
    if has_several_boards and asked.hard:
        return NO_HARD_MODE
    if in_dm and traits.needs_company:
        where = "a server" if traits.has_rounds else "a server or a group"
        return f"That mode needs company. Start it in {where}."
    return None


class Play(PlayLink):
    @property
    def reply(self) -> Reply:
        match self.mode:
            case Mode.DAILY | Mode.PRACTICE:
                return Reply.PRIVATE
            case Mode.TOGETHER | Mode.RACE:
                return Reply.PUBLIC
            case Mode.CHALLENGE:
                return Reply.FORM

    async def run(self, interaction: Interaction) -> Prompt | None:
        if self.mode.traits.needs_company:
            check_can_update(interaction)
        match self.mode:
            case Mode.DAILY | Mode.PRACTICE | Mode.TOGETHER:
                await self._open(interaction)
            case Mode.RACE:
                await self._open_race(interaction)
            case Mode.CHALLENGE:
                check_can_post(interaction)
                words = self.words or await interaction.client.services.games.language(player_of(interaction))
                challenge = SetChallenge(bool(self.hard), words)
                return Prompt("Pick a word for your friends", challenge, label=word_label(words))
        return None

    @property
    def _wanted(self) -> Wanted:
        return Wanted(self.words, self.boards)

    def _too_late(self, game: Game) -> str | None:
        """What was asked for, and can no longer change."""
        if self._wanted.over(game.variant) != game.variant:
            return "-# This channel's board is under way. Finish it or give it up to play another variant."
        if self.hard not in (None, game.hard):
            return "-# Hard mode is chosen before the first guess."
        return None

    async def _open(self, interaction: Interaction) -> None:
        player = player_of(interaction)
        sitting = await interaction.client.services.games.open(
            player, self.mode, self.hard, interaction.channel_id, self._wanted
        )
        note = self._too_late(sitting.game)
        send = partial(show, interaction, played_screen(interaction, sitting, note))
        if sitting.board and player.server:  # on a visit, only a press can redraw it
            # What is kept is without the note, which can stay until the next move.
            await send_and_keep(interaction, BoardPost(sitting.game.id), game_screen(sitting), send)
        else:
            await send()

    async def _open_race(self, interaction: Interaction) -> None:
        races = interaction.client.services.races
        server_of(interaction)  # which refuses a place that lacks the bot
        channel = channel_of(interaction)
        race_id = await races.open(player_of(interaction), channel, self.minutes, self.hard, self._wanted)
        screen = race_screen(await races.view(race_id))
        await send_and_keep(interaction, RacePost(race_id), screen, partial(show, interaction, screen))


PART = Part(commands=[play], actions=[Play])
