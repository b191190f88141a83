"""The solver's commands."""

from bot.client import Tilewise
from cogs.hints.panel import PanelCommands


class Hints(PanelCommands):
    pass


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Hints(bot))
