"""Pasted results, typed feedback, records and server set-up."""

from bot.client import Tilewise
from cogs.results.admin import SetupCommands
from cogs.results.me import MeCommands
from cogs.results.reading import Reader
from cogs.results.records import RecordCommands
from cogs.results.tables import TableCommands


class Results(Reader, RecordCommands, TableCommands, SetupCommands, MeCommands):
    pass


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Results(bot))
