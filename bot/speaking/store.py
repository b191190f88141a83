"""Members' languages, and those of servers' posts."""

import sqlite3
from dataclasses import replace
from typing import Any

from bot.database.session import Session
from bot.language import Language
from bot.speaking.changes import PreferenceChanged
from bot.speaking.rules import Preference

_LATEST_POSTS = 20


def _preference(row: sqlite3.Row) -> Preference:
    """Build a member's preference from its row."""
    return Preference(Language(row["chosen"]) if row["chosen"] else None, Language(row["seen"]))


async def preferences(db: Session) -> dict[int, Preference]:
    """Return the preference of each member who hasn't the default one."""
    return {row["player"]: _preference(row) for row in await db.all("SELECT * FROM member_languages")}


async def update(db: Session, player: int, **changes: Any) -> None:
    """Change some fields of a member's preference."""
    row = await db.one("SELECT * FROM member_languages WHERE player = :player", player=player)
    after = replace(_preference(row) if row else Preference(), **changes)
    if after == Preference():
        await db.run("DELETE FROM member_languages WHERE player = :player", player=player)
    else:
        await db.put("member_languages", player=player, chosen=after.chosen, seen=after.seen)
    db.note(PreferenceChanged(player, after))


async def posts_languages(db: Session) -> dict[int, Language]:
    """Return the language of each server whose posts aren't in English."""
    rows = await db.all("SELECT server, posts_language FROM servers WHERE posts_language != 'en'")
    return {server: Language(language) for server, language in rows}


async def live_posts(db: Session, server: int) -> list[int]:
    """Return the rowids of a server's posts that will expire, and the latest of those that never do."""
    return await db.column(
        """SELECT rowid FROM posts WHERE server = :server AND expires IS NOT NULL
           UNION ALL
           SELECT * FROM (SELECT rowid FROM posts WHERE server = :server AND expires IS NULL
                          ORDER BY message DESC LIMIT :latest)""",
        server=server,
        latest=_LATEST_POSTS,
    )
