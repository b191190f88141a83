"""Hosted games."""

from bot.client import Tilewise
from cogs.play.games import GameCommands


class Play(GameCommands):
    pass


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Play(bot))
