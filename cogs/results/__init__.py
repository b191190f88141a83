"""Pasted results, typed feedback, records and server set-up."""

from bot.client import Tilewise
from bot.ui.parts import Cog
from cogs.results import help
from cogs.results.admin import panel, settings, teaching, titles
from cogs.results.admin.presence import Presence
from cogs.results.pastes import reactions, submit
from cogs.results.pastes.listening import Reader
from cogs.results.personal import bringing, claims, me
from cogs.results.personal.reminders import ReminderClock
from cogs.results.scans.catch_up import CatchUp
from cogs.results.scans.imports import Imports
from cogs.results.scans.scanner import Scanner
from cogs.results.standings import comparisons, records, roles, stories, tables, today
from cogs.results.standings.recaps import RecapClock


class ResultsCog(Cog, name="Results"):
    def __init__(self, bot: Tilewise) -> None:
        self.scanner = Scanner(bot)
        catch_up = CatchUp(bot, self.scanner)
        parts = [
            self.scanner.part,
            catch_up.part,
            Imports(bot, self.scanner).part,
            reactions.PART,
            roles.PART,
            Reader(bot, catch_up).part,
            Presence(bot).part,
            RecapClock(bot, catch_up).part,
            ReminderClock(bot, catch_up).part,
            comparisons.PART,
            submit.PART,
            records.PART,
            tables.PART,
            stories.PART,
            settings.PART,
            panel.PART,
            teaching.PART,
            titles.PART,
            today.PART,
            me.PART,
            claims.PART,
            bringing.PART,
            help.PART,
        ]
        super().__init__(bot, parts)


async def setup(bot: Tilewise) -> None:
    await bot.add_cog(ResultsCog(bot))
