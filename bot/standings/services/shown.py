"""Keep the sums of tables on screen, so that pages don't shift under their reader."""

import time
from collections.abc import Hashable, Set
from math import inf

from cachetools import TTLCache

from bot.database.changes import Change
from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged
from bot.results.rules.ranking import Entry
from bot.servers.changes import ServerChanged

_MOST_ENTRIES = 50_000
_SECONDS = 300


class ShownSums:
    """The sums of the tables lately shown. A correction outdates them, and a new result doesn't.

    A commit only notes whom it changed, so its cost doesn't grow with the tables that are kept.
    """

    def __init__(self) -> None:
        self._commits = 0
        self._sums = TTLCache[Hashable, tuple[int, list[Entry]], float](
            _MOST_ENTRIES, _SECONDS, time.monotonic, lambda kept: min(len(kept[1]) + 1, _MOST_ENTRIES)
        )
        # The last commit that changed each server or player, by Discord's id.
        self._changed = TTLCache[int, int, float](inf, _SECONDS, time.monotonic)

    def put(self, server: int, table: Hashable, entries: list[Entry]) -> None:
        """Keep a table's sums."""
        self._sums[server, table] = self._commits, entries

    def get(self, server: int, table: Hashable) -> list[Entry] | None:
        """Return a table's sums, unless they are old or its server or one of its players has changed."""
        if (kept := self._sums.get((server, table))) is None:
            return None
        commits, entries = kept
        ids = [server, *(entry.player for entry in entries)]
        return None if any(self._changed.get(each, 0) > commits for each in ids) else entries

    def note_changes(self, changes: Set[Change]) -> None:
        """Note the servers and players whose sums a commit has outdated."""
        self._commits += 1
        for change in changes:
            if isinstance(change, ServerChanged):
                self._changed[change.server] = self._commits
            elif isinstance(change, MemberChanged):
                self._changed[change.player] = self._commits
            elif isinstance(change, ResultChanged) and not change.is_new:
                self._changed[change.key.player] = self._commits
