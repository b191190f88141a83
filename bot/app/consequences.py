"""What follows from a transaction's changes, stored in that same transaction."""

from bot.database.session import Session
from bot.members.changes import MemberChanged, RankedChanged
from bot.outbox.store import posts
from bot.play.races import store as races
from bot.results.changes import PasteChanged, ReportsChanged, ResultChanged
from bot.results.store import reactions
from bot.servers.changes import ServerChanged
from bot.standings.champions.store import champions, wearers
from bot.standings.changes import ChampionsChanged


async def store(db: Session) -> None:
    results = {change.key for change in db.noted(ResultChanged)}
    reported = {change.key for change in db.noted(ReportsChanged)}
    pasted = [change.message for change in db.noted(PasteChanged)]
    members = db.noted(MemberChanged)

    if results or members:
        await champions.revise(db, results, members)
    if results or reported or members:
        pasted += await reactions.touched(db, results | reported, members)
    if pasted:
        await reactions.revise(db, pasted)
    for ranked in db.noted(RankedChanged):
        await races.revise_winners(db, ranked.player, ranked.server)
    await posts.revise(db)
    servers = {change.server for change in db.noted(ChampionsChanged)}
    servers |= {change.server for change in db.noted(ServerChanged)}
    if servers:
        await wearers.revise(db, servers)
