"""Hosted games and the daily words."""

from collections import Counter

from bot.rules.games import Game
from bot.store.database import Session


async def _select(db: Session, condition: str, *values: object) -> list[Game]:
    rows = await db.all(
        f"""SELECT games.*, (SELECT group_concat(turn || word, ' ') FROM guesses WHERE game_id = id) AS words
            FROM games WHERE {condition} ORDER BY puzzle""",
        *values,
    )
    return [
        Game(
            row["id"],
            row["answer"],
            row["puzzle"],
            tuple(word[1:] for word in sorted((row["words"] or "").split())),
        )
        for row in rows
    ]


async def get(db: Session, game_id: int | None) -> Game | None:
    return next(iter(await _select(db, "id = ?", game_id)), None)


async def daily(db: Session, player: int, puzzle: int) -> Game | None:
    return next(iter(await _select(db, "player = ? AND puzzle = ?", player, puzzle)), None)


async def dailies(db: Session, player: int) -> list[Game]:
    return await _select(db, "player = ? AND puzzle IS NOT NULL", player)


async def create(db: Session, player: int, puzzle: int, answer: str) -> Game:
    game_id = await db.value(
        "INSERT INTO games (player, puzzle, answer) VALUES (?, ?, ?) RETURNING id", player, puzzle, answer
    )
    return Game(game_id, answer, puzzle)


async def add_last_guess(db: Session, game: Game) -> None:
    await db.run("INSERT INTO guesses VALUES (?, ?, ?)", game.id, len(game.guesses), game.guesses[-1])
    await db.run("UPDATE games SET score = ?, over = ? WHERE id = ?", game.score, game.over, game.id)


async def daily_answer(db: Session, puzzle: int) -> str | None:
    answer: str | None = await db.value("SELECT answer FROM dailies WHERE puzzle = ?", puzzle)
    return answer


async def times_drawn(db: Session) -> Counter[str]:
    return Counter(row["answer"] for row in await db.all("SELECT answer FROM dailies"))


async def set_daily_answer(db: Session, puzzle: int, answer: str) -> None:
    await db.run("INSERT INTO dailies VALUES (?, ?)", puzzle, answer)
