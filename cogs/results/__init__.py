"""Pasted results, typed feedback, records and server set-up."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.results import help
from cogs.results.admin import settings, titles
from cogs.results.admin.presence import Presence
from cogs.results.pastes import submit
from cogs.results.pastes.listening import Reader
from cogs.results.pastes.reactions import Reactions
from cogs.results.personal import me
from cogs.results.personal.reminders import ReminderSender
from cogs.results.scans.catch_up import CatchUp
from cogs.results.scans.imports import Imports
from cogs.results.scans.scanner import Scanner
from cogs.results.standings import comparisons, records, tables, today
from cogs.results.standings.recaps import RecapPoster


class ResultsCog(Cog, name="Results"):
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
            RecapPoster(bot, catch_up).part,
            ReminderSender(bot, catch_up).part,
            comparisons.PART,
            submit.PART,
            records.PART,
            tables.PART,
            settings.PART,
            titles.PART,
            today.PART,
            me.PART,
            help.PART,
        ]
        super().__init__(bot, parts)


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(ResultsCog(bot))
