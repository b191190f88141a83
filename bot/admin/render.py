"""A server's settings and imports, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import datetime

from bot.dates.periods import SEASONS
from bot.dates.zones import zone_label
from bot.formats import day_text, listing
from bot.results.render import title_name
from bot.results.rules.reports import Outcome
from bot.servers.rules import Scan, Server
from bot.titles import WORDLE
from bot.wordle.text import count, lines

INTENT_OFF = (
    "⚠️ This bot's Message Content intent is off, so I can't see pasted shares or import them. "
    "`/submit` and the **Record result** menu still work."
)
_OUTCOMES = {
    Outcome.RECORDED: "counted",
    Outcome.LATE: "late or from the archive, kept in history only",
    Outcome.KNOWN: "already held",
    Outcome.OUTRANKED: "skipped: another result stands",
    Outcome.REFUSED: "skipped: can't be true, or fits two people",
    Outcome.REMOVED: "skipped: removed by their owner",
    Outcome.UNTRACKED: "skipped: their owner opted out",
    Outcome.UNCLAIMED: "under names that wait for `/me claim`",
    Outcome.SWITCHED_OFF: "skipped: switched off in `/setup games`",
}
_BY_TITLE = (Outcome.RECORDED, Outcome.KNOWN, Outcome.SWITCHED_OFF)
_LISTED = 20
_WEEKDAYS_ONLY = (
    "**Days that count:** Monday to Friday. A change starts the next day, and earlier days stand."
)


def outcome_lines(outcomes: Mapping[str, int]) -> Iterator[str]:
    """List how many results met each outcome, from the counts that `tally` gives."""
    if not any(outcomes.values()):
        yield "- none"
    for outcome, text in _OUTCOMES.items():
        if outcomes.get(outcome):
            yield f"- **{outcomes[outcome]:,}** {text}{_by_title(outcomes, outcome)}"


def _by_title(outcomes: Mapping[str, int], outcome: Outcome) -> str:
    """Return an outcome's count for each title in brackets, or nothing if all are Wordle."""
    prefix = f"{outcome}:"
    counts = Counter(
        {key.removeprefix(prefix): times for key, times in outcomes.items() if key.startswith(prefix)}
    )
    if outcome not in _BY_TITLE or counts.keys() <= {WORDLE.slug}:
        return ""
    return f" ({', '.join(f'{title_name(slug)} {times:,}' for slug, times in counts.most_common())})"


def import_text(scan: Scan) -> str:
    """Say how far an import has come, and what it has found."""
    is_fruitless = scan.done and not scan.problem and not any(scan.outcomes.values())
    return lines(
        f"### Import of <#{scan.channel}> {_state(scan)}",
        scan.problem and f"{scan.problem} Then run `/setup import` again.",
        f"{count(scan.messages, 'message')} read{'' if scan.done else ' so far'}. Results:",
        outcome_lines(scan.outcomes),
        "Do people paste them in another channel? Import that one." if is_fruitless else None,
        None if scan.done else "-# It carries on through restarts. `/setup show` has its progress.",
    )


def _state(scan: Scan) -> str:
    """Say whether a scan is stopped, finished or under way."""
    return "stopped" if scan.problem else "finished" if scan.done else "under way"


def settings_text(server: Server, local: datetime, imports: Sequence[Scan], can_read: bool) -> str:
    """Describe a server's settings, and its latest imports."""
    read = _channels(server.channels) or "all that I can see"
    excluded = f", except {_channels(server.excluded)}" if server.excluded else ""
    recap = f"in <#{server.recap_channel}>, at {server.recap_hour:02}:00" if server.recap_channel else "off"
    return lines(
        "### Server settings",
        None
        if server.timezone
        else "Choose your time zone and channel below, then import your past results.",
        None if can_read else INTENT_OFF,
        f"**Channels read:** {read}{excluded}",
        f"**Games:** {titles_text(server)}",
        f"**Time zone:** `{zone_label(str(local.tzinfo))}`, "
        f"where it is now {local:%H:%M} on {day_text(local.date())}",
        f"**Language of my games:** {server.language.label}. `/setup language` changes it.",
        _WEEKDAYS_ONLY if server.weekdays_only else "**Days that count:** every day",
        f"**Daily recap:** {recap}",
        f"**Daily's post:** {f'in <#{server.daily_channel}>' if server.daily_channel else 'off'}",
        f"**Champions:** {_champions_text(server)}",
        f"**Pasted wins that had a hint:** {'ranked' if server.ranks_assisted else 'not ranked'}",
        f"**Hints from today's grids:** {'allowed' if server.grid_hints else 'off'}",
        (
            f"-# Import of <#{scan.channel}> {_state(scan)}: {count(scan.messages, 'message')} read, "
            f"{scan.outcomes[Outcome.RECORDED]:,} new results."
            for scan in sorted(imports, key=lambda scan: scan.done)[:8]
        ),
    )


def refusal_text(what: str, channel: int | None, times: int, reason: str) -> str:
    """Warn an admin that Discord refused something of the bot's, and say why."""
    where = f" in <#{channel}>" if channel else ""
    how_often = f" ({times:,})" if times > 1 else ""
    return f"⚠️ **{what}**{where} couldn't be delivered{how_often}. {reason}"


def titles_text(server: Server) -> str:
    """Name the titles that a server tracks, or those that it doesn't if they are fewer."""
    slugs = [title.slug for title in (*server.dailies, *server.titles)]
    on = [title_name(slug) for slug in slugs if server.tracks(slug)]
    off = [title_name(slug) for slug in slugs if not server.tracks(slug)]
    if len(on) <= len(off):
        return listing(on) or "none"
    return f"all but {listing(off)}" if off else "all that I know"


def _channels(channels: Set[int]) -> str:
    """Mention the first few channels, and count the rest."""
    more = f" and {len(channels) - _LISTED} more" if len(channels) > _LISTED else ""
    return " ".join(f"<#{channel}>" for channel in sorted(channels)[:_LISTED]) + more


def _champions_text(server: Server) -> str:
    """Say when and where champions are crowned, and who gets the role."""
    if not server.crowned:
        return "off"
    seasons = listing([length for length in SEASONS if length in server.crowned])
    role = f"; the {server.reigning_season}'s gets <@&{server.crown_role}>" if server.crown_role else ""
    return f"each {seasons}, in <#{server.crown_channel}>, at {server.recap_hour:02}:00{role}"
