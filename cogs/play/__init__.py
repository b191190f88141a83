"""Hosted games."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.play import challenges, games, starting


class PlayCog(Cog, name="Play"):
    def __init__(self, bot: Tilewise) -> None:
        super().__init__(bot, [starting.PART, games.PART, challenges.PART])


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(PlayCog(bot))
