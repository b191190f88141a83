"""What follows from a transaction's changes, stored in that same transaction."""

from bot.store import champions, marks, recaps
from bot.store.changes import MemberChanged, PasteChanged, ReportsChanged, ResultChanged, WordsChanged
from bot.store.session import Session


async def store(db: Session) -> None:
    results = {change.key for change in db.noted(ResultChanged)}
    reported = {change.key for change in db.noted(ReportsChanged)}
    worded = {change.key for change in db.noted(WordsChanged)}
    pasted = [change.message for change in db.noted(PasteChanged)]
    members = db.noted(MemberChanged)

    if results or members:
        await champions.revise(db, results, members)
    if results or reported or members:
        pasted += await marks.touched(db, results | reported, members)
    if pasted:
        await marks.revise(db, pasted)
    if results or worded or members:
        await recaps.revise(db, results | worded, members)
