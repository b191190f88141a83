"""Games with a forgotten row, and who gets a DM after each paste."""

from sqlite3 import Row

from bot.database.changes import Lasting
from bot.database.session import Session
from bot.results.changes import WordsChanged
from bot.results.rules.ledger import Key
from bot.results.rules.words import Grid
from bot.review.readings.rules import Draft

_KEYED = "(player, title, puzzle) = (:player, :title, :puzzle)"


async def get_whole(db: Session, key: Key) -> Draft | None:
    """Return a game's stored words, if it has them all."""
    row = await db.one(f"SELECT * FROM words WHERE {_KEYED}", **key._asdict())
    return _draft_in(row) if row else None


async def get_partial(db: Session, key: Key, grid: Grid) -> Draft | None:
    """Return what a member confirmed of a game with this grid, if they had forgotten a row."""
    row = await db.one(
        f"SELECT * FROM partial_words WHERE {_KEYED} AND grid = :grid", **key._asdict(), grid=" ".join(grid)
    )
    return _draft_in(row) if row else None


def _draft_in(row: Row) -> Draft:
    """Read a row of either table of words."""
    return Draft(row["answer"], bool(row["answer_is_own"]), tuple(row["guesses"].split()))


async def put_partial(db: Session, key: Key, grid: Grid, draft: Draft) -> None:
    """Store a game with a forgotten row in the place of its words, where no figure can come from it."""
    await db.run(f"DELETE FROM words WHERE {_KEYED}", **key._asdict())
    row = vars(draft) | {"guesses": " ".join(draft.guesses), "grid": " ".join(grid)}
    await db.put("partial_words", **key._asdict(), **row)
    db.note(WordsChanged(key))


async def set_own_answer(db: Session, key: Key, is_own: bool) -> None:
    """Store whether a member gave a game's answer, or only accepted the bot's."""
    await db.run(f"UPDATE words SET answer_is_own = :is_own WHERE {_KEYED}", **key._asdict(), is_own=is_own)


async def set_dms(db: Session, player: int, enabled: bool, after: int = 0) -> None:
    """Switch a member's DMs on for the puzzles after one, or off, in a way that a restore doesn't undo."""
    await db.run(
        """INSERT INTO reading_dms (player, enabled, last_puzzle) VALUES (:player, :enabled, :after)
           ON CONFLICT DO UPDATE SET enabled = :enabled, last_puzzle = max(last_puzzle, :after)""",
        player=player,
        enabled=enabled,
        after=after,
    )
    db.note(Lasting("reading_dms", (player,)))


async def last_puzzles(db: Session, players: list[int]) -> dict[int, int]:
    """Return, for those of some members who want DMs, the last puzzle that one was queued for."""
    rows = await db.all(
        """SELECT player, last_puzzle FROM reading_dms
           WHERE enabled AND player IN (SELECT value FROM json_each(:players))""",
        players=players,
    )
    return {row["player"]: row["last_puzzle"] for row in rows}


async def set_last_puzzle(db: Session, player: int, puzzle: int) -> None:
    """Record that a member's DM for a puzzle has been queued."""
    sql = "UPDATE reading_dms SET last_puzzle = max(last_puzzle, :puzzle) WHERE player = :player"
    await db.run(sql, player=player, puzzle=puzzle)


async def channel_of(db: Session, player: int) -> int | None:
    """Return the DM channel that a member's readings go to, if it is known."""
    sql = "SELECT channel FROM reading_dms WHERE player = :player"
    channel: int | None = await db.value(sql, player=player)
    return channel


async def set_channel(db: Session, player: int, channel: int | None) -> None:
    """Store the DM channel that a member's readings go to."""
    sql = "UPDATE reading_dms SET channel = :channel WHERE player = :player"
    await db.run(sql, player=player, channel=channel)
