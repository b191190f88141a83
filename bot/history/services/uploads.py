"""Read a file in a worker process, and hand back no more than an import needs."""

import hmac
from collections import Counter
from collections.abc import Mapping
from datetime import datetime, tzinfo
from pathlib import Path

from bot.history.files.reading import read_export
from bot.history.imports import BATCH, Row, Stranger, Upload, pack
from bot.history.rules import Export, Setting
from bot.servers.rules import Server
from bot.titles.calendars import Calendar


def read_upload(
    path: Path, server: Server, calendars: Mapping[str, Calendar], zone: tzinfo, now: datetime, key: bytes
) -> Upload:
    """Read a file for a server. `key` is that of the hash by which people are known again."""
    return upload_of(read_export(path, Setting(server.tracked, calendars, zone, now)), key)


def upload_of(export: Export, key: bytes) -> Upload:
    """Pack what was read from a file."""
    senders = {found.sender.key: found.sender for found in export.results}
    counts = Counter(found.sender.key for found in export.results).most_common()
    places = {known_by: place for place, (known_by, _) in enumerate(counts)}
    people = []
    for known_by, results in counts:
        name, discord_id = senders[known_by].name, senders[known_by].discord_id
        name_digest = _digest(name.casefold(), key) if name else None
        people.append(Stranger(_digest(known_by, key), name, discord_id, results, name_digest))
    ordered = sorted(export.results, key=lambda found: found.result.puzzle)
    packed = [
        pack(
            [Row(places[each.sender.key], each.result, each.sent) for each in ordered[start : start + BATCH]]
        )
        for start in range(0, len(ordered), BATCH)
    ]
    days = range(ordered[0].result.puzzle, ordered[-1].result.puzzle + 1) if ordered else range(0)
    return Upload(export.format, export.messages, days, people, packed, export.skipped)


def _digest(text: str, key: bytes) -> str:
    """Return the hash by which a person is known again."""
    return hmac.new(key, text.encode(errors="replace"), "sha256").hexdigest()
