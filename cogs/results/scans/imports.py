"""Start an import, and tell the admin how it is going."""

import logging
from datetime import timedelta

from bot.client import Tilewise
from bot.render.servers import import_text
from bot.rules.servers import Scan
from bot.ui.actions import Interaction
from bot.ui.delivery import DISCORD_FAILURES, send, show
from bot.ui.parts import Part
from bot.ui.screen import Layout, Screen
from cogs.results.scans.scanner import Scanner

_log = logging.getLogger(__name__)
_AN_UPDATE = 500  # messages
_TOKEN_LIFE = timedelta(minutes=14)


class Imports:
    """In private while the command's token lasts. After that, or a restart, the last report is posted."""

    def __init__(self, bot: Tilewise, scanner: Scanner) -> None:
        self._bot = bot
        self._scanner = scanner
        self._shown: dict[int, int] = {}
        self._watching: dict[int, Interaction] = {}
        scanner.watchers.append(self._report)
        self.part = Part(listeners=[self.on_import_queued])

    async def on_import_queued(self, scan: Scan, interaction: Interaction) -> None:
        self._watching[scan.channel] = interaction
        await self._scanner.resume(scan.server)

    async def _report(self, scan: Scan) -> None:
        if not scan.is_import or (
            not scan.done and scan.messages < self._shown.get(scan.channel, 0) + _AN_UPDATE
        ):
            return
        self._shown[scan.channel] = scan.messages
        screen = Screen(import_text(scan))
        shown = await self._show(scan.channel, screen)
        if scan.done:
            self._watching.pop(scan.channel, None)
            del self._shown[scan.channel]
            if not shown and scan.report_to:
                await send(self._bot.get_channel(scan.report_to), Screen(screen.text, layout=Layout.PLAIN))

    async def _show(self, channel: int, screen: Screen) -> bool:
        interaction = self._watching.get(channel)
        if interaction is None or self._bot.services.now() - interaction.created_at > _TOKEN_LIFE:
            return False
        try:
            await show(interaction, screen)
        except DISCORD_FAILURES as error:
            _log.warning("An import's progress couldn't be shown: %s", error)
            del self._watching[channel]
            return False
        return True
