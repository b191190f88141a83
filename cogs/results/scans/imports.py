"""Start an import, and tell the admin how it is going."""

import logging
from dataclasses import replace
from datetime import timedelta

from bot.admin.render import INTENT_OFF, import_text
from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.intake import errands
from bot.intake.scans.rules import Scan
from bot.intake.scans.services import Scans
from bot.language import tr, translatable
from bot.results.rules.reports import Outcome
from bot.ui.actions import Action, Reply
from bot.ui.delivery import show
from bot.ui.errands import KeptPost
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Host
from bot.ui.in_private import in_private
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Layout, Screen
from cogs.results.scans.channels import readable
from cogs.results.scans.scanner import Scanner
from cogs.results.standings.stories import ShowStory

_log = logging.getLogger(__name__)

_BETWEEN_UPDATES = 500  # messages
_TOKEN_LIFE = timedelta(minutes=14)


class Imports:
    """Starts imports, and shows their progress to the admins who asked."""

    def __init__(self, *, scans: Scans, scanner: Scanner, now: Clock) -> None:
        self._scans = scans
        self._scanner = scanner
        self._now = now
        self._asked: dict[int, Request] = {}  # by channel, the request that began its import
        self._shown: dict[int, int] = {}  # by channel, the count of messages that was last shown
        scanner.watchers.append(self._show_progress)

    async def start(self, request: Request, scan: Scan) -> None:
        """Queue an import, and answer the request with its progress from now on."""
        await self._scans.queue(scan)
        stored = await self._scans.get(scan.channel, is_import=True)
        # Shown before the scan starts, so that it can't overwrite the scan's own report.
        await show(request.interaction, import_screen(stored or scan))
        self._asked[scan.channel] = request
        await self._scanner.resume(scan.server)

    async def show(self, scan: Scan) -> bool:
        """Show an import to the admin who asked for it, and return whether that could still be done."""
        request = self._asked.pop(scan.channel, None) if scan.done else self._asked.get(scan.channel)
        if request is None or self._now() - request.now > _TOKEN_LIFE:
            return False
        try:
            await show(request.interaction, import_screen(scan))
        except DISCORD_FAILURES as error:
            _log.warning("An import's progress couldn't be shown: %s", error)
            self._asked.pop(scan.channel, None)
            return False
        return True

    async def _show_progress(self, scan: Scan) -> None:
        """Update an import's progress on screen, once enough more messages have been read."""
        if not scan.is_import:
            return
        if scan.done:
            self._shown.pop(scan.channel, None)
        elif scan.messages >= self._shown.get(scan.channel, 0) + _BETWEEN_UPDATES:
            self._shown[scan.channel] = scan.messages
            await self.show(scan)


class ImportReport(errands.ImportReport, KeptPost):
    """The report of a finished import: in private while the command's token lasts, and otherwise posted."""

    what = translatable("An import's report")

    async def draw(self, *, scans: Scans, imports: Imports) -> Screen | None:
        """Return the report to post, unless the admin could be shown it in private."""
        scan = await scans.get(self.channel, is_import=True)
        if scan is None or not scan.done or await imports.show(scan):
            return None
        return replace(import_screen(scan), layout=Layout.PLAIN)


def import_screen(scan: Scan) -> Screen:
    """Show an import's progress, and offer the server's story once it has ended with results."""
    has_found = scan.outcomes[Outcome.RECORDED] or scan.outcomes[Outcome.KNOWN]
    offer = [Button(tr("See our story"), in_private(ShowStory()), PRIMARY)] if scan.done and has_found else []
    return Screen(import_text(scan), [offer])


class StartImport(Action, name="import"):
    """Imports the past results of a channel and its threads."""

    reply = Reply.PRIVATE

    channel: int

    async def run(self, request: Request, *, imports: Imports, host: Host) -> None:
        """Start the import, unless the bot can't read the channel."""
        server = request.managed_server
        if not host.intents.message_content:
            raise Refusal(tr(INTENT_OFF))
        source = await readable(request.guild, self.channel)
        await imports.start(request, Scan(server, source.id, is_import=True, report_to=request.channel))


PART = Part(actions=[StartImport], errands=[ImportReport])
