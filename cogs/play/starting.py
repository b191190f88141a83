"""`/play`: start a game of any mode, or return to it."""

from dataclasses import replace

from discord import app_commands

from bot.rules.errors import Refusal
from bot.rules.games import Mode
from bot.store.posts import Posting
from bot.ui.actions import Interaction, Reply
from bot.ui.delivery import digest_of, show
from bot.ui.errors import explain
from bot.ui.links import PlayLink
from bot.ui.options import choices
from bot.ui.parts import Part
from bot.ui.people import check_can_post, player_of
from bot.ui.screen import Prompt
from cogs.play.challenges import SetChallenge
from cogs.play.games import BoardPost, game_screen, played_screen


@app_commands.command(description="Play today's word, or another kind of game")
@app_commands.describe(
    mode="daily (the default), unranked practice, one board together, or a challenge for friends",
    hard="Every guess must use the clues so far",
)
@app_commands.choices(mode=choices(Mode))
async def play(interaction: Interaction, mode: str = "daily", hard: bool | None = None) -> None:
    is_alone = interaction.guild_id is None and not interaction.context.private_channel
    if is_alone and Mode(mode).traits.needs_company:
        await explain(interaction, Refusal(f"A {mode} game needs company. Start it in a server or a group."))
    else:
        await interaction.client.replies.act(interaction, Play(Mode(mode), hard))


class Play(PlayLink):
    @property
    def reply(self) -> Reply:
        if self.mode.traits.has_picked_word:
            return Reply.FORM
        return Reply.PUBLIC if self.mode.traits.is_shared else Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Prompt | None:
        if self.mode.traits.has_picked_word:
            check_can_post(interaction)
            return Prompt("Pick a word for your friends", SetChallenge(bool(self.hard)))
        await self._open(interaction)
        return None

    async def _open(self, interaction: Interaction) -> None:
        games = interaction.client.services.games
        player = player_of(interaction)
        sitting = await games.open(player, self.mode, self.hard, interaction.channel_id)
        too_late = self.hard not in (None, sitting.game.hard)
        note = "-# Hard mode is chosen before the first guess." if too_late else None
        screen = played_screen(interaction, sitting, note)
        message = await show(interaction, screen)
        if self.mode.traits.is_shared and player.server:  # on a visit, only a press can redraw it
            kept = BoardPost(sitting.game.id, message.id)
            posting = Posting(
                kept.name, kept.subject, player.server, interaction.channel_id, game=kept.game_id
            )
            digest = digest_of(game_screen(sitting))  # without the note, which can stay until the next move
            await interaction.client.services.outbox.keep(replace(posting, message=message.id, digest=digest))


PART = Part(commands=[play], actions=[Play])
