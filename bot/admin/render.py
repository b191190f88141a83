"""A server's settings and imports, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import datetime

from bot.dates.periods import SEASONS, Length
from bot.dates.zones import zone_label
from bot.formats import day_text, listing, number_text
from bot.intake.scans.obstacles import obstacle_text
from bot.intake.scans.rules import Scan
from bot.language import tr, tr_as, tr_count, translatable
from bot.results.render import title_name
from bot.results.rules.reports import Outcome
from bot.servers.rules import Server
from bot.titles import WORDLE
from bot.wordle.text import labelled, lines
from bot.wordle.variants import word_set_label

INTENT_OFF = translatable(
    "⚠️ This bot's Message Content intent is off, so I can't see pasted shares or import them. "
    "`/submit` and the **Record result** menu still work."
)
_BY_TITLE = (Outcome.RECORDED, Outcome.KNOWN, Outcome.SWITCHED_OFF)
_CHANNELS_LISTED = 20
_IMPORTS_LISTED = 8


def outcome_lines(outcomes: Mapping[str, int]) -> Iterator[str]:
    """List how many results met each outcome, from the counts that `tally` gives."""
    if not any(outcomes.values()):
        yield f"- {tr_as('results', 'none')}"
    for outcome, text in _outcome_texts(Counter(outcomes)).items():
        if outcomes.get(outcome):
            yield f"- {text}{_by_title(outcomes, outcome)}"


def _outcome_texts(counts: Counter[str]) -> dict[Outcome, str]:
    """Say how many results met each outcome, in the order in which they are listed."""
    return {
        Outcome.RECORDED: tr_count("**{count}** counted", "**{count}** counted", counts[Outcome.RECORDED]),
        Outcome.LATE: tr_count(
            "**{count}** late or from the archive, kept in history only",
            "**{count}** late or from the archive, kept in history only",
            counts[Outcome.LATE],
        ),
        Outcome.KNOWN: tr_count(
            "**{count}** already held", "**{count}** already held", counts[Outcome.KNOWN]
        ),
        Outcome.OUTRANKED: tr_count(
            "**{count}** skipped: another result stands",
            "**{count}** skipped: another result stands",
            counts[Outcome.OUTRANKED],
        ),
        Outcome.REFUSED: tr_count(
            "**{count}** skipped: can't be true, or fits two people",
            "**{count}** skipped: can't be true, or fits two people",
            counts[Outcome.REFUSED],
        ),
        Outcome.REMOVED: tr_count(
            "**{count}** skipped: removed by its owner",
            "**{count}** skipped: removed by their owner",
            counts[Outcome.REMOVED],
        ),
        Outcome.UNTRACKED: tr_count(
            "**{count}** skipped: its owner opted out",
            "**{count}** skipped: their owner opted out",
            counts[Outcome.UNTRACKED],
        ),
        Outcome.UNCLAIMED: tr_count(
            "**{count}** under a name that waits for `/me claim`",
            "**{count}** under names that wait for `/me claim`",
            counts[Outcome.UNCLAIMED],
        ),
        Outcome.SWITCHED_OFF: tr_count(
            "**{count}** skipped: switched off in `/setup games`",
            "**{count}** skipped: switched off in `/setup games`",
            counts[Outcome.SWITCHED_OFF],
        ),
    }


def _by_title(outcomes: Mapping[str, int], outcome: Outcome) -> str:
    """Return an outcome's count for each title in brackets, or nothing if all are Wordle."""
    prefix = f"{outcome}:"
    counts = Counter(
        {key.removeprefix(prefix): times for key, times in outcomes.items() if key.startswith(prefix)}
    )
    if outcome not in _BY_TITLE or counts.keys() <= {WORDLE.slug}:
        return ""
    listed = ", ".join(f"{title_name(slug)} {number_text(times)}" for slug, times in counts.most_common())
    return f" ({listed})"


def import_text(scan: Scan) -> str:
    """Say how far an import has come, and what it has found."""
    is_fruitless = scan.done and not scan.problem and not any(scan.outcomes.values())
    if scan.done:
        read = tr_count("{count} message read. Results:", "{count} messages read. Results:", scan.messages)
    else:
        read = tr_count(
            "{count} message read so far. Results:", "{count} messages read so far. Results:", scan.messages
        )
    obstacle = scan.problem and obstacle_text(scan.problem, scan.channel)
    return lines(
        f"### {_import_heading(scan)}",
        obstacle and f"{obstacle} {tr('Then run `/setup import` again.')}",
        read,
        outcome_lines(scan.outcomes),
        tr("Do people paste them in another channel? Import that one.") if is_fruitless else None,
        None if scan.done else f"-# {tr('It carries on through restarts. `/setup show` has its progress.')}",
    )


def _import_heading(scan: Scan) -> str:
    """Name an import, and say whether it is stopped, finished or under way."""
    channel = f"<#{scan.channel}>"
    if scan.problem:
        return tr("Import of {channel} stopped", channel=channel)
    if scan.done:
        return tr("Import of {channel} finished", channel=channel)
    return tr("Import of {channel} under way", channel=channel)


def _import_line(scan: Scan) -> str:
    """Sum up an import in one small line."""
    read = tr_count("{count} message read", "{count} messages read", scan.messages)
    new = tr_count("{count} new result", "{count} new results", scan.outcomes[Outcome.RECORDED])
    return "-# " + labelled(_import_heading(scan), f"{read}, {new}.")


def settings_text(server: Server, local: datetime, imports: Sequence[Scan], can_read: bool) -> str:
    """Describe a server's settings, and its latest imports."""
    return lines(
        f"### {tr('Server settings')}",
        None
        if server.timezone
        else tr("Choose your time zone and channel below, then import your past results."),
        None if can_read else tr(INTENT_OFF),
        _reading_line(server),
        tr("**Games:** {games}", games=titles_text(server)),
        tr(
            "**Time zone:** `{zone}`, where it is now {time} on {date}",
            zone=zone_label(str(local.tzinfo)),
            time=f"{local:%H:%M}",
            date=day_text(local.date()),
        ),
        tr(
            "**Language of my games:** {language}. `/setup language` changes it.",
            language=word_set_label(server.language),
        ),
        tr(
            "**Language of my posts:** {language}. `/setup posts` changes it.",
            language=server.posts_language.own_name,
        ),
        tr("**Days that count:** Monday to Friday. A change starts the next day, and earlier days stand.")
        if server.weekdays_only
        else tr("**Days that count:** every day"),
        tr(
            "**Daily recap:** in {channel}, at {time}",
            channel=f"<#{server.recap_channel}>",
            time=_post_time(server),
        )
        if server.recap_channel
        else tr("**Daily recap:** off"),
        tr("**Daily's post:** in {channel}", channel=f"<#{server.daily_channel}>")
        if server.daily_channel
        else tr("**Daily's post:** off"),
        _champions_line(server),
        tr("**Pasted wins that had a hint:** ranked")
        if server.ranks_assisted
        else tr("**Pasted wins that had a hint:** not ranked"),
        tr("**Hints from today's grids:** allowed")
        if server.grid_hints
        else tr("**Hints from today's grids:** off"),
        map(_import_line, sorted(imports, key=lambda scan: scan.done)[:_IMPORTS_LISTED]),
    )


def refusal_text(what: str, channel: int | None, times: int, reason: str) -> str:
    """Warn an admin that Discord refused something of the bot's, and say why."""
    how_often = f" ({number_text(times)})" if times > 1 else ""
    if channel:
        warning = tr(
            "**{post}** in {channel} couldn't be delivered{times}.",
            post=what,
            channel=f"<#{channel}>",
            times=how_often,
        )
    else:
        # Translators: {times} is empty, or a space and a number in brackets.
        warning = tr("**{post}** couldn't be delivered{times}.", post=what, times=how_often)
    return f"⚠️ {warning} {reason}"


def titles_text(server: Server) -> str:
    """Name the titles that a server tracks, or those that it doesn't if they are fewer."""
    slugs = [title.slug for title in (*server.dailies, *server.titles)]
    on = [title_name(slug) for slug in slugs if server.tracks(slug)]
    off = [title_name(slug) for slug in slugs if not server.tracks(slug)]
    if len(on) <= len(off):
        return listing(on) or tr_as("games", "none")
    return tr("all but {games}", games=listing(off)) if off else tr_as("games", "all that I know")


def _reading_line(server: Server) -> str:
    """Say which channels are read."""
    read = _channels(server.channels) or tr_as("channels", "all that I can see")
    if server.excluded:
        return tr(
            "**Channels read:** {channels}, except {others}", channels=read, others=_channels(server.excluded)
        )
    return tr("**Channels read:** {channels}", channels=read)


def _channels(channels: Set[int]) -> str:
    """Mention the first few channels, and count the rest."""
    listed = " ".join(f"<#{channel}>" for channel in sorted(channels)[:_CHANNELS_LISTED])
    if len(channels) <= _CHANNELS_LISTED:
        return listed
    return tr_count(
        "{channels} and {count} more",
        "{channels} and {count} more",
        len(channels) - _CHANNELS_LISTED,
        channels=listed,
    )


def _post_time(server: Server) -> str:
    """Write the time of day of a server's recap and champions' posts."""
    return f"{server.recap_hour:02}:00"


def _champions_line(server: Server) -> str:
    """Say when and where champions are crowned, and who gets the role."""
    if not server.crowned:
        return tr("**Champions:** off")
    often = {Length.WEEK: tr("each week"), Length.MONTH: tr("each month"), Length.YEAR: tr("each year")}
    # Translators: {often} is a list such as "each week and each month".
    crowning = tr(
        "**Champions:** {often}, in {channel}, at {time}",
        often=listing(often[length] for length in SEASONS if length in server.crowned),
        channel=f"<#{server.crown_channel}>",
        time=_post_time(server),
    )
    return f"{crowning}. {_role_text(server)}" if server.crown_role else crowning


def _role_text(server: Server) -> str:
    """Say which season's champion gets the role."""
    role = f"<@&{server.crown_role}>"
    match server.reigning_season:
        case Length.WEEK:
            return tr("The week's champion gets {role}.", role=role)
        case Length.MONTH:
            return tr("The month's champion gets {role}.", role=role)
        case _:
            return tr("The year's champion gets {role}.", role=role)
