"""Set a challenge, accept one, and keep its post up to date."""

from bot.client import Tilewise
from bot.rules.errors import Refusal
from bot.services.games import Sitting
from bot.services.locks import Locks
from bot.ui.buttons import Action, Interaction, typed_word
from bot.ui.cog import Cog, player_of
from bot.ui.replies import in_place, post, private, redraw, show
from bot.ui.router import handles
from bot.ui.screen import Screen
from cogs.play.screens import board_screen, challenge_screen


class ChallengeCommands(Cog):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(bot)
        self._posts = Locks()  # so that an older score list can't overwrite a newer one

    @handles(Action.CHALLENGE)
    @private
    async def _challenge(self, interaction: Interaction, hard: bool) -> None:
        """The word comes by form, since others can read the options of a command that posts."""
        scores = await self.services.challenges.create(
            player_of(interaction), typed_word(interaction), hard, interaction.id
        )
        await show(
            interaction, Screen(f"Your word is **{scores.challenge.answer.upper()}**. Only you can see it.")
        )
        await post(interaction, challenge_screen(scores))

    @handles(Action.ACCEPT)
    @private
    async def _accept(self, interaction: Interaction, challenge_id: int) -> Screen:
        player, where = player_of(interaction), place_of(interaction)
        game_id = await self.services.challenges.accept(player, challenge_id, where)
        return board_screen(await self.services.games.show(player, game_id))

    @handles(Action.SCORES)
    @in_place
    async def _refresh(self, interaction: Interaction, challenge_id: int) -> Screen:
        """Where the bot isn't a member, only a press on the post lets it edit the post."""
        if (scores := await self.services.challenges.scoreboard(challenge_id)) is None:
            raise Refusal("That challenge no longer exists.")
        return challenge_screen(scores)

    async def update_post(self, sitting: Sitting) -> None:
        if sitting.game.over and (challenge_id := sitting.game.challenge):
            async with self._posts[challenge_id]:
                scores = await self.services.challenges.scoreboard(challenge_id)
                if scores and scores.challenge.post:
                    await redraw(self.bot, *scores.challenge.post, challenge_screen(scores))


def place_of(interaction: Interaction) -> tuple[int, int]:
    """The channel and message whose button was pressed."""
    return interaction.channel_id or 0, interaction.message.id if interaction.message else 0
