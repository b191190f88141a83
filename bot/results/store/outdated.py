"""The posts that a change of results outdates."""

from bot.database.session import Session
from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged, WordsChanged
from bot.servers.changes import RulesChanged

# A day's post draws on the days before it too: for the usual mean, streaks and the month's lead.
_DAYS_SHOWN = "iif(first = last, 0, first) AND last"


async def posts(db: Session) -> list[int]:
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
