"""What results do at a commit and at an erasure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.database.session import Session
from bot.feature import Feature
from bot.members.changes import MemberChanged, RankedChanged
from bot.results.changes import PasteChanged, ReportsChanged, ResultChanged, WordsChanged
from bot.results.store import reactions
from bot.servers.changes import RulesChanged

# A day's post draws on the days before it too: for the usual mean, streaks and the month's lead.
_DAYS_SHOWN = "iif(first = last, 0, first) AND last"


async def _revise_reactions(db: Session) -> None:
    """Work out again the reaction of each paste that this transaction's changes touch."""
    keys = {change.key for change in db.noted(ResultChanged)}
    keys |= {change.key for change in db.noted(ReportsChanged)}
    members = db.noted(MemberChanged)
    messages = [change.message for change in db.noted(PasteChanged)]
    if keys or members:
        messages += await reactions.touched(db, keys, members)
    for ranked in db.noted(RankedChanged):
        if ranked.server is None:
            in_dms = "SELECT message FROM pastes WHERE player = :player AND server IS NULL"
            messages += await db.column(in_dms, player=ranked.player)
    if messages:
        await reactions.revise(db, messages)


async def _outdated_posts(db: Session) -> list[int]:
    """Find the posts whose days have other results now, or are counted by other rules."""
    keys = [change.key for change in db.noted(ResultChanged)]
    keys += [change.key for change in db.noted(WordsChanged)]
    members = [(change.server, change.player) for change in db.noted(MemberChanged)]
    servers = [change.server for change in db.noted(RulesChanged)]
    if not (keys or members or servers):
        return []
    return await db.column(
        f"""SELECT posts.rowid FROM json_each(:keys)
            CROSS JOIN members ON members.player = json_extract(value, '$[0]') CROSS JOIN posts USING (server)
            WHERE json_extract(value, '$[2]') BETWEEN {_DAYS_SHOWN}
            UNION ALL
            SELECT posts.rowid FROM json_each(:members)
            CROSS JOIN posts ON posts.server = json_extract(value, '$[0]') AND last IS NOT NULL
            -- After an erasure, nothing says which days had that member.
            WHERE NOT EXISTS (SELECT 1 FROM members WHERE player = json_extract(value, '$[1]'))
               OR EXISTS (SELECT 1 FROM results
                          WHERE player = json_extract(value, '$[1]') AND puzzle BETWEEN {_DAYS_SHOWN})
               OR EXISTS (SELECT 1 FROM server_results
                          WHERE (server, player) = (posts.server, json_extract(value, '$[1]'))
                            AND entered AND puzzle BETWEEN {_DAYS_SHOWN})
            UNION ALL
            SELECT posts.rowid FROM json_each(:servers)
            CROSS JOIN posts ON server = value AND last IS NOT NULL""",
        keys=keys,
        members=members,
        servers=servers,
    )


@asynccontextmanager
async def _erasing(db: Session, player: int) -> AsyncIterator[None]:
    """Take the bot's reactions off a player's pastes before their data is erased."""
    await reactions.take_off(db, player)
    yield


RESULTS = Feature(
    before_commit=_revise_reactions,
    outdated_posts=_outdated_posts,
    kept_tables=("strikes", "hidden"),  # an admin's decisions
    erasing=_erasing,
)
