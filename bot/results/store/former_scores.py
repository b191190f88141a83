"""The scores that members have had, by which the next one is known to be a change."""

from collections.abc import Sequence
from dataclasses import replace

from bot.database.session import Session, moment_of, seconds_of
from bot.members import store as players
from bot.results.rules.changed import OwnScore, is_own_score
from bot.results.rules.ledger import Key
from bot.results.rules.reports import Report, agree
from bot.results.store import brought, server_results
from bot.results.store.results import KEYED


async def keep(db: Session, key: Key, reports: Sequence[Report]) -> None:
    """Keep the scores of a puzzle's reports, wherever they are, before any of them changes.

    A change to one report can displace another, as when a remark is edited into a plain share.
    """
    carried = await brought.of_key(db, key)
    for report in reports:
        brought_to = [server for server, messages in carried.items() if report.origin.id in messages]
        for server in {None, report.origin.server, *brought_to}:
            await keep_in(db, server, key, report)


async def keep_in(db: Session, server: int | None, key: Key, report: Report) -> None:
    """Keep a member's own score if it stands in this place, or may be why another there shows as changed."""
    if not is_own_score(report):
        return
    stands = await server_results.get(db, server, key)
    own = replace(OwnScore.of(report), server=server)
    matters = stands and (stands.changed or agree(stands, report.result))
    if matters and own not in await of_key(db, key):
        await db.put(
            "former_scores",
            **key._asdict(),
            server=server,
            score=own.score,
            won=own.won,
            created=seconds_of(own.posted),
        )


async def of_key(db: Session, key: Key) -> list[OwnScore]:
    """Return the scores that a member has taken back for one puzzle."""
    rows = await db.all(
        f"SELECT score, won, server, created FROM former_scores WHERE {KEYED}", **key._asdict()
    )
    return [OwnScore(score, bool(won), server, moment_of(created)) for score, won, server, created in rows]


async def for_marker(db: Session, player: int, since: int) -> tuple[str, ...]:
    """Return the entries by which an erasure's marker recalls the live puzzles that had a member's score."""
    rows = await db.all(
        """SELECT title, puzzle FROM former_scores WHERE player = :player AND puzzle >= :since
           UNION SELECT title, puzzle FROM reports
           WHERE player = :player AND puzzle >= :since AND NOT late""",
        player=player,
        since=since,
    )
    return tuple(_entry(Key(player, *row)) for row in rows)


async def was_erased(db: Session, key: Key) -> bool:
    """Return whether a member erased a score for this puzzle. The marker doesn't say which score."""
    return _entry(key) in (await players.profile(db, key.player)).helped


def _entry(key: Key) -> str:
    """Return the name under which a puzzle's former score is stored."""
    return f"scored:{key.title}:{key.puzzle}"
