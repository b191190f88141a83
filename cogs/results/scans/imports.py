"""Start an import, and tell the admin how it is going."""

import logging
from datetime import timedelta

from bot.client import Tilewise
from bot.render.servers import import_text
from bot.rules.servers import Scan
from bot.ui.actions import Interaction
from bot.ui.delivery import DISCORD_FAILURES, show
from bot.ui.errands import KeptPost
from bot.ui.parts import Part
from bot.ui.screen import Layout, Screen
from cogs.results.scans.scanner import Scanner

_log = logging.getLogger(__name__)

_AN_UPDATE = 500  # messages
_TOKEN_LIFE = timedelta(minutes=14)


class ImportReport(KeptPost, name="import-report"):
    """In private while the command's token lasts. After that, or a restart, it is posted."""

    what = "An import's report"

    channel: int

    async def draw(self, bot: Tilewise) -> Screen | None:
        scan = await bot.services.scans.get(self.channel, is_import=True)
        if scan is None or not scan.done:
            return None
        is_shown = await _show(bot, scan)
        bot.imports_watched.pop(self.channel, None)
        return None if is_shown else Screen(import_text(scan), layout=Layout.PLAIN)


class Imports:
    def __init__(self, bot: Tilewise, scanner: Scanner) -> None:
        self._bot = bot
        self._scanner = scanner
        self._shown: dict[int, int] = {}
        scanner.watchers.append(self._show_progress)
        self.part = Part(errands=[ImportReport], listeners=[self.on_import_asked])

    async def on_import_asked(self, scan: Scan, interaction: Interaction) -> None:
        self._bot.imports_watched[scan.channel] = interaction
        await self._scanner.resume(scan.server)

    async def _show_progress(self, scan: Scan) -> None:
        if not scan.is_import:
            return
        if scan.done:
            self._shown.pop(scan.channel, None)
        elif scan.messages >= self._shown.get(scan.channel, 0) + _AN_UPDATE:
            self._shown[scan.channel] = scan.messages
            await _show(self._bot, scan)


async def _show(bot: Tilewise, scan: Scan) -> bool:
    interaction = bot.imports_watched.get(scan.channel)
    if interaction is None or bot.services.now() - interaction.created_at > _TOKEN_LIFE:
        return False
    try:
        await show(interaction, Screen(import_text(scan)))
    except DISCORD_FAILURES as error:
        _log.warning("An import's progress couldn't be shown: %s", error)
        bot.imports_watched.pop(scan.channel, None)
        return False
    return True
