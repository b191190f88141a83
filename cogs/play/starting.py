"""`/play`: start a game of any mode, or return to it."""

from dataclasses import replace

from discord import app_commands

from bot.rules.errors import Refusal
from bot.rules.games import Mode
from bot.store.posts import Posting
from bot.ui.actions import Interaction, Reply
from bot.ui.delivery import digest_of, is_in_dm, show
from bot.ui.errors import explain
from bot.ui.links import PlayLink
from bot.ui.options import choices
from bot.ui.parts import Part
from bot.ui.people import channel_of, check_can_post, player_of, server_of
from bot.ui.screen import Prompt, Screen
from cogs.play.challenges import SetChallenge
from cogs.play.races import RacePost, race_screen
from cogs.play.screens import game_screen, played_screen
from cogs.play.together import BoardPost


@app_commands.command(description="Play today's word, or another kind of game")
@app_commands.describe(
    mode="daily (the default), practice, one board together, a challenge for friends, or a race",
    hard="Every guess must use the clues so far",
    minutes="For each word of a race; 5 by default",
)
@app_commands.choices(mode=choices(Mode))
async def play(
    interaction: Interaction,
    mode: str = "daily",
    hard: bool | None = None,
    minutes: app_commands.Range[int, 1, 30] | None = None,
) -> None:
    traits = Mode(mode).traits
    if minutes and not traits.has_rounds:
        await explain(interaction, Refusal("Only a race has `minutes`. Choose `mode: race` too."))
    elif is_in_dm(interaction) and traits.needs_company:
        where = "a server" if traits.has_rounds else "a server or a group"
        await explain(interaction, Refusal(f"That mode needs company. Start it in {where}."))
    else:
        await interaction.client.replies.act(interaction, Play(Mode(mode), hard, minutes))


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
        match self.mode:
            case Mode.DAILY | Mode.PRACTICE | Mode.TOGETHER:
                await self._open(interaction)
            case Mode.RACE:
                await self._open_race(interaction)
            case Mode.CHALLENGE:
                check_can_post(interaction)
                return Prompt("Pick a word for your friends", SetChallenge(bool(self.hard)))
        return None

    async def _open(self, interaction: Interaction) -> None:
        player = player_of(interaction)
        sitting = await interaction.client.services.games.open(
            player, self.mode, self.hard, interaction.channel_id
        )
        too_late = self.hard not in (None, sitting.game.hard)
        note = "-# Hard mode is chosen before the first guess." if too_late else None
        message = await show(interaction, played_screen(interaction, sitting, note))
        if sitting.board and player.server:  # on a visit, only a press can redraw it
            kept = BoardPost(sitting.game.id)
            posting = Posting(
                kept.name, kept.subject, player.server, interaction.channel_id, game=kept.game_id
            )
            # Its digest is without the note, which can stay until the next move.
            await _keep(interaction, posting, message.id, game_screen(sitting))

    async def _open_race(self, interaction: Interaction) -> None:
        races = interaction.client.services.races
        server = server_of(interaction)
        channel = channel_of(interaction)
        kept = RacePost(await races.open(player_of(interaction), channel, self.minutes, self.hard))
        screen = race_screen(await races.view(kept.race_id))
        message = await show(interaction, screen)
        await _keep(
            interaction,
            Posting(kept.name, kept.subject, server, channel, race=kept.race_id),
            message.id,
            screen,
        )


async def _keep(interaction: Interaction, posting: Posting, message: int, screen: Screen) -> None:
    await interaction.client.services.outbox.keep(replace(posting, message=message, digest=digest_of(screen)))


PART = Part(commands=[play], actions=[Play])
