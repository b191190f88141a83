"""Redo from the logbook what a restore must not undo."""

import time
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from bot.account import store as personal
from bot.account.reminders import store as reminders
from bot.app.features import FEATURES
from bot.database.session import Session
from bot.dates.puzzles import puzzle_on
from bot.members import store as players
from bot.outbox.store import errands as outbox
from bot.outbox.store import posts
from bot.outbox.store.posts import PostRecord
from bot.results.store import brought
from bot.review.readings import store as readings


async def catch_up(db: Session, facts: Mapping[str, Sequence[dict[str, Any]]]) -> None:
    """Bring a restored database into line with the logbook's facts, which are listed by table."""
    await _skip_lost_ids(db)
    for daily in facts["dailies"]:
        await db.run(
            "INSERT OR IGNORE INTO dailies (word_set, puzzle, answer) VALUES (:word_set, :puzzle, :answer)",
            **daily,
        )
    for post in facts["posts"]:
        await _recall_post(db, PostRecord(**post))
    for member in facts["bringers"]:  # all that was counted by the time of the backup stays
        await brought.stop(db, member["server"], member["player"], today=puzzle_on(date.max))
    for stopped in facts["stopped_reminders"]:
        await reminders.stop(db, stopped["player"])
        await db.put("stopped_reminders", **stopped)  # an older backup may have it, though this one hadn't
    for stopped in facts["reading_dms"]:
        await readings.set_dms(db, stopped["player"], enabled=False)
    for choices in facts["players"]:  # last, so that an erasure reaches those posts
        await _recall_choices(db, choices)


async def _skip_lost_ids(db: Session) -> None:
    """Number new rows from the time in milliseconds, so that a lost game's buttons can't reach a new one.

    That is beyond every id given before, even after an earlier restore or without a logbook.
    """
    for table in await db.column("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"):
        last = await db.value("DELETE FROM sqlite_sequence WHERE name = :table RETURNING seq", table=table)
        last = max(last or 0, int(time.time() * 1000))
        await db.run("INSERT INTO sqlite_sequence VALUES (:table, :last)", table=table, last=last)


async def _recall_post(db: Session, sent: PostRecord) -> None:
    """Restore a post's record from the logbook, so that it is edited and not sent again."""
    known = await posts.get(db, sent.kind, sent.subject)
    shows_a_game = sent.game or sent.race or sent.challenge
    if shows_a_game and (known is None or known.channel != sent.channel):
        return  # the backup lacks that game
    if known and known.message and known.message >= (sent.message or 0):
        return
    await db.put("posts", **vars(sent))
    if sent.message is None:  # it was on its way, so the channel has to be searched for it
        await outbox.queue(db, sent.errand)


async def _recall_choices(db: Session, choices: Mapping[str, Any]) -> None:
    """Restore a member's privacy choices from the logbook.

    Only what a member has withheld is redone, so an outdated logbook can't expose anyone.
    """
    player = choices["player"]
    if not choices["tracked"]:
        await players.update(db, player, tracked=False)
        await reminders.stop(db, player)
    if choices["erased"] > (await players.profile(db, player)).erased:
        await personal.erase_but_marker(
            db,
            FEATURES,
            player,
            erased=choices["erased"],
            barred_until=choices["barred_until"],
            helped=tuple(choices["helped"]),
        )
    if choices["shows_words"] == 0:
        await players.update(db, player, shows_words=False)
    for server, digest in choices["unread"]:
        await db.put("unread_names", server=server, digest=digest, player=player)
