"""Pasted results, typed feedback, records and server set-up."""

from bot.client import Tilewise
from bot.recaps.services import Recaps
from bot.ui.parts import Cog
from cogs.results import help
from cogs.results.admin import panel, settings, teaching, titles
from cogs.results.admin.importing import preview
from cogs.results.admin.importing.drafts import ImportDrafts
from cogs.results.admin.mending import card, imported_names, names
from cogs.results.admin.mending import command as mend
from cogs.results.admin.presence import Presence
from cogs.results.cups import setting_up, showing
from cogs.results.help import Greeter
from cogs.results.pastes import reactions, reasons, submit, which_puzzle
from cogs.results.pastes.app_posts import AppReader
from cogs.results.pastes.listening import DmAnswerer, Listener
from cogs.results.pastes.reactions import FailureReaction
from cogs.results.pastes.reading import ReadingTools
from cogs.results.pastes.submit import Recorder
from cogs.results.personal import bringing, claims, me
from cogs.results.personal.reminders import ReminderClock
from cogs.results.scans import imports
from cogs.results.scans.catch_up import CatchUp
from cogs.results.scans.imports import Imports
from cogs.results.scans.scanner import Scanner
from cogs.results.standings import comparisons, records, roles, stories, tables, today
from cogs.results.standings.recaps import RecapClock

# Each is built from the bot's services and from those before it.
_HELPERS = (
    AppReader,
    ReadingTools,
    FailureReaction,
    Scanner,
    CatchUp,
    Imports,
    ImportDrafts,
    Greeter,
    DmAnswerer,
    Recorder,
)


class ResultsCog(Cog, name="Results"):
    """The cog of results, their tables and a server's settings."""

    def __init__(self, bot: Tilewise) -> None:
        dependencies = bot.dependencies
        for kind in _HELPERS:
            dependencies.add(dependencies.bind(kind)())
        self.scanner = dependencies.get(Scanner)
        catch_up = dependencies.get(CatchUp)
        parts = [
            self.scanner.part,
            catch_up.part,
            imports.PART,
            reactions.PART,
            reasons.PART,
            dependencies.bind(roles.part)(),
            dependencies.bind(Listener)().part,
            dependencies.bind(Presence)().part,
            RecapClock(bot.dependencies.get(Recaps), catch_up).part,
            dependencies.bind(ReminderClock)().part,
            comparisons.PART,
            submit.PART,
            which_puzzle.PART,
            records.PART,
            tables.PART,
            stories.PART,
            showing.PART,
            setting_up.PART,
            settings.PART,
            panel.PART,
            mend.PART,
            card.PART,
            names.PART,
            imported_names.PART,
            preview.PART,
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
    """Add the cog to the bot."""
    await bot.add_cog(ResultsCog(bot))
