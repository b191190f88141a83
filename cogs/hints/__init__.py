"""The solver's commands."""

from bot.client import Tilewise
from cogs.hints.panel import PanelCommands
from cogs.hints.reviews import ReviewCommands
from cogs.hints.studies import StudyCommands


class Hints(PanelCommands, ReviewCommands, StudyCommands):
    pass


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Hints(bot))
