"""What standings do at a commit, and keep at an erasure."""

from bot.database.session import Session
from bot.feature import Feature
from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged
from bot.servers.changes import ServerChanged
from bot.standings.champions import store
from bot.standings.champions.changes import ChampionsChanged


async def _revise_champions(db: Session) -> None:
    """Revise past champions after results or members change, and queue changes of role."""
    results = {change.key for change in db.noted(ResultChanged)}
    members = db.noted(MemberChanged)
    if results or members:
        await store.revise(db, results, members)
    servers = {change.server for change in db.noted(ChampionsChanged)}
    servers |= {change.server for change in db.noted(ServerChanged)}
    if servers:
        await store.queue_roles(db, servers)


# An erased champion's rows go when the seasons are revised, and a wearer's when the role has been taken off.
STANDINGS = Feature(before_commit=_revise_champions, kept_tables=("champions", "wearers"))
