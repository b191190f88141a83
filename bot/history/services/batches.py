"""The steps of an import that each fit one transaction, with the guards that mending has."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.history.store import results, senders
from bot.history.store.results import Entry
from bot.members import store as players
from bot.members.rules import Player
from bot.mending.services import settle
from bot.results.changes import ResultsMoved
from bot.results.rules.mended import NOT_JOINED, makes_punctual
from bot.results.store import assists
from bot.servers import store as servers
from bot.titles import title_of


async def new_among(db: Session, server: int, entries: Sequence[Entry], now: datetime) -> list[Entry]:
    """Return those of a file's results that a server may have and lacks, one for each player and puzzle."""
    settings, live = await servers.get(db, server), live_puzzles(now)
    # A daily that can still be played takes no score, which would open its answer.
    ends = {
        slug: live.start if title_of(slug).is_hosted else live.stop
        for slug in {entry.result.title for entry in entries}
        if settings.tracks(slug)
    }
    possible = [each for each in entries if 0 <= each.result.puzzle < ends.get(each.result.title, 0)]
    allowed = await _allowed(db, server, possible)
    standing = await results.standing(db, server, [entry.key for entry in allowed])
    return [
        entry
        for entry in allowed
        if entry.key not in standing or makes_punctual(entry.result, standing[entry.key])
    ]


async def _allowed(db: Session, server: int, entries: Sequence[Entry]) -> list[Entry]:
    """Return the results that go against no member's wish, and repeat no other import's."""
    opted_out = await senders.opted_out(db, list({entry.player for entry in entries}))
    firsts = {entry.key: entry for entry in reversed(entries) if entry.player not in opted_out}
    closed = await results.closed(db, server, list(firsts))
    return [entry for key, entry in firsts.items() if key not in closed]


async def add(db: Session, server: int, entries: Sequence[Entry], now: datetime) -> None:
    """Store results, as assisted where their members had help, and date those members from them."""
    hinted = await results.hinted_days(db, list({entry.player for entry in entries}))
    near_hints = {
        (player, day + gap) for player, day in hinted for gap in range(-assists.NEARBY, assists.NEARBY + 1)
    }
    marked = []
    firsts: dict[int, int] = {}
    for entry in entries:
        player, result = entry.player, entry.result
        had_help = (player, result.puzzle) in near_hints and await assists.helped(
            db, entry.key, result, entry.sent or now
        )
        marked.append(entry._replace(result=replace(result, assisted=True)) if had_help else entry)
        if not result.late:
            firsts[player] = min(result.puzzle, firsts.get(player, result.puzzle))
    await players.backdate(db, server, firsts)
    await settle(db, await results.add(db, server, marked))


async def delete(db: Session, server: int, entries: Sequence[Entry]) -> None:
    """Delete results, and date their members from what is left."""
    await settle(db, await results.delete(db, server, entries))
    for player in {entry.player for entry in entries}:
        await players.redate(db, server, player, await results.first_day(db, server, player))


async def move(db: Session, server: int, entries: Sequence[Entry], to: Player, now: datetime) -> int:
    """Give results to another player, who gets those that they may have. Returns how many that is."""
    await delete(db, server, entries)
    allowed = await _allowed(db, server, [entry._replace(player=to.id) for entry in entries])
    if not allowed:
        return 0
    await players.took_part(db, to, NOT_JOINED, rename=False)
    keys = {entry.key for entry in allowed}
    free = keys - (await results.standing(db, server, list(keys))).keys()
    former = [entry.key for entry in entries if entry.key._replace(player=to.id) in free]
    mended = await results.standing(db, server, former)
    await results.hand_over_mends(db, server, former, to.id)
    await settle(db, mended)
    await add(db, server, allowed, now)
    for holder in {entry.player for entry in entries}:
        db.note(ResultsMoved(server, holder, to.id, frozenset(keys)))
    return len(allowed)
