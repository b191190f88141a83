"""Start an import, and tell the admin how it is going."""

import logging
from dataclasses import replace
from datetime import timedelta

from bot.admin.render import INTENT_OFF, import_text
from bot.client import Tilewise
from bot.errors import Refusal
from bot.results.rules.reports import Outcome
from bot.servers.rules import Scan
from bot.ui.actions import Action, Reply
from bot.ui.delivery import DISCORD_FAILURES, show
from bot.ui.errands import KeptPost
from bot.ui.in_private import in_private
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Layout, Screen
from cogs.results.scans.channels import readable
from cogs.results.scans.scanner import Scanner
from cogs.results.standings.stories import ShowStory

_log = logging.getLogger(__name__)

_AN_UPDATE = 500  # messages
_TOKEN_LIFE = timedelta(minutes=14)


class ImportReport(KeptPost, name="import-report"):
    """In private while the command's token lasts. After that, or a restart, it is posted."""

    what = "An import's report"

    channel: int

    async def draw(self, *, bot: Tilewise) -> Screen | None:
        scan = await bot.services.scans.get(self.channel, is_import=True)
        if scan is None or not scan.done:
            return None
        is_shown = await _show(bot, scan)
        bot.imports_watched.pop(self.channel, None)
        return None if is_shown else replace(import_screen(scan), layout=Layout.PLAIN)


class Imports:
    def __init__(self, bot: Tilewise, scanner: Scanner) -> None:
        self._bot = bot
        self._scanner = scanner
        self._shown: dict[int, int] = {}
        scanner.watchers.append(self._show_progress)
        self.part = Part(actions=[StartImport], errands=[ImportReport], listeners=[self.on_import_asked])

    async def on_import_asked(self, scan: Scan, request: Request) -> None:
        self._bot.imports_watched[scan.channel] = request
        await self._scanner.resume(scan.server)

    async def _show_progress(self, scan: Scan) -> None:
        if not scan.is_import:
            return
        if scan.done:
            self._shown.pop(scan.channel, None)
        elif scan.messages >= self._shown.get(scan.channel, 0) + _AN_UPDATE:
            self._shown[scan.channel] = scan.messages
            await _show(self._bot, scan)


def import_screen(scan: Scan) -> Screen:
    """One that has found results ends with an offer to tell of them."""
    has_found = scan.outcomes[Outcome.RECORDED] or scan.outcomes[Outcome.KNOWN]
    offer = [Button("See our story", in_private(ShowStory()), PRIMARY)] if scan.done and has_found else []
    return Screen(import_text(scan), [offer])


class StartImport(Action, name="import"):
    reply = Reply.PRIVATE

    channel: int

    async def run(self, request: Request) -> None:
        await start_import(request, self.channel)


async def start_import(request: Request, channel: int) -> None:
    server = request.managed_server
    scans = request.services.scans
    if not request.interaction.client.intents.message_content:
        raise Refusal(INTENT_OFF)
    source = await readable(request.guild, channel)
    scan = Scan(server, source.id, is_import=True, report_to=request.channel)
    await scans.queue(scan)
    # Shown here, before the scan starts, so that it can't overwrite the scan's own report.
    await show(request.interaction, import_screen(await scans.get(source.id, True) or scan))
    request.interaction.client.dispatch("import_asked", scan, request)


async def _show(bot: Tilewise, scan: Scan) -> bool:
    request = bot.imports_watched.get(scan.channel)
    if request is None or bot.services.now() - request.interaction.created_at > _TOKEN_LIFE:
        return False
    try:
        await show(request.interaction, import_screen(scan))
    except DISCORD_FAILURES as error:
        _log.warning("An import's progress couldn't be shown: %s", error)
        bot.imports_watched.pop(scan.channel, None)
        return False
    return True
