"""Tell an admin how an import is going."""

import logging
from datetime import timedelta

from bot.client import Tilewise
from bot.render.servers import import_text
from bot.rules.servers import Scan
from bot.ui.buttons import Interaction
from bot.ui.replies import DISCORD_FAILURES, send, show
from bot.ui.screen import Screen

_log = logging.getLogger(__name__)
_AN_UPDATE = 500  # messages
_TOKEN_LIFE = timedelta(minutes=14)


class ImportReports:
    """In private while the command's token lasts. After that, or a restart, the last report is posted."""

    def __init__(self, bot: Tilewise) -> None:
        self._bot = bot
        self._shown: dict[int, int] = {}
        self._watching: dict[int, Interaction] = {}

    def watch(self, channel: int, interaction: Interaction) -> None:
        self._watching[channel] = interaction

    async def report(self, scan: Scan) -> None:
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
                await send(self._bot.get_channel(scan.report_to), screen)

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
