"""A server's settings and imports, in words."""

from collections.abc import Iterator, Mapping, Sequence

from bot.render.text import count, lines
from bot.rules.posts import Outcome
from bot.rules.servers import Scan, Server

INTENT_OFF = (
    "⚠️ This bot's Message Content intent is off, so I can't see pasted shares or import them. "
    "`/submit` and the **Record result** menu still work."
)
_OUTCOMES = {
    Outcome.RECORDED: "counted",
    Outcome.LATE: "late or from the archive, kept in history only",
    Outcome.KNOWN: "skipped: already known",
    Outcome.OUTRANKED: "skipped: an earlier result stands",
    Outcome.REFUSED: "skipped: can't be true, or fits two people",
    Outcome.REMOVED: "skipped: removed by their owner",
    Outcome.UNTRACKED: "skipped: their owner opted out",
    Outcome.UNCLAIMED: "under names that wait for `/me claim`",
}
_LISTED = 20


def outcome_lines(outcomes: Mapping[str, int]) -> Iterator[str]:
    for outcome, text in _OUTCOMES.items():
        if outcomes.get(outcome) or outcome is Outcome.RECORDED:
            yield f"- **{outcomes.get(outcome, 0):,}** {text}"


def import_text(scan: Scan) -> str:
    return lines(
        f"### Import of <#{scan.channel}> {_state(scan)}",
        scan.problem and f"{scan.problem} Then run `/setup import` again.",
        f"{count(scan.messages, 'message')} read{'' if scan.done else ' so far'}. Results:",
        outcome_lines(scan.outcomes),
        None if scan.done else "-# It carries on through restarts. `/setup show` has its progress.",
    )


def _state(scan: Scan) -> str:
    return "stopped" if scan.problem else "finished" if scan.done else "under way"


def settings_text(server: Server, zone: str, imports: Sequence[Scan], can_read: bool) -> str:
    channels = [f"<#{channel}>" for channel in sorted(server.channels)]
    more = f" and {len(channels) - _LISTED} more" if len(channels) > _LISTED else ""
    recap = f"in <#{server.recap_channel}>, at {server.recap_hour:02}:00" if server.recap_channel else "off"
    return lines(
        "### Server settings",
        None if can_read else INTENT_OFF,
        f"**Channels read:** {' '.join(channels[:_LISTED]) + more or 'all that I can see'}",
        f"**Time zone:** `{zone}`",
        f"**Daily recap:** {recap}",
        (
            f"-# Import of <#{scan.channel}> {_state(scan)}: {count(scan.messages, 'message')} read, "
            f"{scan.outcomes[Outcome.RECORDED]:,} counted."
            for scan in sorted(imports, key=lambda scan: scan.done)[:8]
        ),
    )
