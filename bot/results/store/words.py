"""The words behind a result's grid, and their review."""

import sqlite3

from bot.database.session import Session
from bot.results.changes import WordsChanged
from bot.results.rules.ledger import Key
from bot.results.rules.words import Grid, Words

_KEYED = "(player, title, puzzle) = (:player, :title, :puzzle)"
_UNREVIEWED = "words INDEXED BY unreviewed_words WHERE answer IS NOT NULL AND reviewed = 0"


def _words(row: sqlite3.Row) -> Words:
    """Build a game's guesses and answer from their row."""
    return Words(tuple(row["guesses"].split()), row["answer"], row["last_game"])


async def get(db: Session, key: Key) -> Words | None:
    """Return the words of a result, if they are known."""
    row = await db.one(f"SELECT guesses, answer, last_game FROM words WHERE {_KEYED}", **key._asdict())
    return _words(row) if row else None


async def put(db: Session, key: Key, words: Words, grid: Grid) -> None:
    """Store the words of a result, to be reviewed.

    The same guesses again never take away an answer that is known.
    """
    known = await get(db, key)
    if known and words in (known, Words(known.guesses, None)):
        return
    row = {"guesses": " ".join(words.guesses), "grid": " ".join(grid), "answer": words.answer}
    row["last_game"] = await db.value("SELECT coalesce(max(id), 0) FROM games")
    await db.put("words", **key._asdict(), **row, skill=None, luck=None, lapses=None, reviewed=False)
    await db.run(f"DELETE FROM partial_words WHERE {_KEYED}", **key._asdict())
    db.note(WordsChanged(key))


async def put_mistyped(db: Session, key: Key, message: int, guesses: tuple[str, ...]) -> None:
    """Store with a message's report the words beside its rows, of which one doesn't fit."""
    await db.run(
        f"UPDATE reports SET mistyped_words = :guesses WHERE {_KEYED} AND message = :message",
        **key._asdict(),
        message=message,
        guesses=" ".join(guesses),
    )


async def get_mistyped(db: Session, key: Key, grid: Grid) -> tuple[str, ...]:
    """Return the latest words that were pasted beside a grid with one that doesn't fit, or none."""
    guesses = await db.value(
        f"""SELECT mistyped_words FROM reports WHERE {_KEYED} AND grid = :grid AND mistyped_words != ''
            ORDER BY created DESC LIMIT 1""",
        **key._asdict(),
        grid=" ".join(grid),
    )
    return tuple((guesses or "").split())


async def delete(db: Session, key: Key) -> None:
    """Delete the words of a result, and those of the games whose place it took."""
    for table in ("words", "displaced_words", "partial_words"):
        await db.run(f"DELETE FROM {table} WHERE {_KEYED}", **key._asdict())


async def swap(db: Session, key: Key, grid: Grid) -> None:
    """Set a result's words aside for a game with another grid, and bring that game's back if it had any."""
    await db.run(
        f"""INSERT OR REPLACE INTO displaced_words
            SELECT player, title, puzzle, grid, guesses, answer, answer_is_own FROM words
            WHERE grid != '' AND {_KEYED}""",
        **key._asdict(),
    )
    await db.run(f"DELETE FROM words WHERE {_KEYED}", **key._asdict())
    row = await db.one(
        f"DELETE FROM displaced_words WHERE {_KEYED} AND grid = :grid RETURNING *",
        **key._asdict(),
        grid=" ".join(grid),
    )
    if row:
        await put(db, key, Words(tuple(row["guesses"].split()), row["answer"]), grid)
        await db.run(
            f"UPDATE words SET answer_is_own = :is_own WHERE {_KEYED}",
            **key._asdict(),
            is_own=row["answer_is_own"],
        )


async def review_again(db: Session, key: Key) -> None:
    """Have a result's words reviewed anew, if it has any. Their old figures stand meanwhile."""
    await db.run(f"UPDATE words SET reviewed = 0 WHERE {_KEYED}", **key._asdict())
    db.note(WordsChanged(key))


async def next_unreviewed(db: Session, after: Key) -> Key | None:
    """Return the next result after this key whose words have no review yet.

    They go in the order of their keys, so that one that fails blocks no other.
    """
    row = await db.one(
        f"""SELECT player, title, puzzle FROM {_UNREVIEWED}
            AND (player, title, puzzle) > (:player, :title, :puzzle) ORDER BY player, title, puzzle
            LIMIT 1""",
        **after._asdict(),
    )
    return Key(*row) if row else None


async def save_review(db: Session, key: Key, words: Words, skill: float | None, luck: float | None) -> None:
    """Store a game's skill and luck, unless its words have changed meanwhile."""
    await db.run(
        f"""UPDATE words SET skill = :skill, luck = :luck, reviewed = 1
            WHERE {_KEYED} AND guesses = :guesses AND answer = :answer""",
        **key._asdict(),
        skill=skill,
        luck=luck,
        guesses=" ".join(words.guesses),
        answer=words.answer,
    )
    db.note(WordsChanged(key))


async def figures(db: Session, player: int, slug: str) -> dict[int, tuple[float | None, float]]:
    """Return the skill and luck of each of a member's reviewed games, by puzzle."""
    rows = await db.all(
        """SELECT puzzle, skill, luck FROM words WHERE player = :player AND title = :title
           AND luck IS NOT NULL""",
        player=player,
        title=slug,
    )
    return {puzzle: (skill, luck) for puzzle, skill, luck in rows}


async def figures_in(
    db: Session, server: int, player: int, slug: str
) -> dict[int, tuple[float | None, float]]:
    """Return the skill and luck of each reviewed game that a server has of a member, by puzzle."""
    rows = await db.all(
        """SELECT puzzle, skill, luck FROM server_results CROSS JOIN words USING (player, title, puzzle)
           WHERE server = :server AND player = :player AND title = :title
             AND has_words AND luck IS NOT NULL""",
        server=server,
        player=player,
        title=slug,
    )
    return {puzzle: (skill, luck) for puzzle, skill, luck in rows}


async def of_player(db: Session, player: int) -> dict[Key, Words]:
    """Return the words of all of a member's results."""
    rows = await db.all("SELECT * FROM words WHERE player = :player", player=player)
    return {Key(player, row["title"], row["puzzle"]): _words(row) for row in rows}


async def of_day(db: Session, server: int, slug: str, puzzle: int) -> dict[int, Words]:
    """Return the words of the games that a server has for one puzzle, by member."""
    rows = await db.all(
        """SELECT player, guesses, answer, last_game
           FROM members CROSS JOIN server_results USING (server, player)
           CROSS JOIN words USING (player, title, puzzle)
           WHERE server = :server AND title = :title AND puzzle = :puzzle AND has_words""",
        server=server,
        title=slug,
        puzzle=puzzle,
    )
    return {row["player"]: _words(row) for row in rows}
