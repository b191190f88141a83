"""Pasted results, typed feedback, records and server set-up."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.results import admin, comparisons, help, me, records, submit, tables, titles, today
from cogs.results.catch_up import CatchUp
from cogs.results.imports import Imports
from cogs.results.marks import Reactions
from cogs.results.presence import Presence
from cogs.results.reading import Reader
from cogs.results.recaps import Recaps
from cogs.results.reminders import Reminders
from cogs.results.scanner import Scanner


class Results(Cog):
    def __init__(self, bot: Tilewise) -> None:
        marks = Reactions(bot)
        self.scanner = Scanner(bot, marks)
        catch_up = CatchUp(bot, self.scanner)
        parts = [
            self.scanner.part,
            catch_up.part,
            Imports(bot, self.scanner).part,
            marks.part,
            Reader(bot, catch_up, marks).part,
            Presence(bot).part,
            Recaps(bot, catch_up).part,
            Reminders(bot, catch_up).part,
            comparisons.PART,
            submit.PART,
            records.PART,
            tables.PART,
            admin.PART,
            titles.PART,
            today.PART,
            me.PART,
            help.PART,
        ]
        super().__init__(bot, parts)


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(Results(bot))
