"""Pasted results, typed feedback and records."""

from bot.client import Tilewise
from cogs.results.reading import Reader
from cogs.results.records import RecordCommands


class Results(Reader, RecordCommands):
    pass


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Results(bot))
