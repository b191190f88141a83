"""Hosted games and the daily words."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bot.rules.calendar import live_puzzles
from bot.rules.games import Game, Mode
from bot.rules.players import Player
from bot.rules.tables import LOSS
from bot.store import recaps
from bot.store.database import Session

_THEIRS = "player = ?1 OR id IN (SELECT game_id FROM guesses WHERE player = ?1)"  # their own, or shared
_UNDER_WAY = "ended IS NULL AND EXISTS (SELECT 1 FROM guesses WHERE game_id = id)"


def _game(row: sqlite3.Row) -> Game:
    return Game(
        id=row["id"],
        mode=Mode(row["mode"]),
        answer=row["answer"],
        player=row["player"],
        puzzle=row["puzzle"],
        challenge=row["challenge"],
        hard=bool(row["hard"]),
        guesses=tuple(numbered[1:] for numbered in sorted((row["words"] or "").split())),
        assisted=bool(row["assisted"]),
        gave_up=bool(row["gave_up"]),
        bot_guesses=row["bot_guesses"],
        skill=row["skill"],
        luck=row["luck"],
        channel=row["channel"],
    )


async def _all(db: Session, condition: str, *values: object) -> list[Game]:
    # group_concat promises no order, so each word carries its turn.
    words = "SELECT group_concat(turn || word, ' ') FROM guesses WHERE game_id = id"
    return list(
        map(_game, await db.all(f"SELECT *, ({words}) AS words FROM games WHERE {condition}", *values))
    )


async def _one(db: Session, condition: str, *values: object) -> Game | None:
    return next(iter(await _all(db, f"{condition} LIMIT 1", *values)), None)


async def get(db: Session, game_id: int | None) -> Game | None:
    return await _one(db, "id = ?", game_id)


async def daily(db: Session, player: int, puzzle: int) -> Game | None:
    return await _one(db, "player = ? AND puzzle = ?", player, puzzle)


async def of_player(db: Session, player: int) -> list[Game]:
    return await _all(db, "player = ? ORDER BY puzzle, id", player)


async def open_for(db: Session, player: int, now: datetime) -> list[Game]:
    """What a player can still guess in, newest first: their own games, and shared ones that they joined."""
    own = "SELECT id FROM games WHERE player = ?1 AND ended IS NULL AND coalesce(puzzle, ?2) >= ?2"
    joined = (
        "SELECT game_id FROM guesses JOIN games ON id = game_id WHERE guesses.player = ?1 AND ended IS NULL"
    )
    return await _all(db, f"id IN ({own} UNION {joined}) ORDER BY id DESC", player, live_puzzles(now).start)


async def abandoned(db: Session, first_live: int) -> list[Game]:
    """Some of the dailies that were begun and left until their date passed."""
    return await _all(db, f"{_UNDER_WAY} AND puzzle < ? LIMIT 100", first_live)


async def open_practice(db: Session, player: int) -> Game | None:
    return await _one(db, "player = ? AND mode = ? AND ended IS NULL", player, Mode.PRACTICE)


async def open_in_channel(db: Session, channel: int | None) -> Game | None:
    return await _one(db, "channel = ? AND ended IS NULL", channel)


async def of_challenge(db: Session, challenge: int, player: int) -> Game | None:
    return await _one(db, "challenge = ? AND player = ?", challenge, player)


async def finished_challenges(db: Session, challenge: int) -> list[Game]:
    return await _all(db, f"challenge = ? AND ended ORDER BY coalesce(score, {LOSS}), ended, id", challenge)


async def last_finished(db: Session, player: int) -> Game | None:
    return await _one(db, f"({_THEIRS}) AND ended ORDER BY ended DESC, id DESC", player)


async def any_unreviewed(db: Session) -> Game | None:
    """At random, so that no game blocks the rest."""
    return await _one(db, "ended AND reviewed = 0 AND player IS NOT NULL ORDER BY random()")


async def unreviewed(db: Session, player: int) -> Game | None:
    return await _one(db, "ended AND reviewed = 0 AND player = ?", player)


async def create(db: Session, game: Game, server: int | None = None, channel: int | None = None) -> Game:
    game_id = await db.value(
        """INSERT INTO games (mode, answer, player, puzzle, challenge, hard, server, channel)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        game.mode,
        game.answer,
        game.player,
        game.puzzle,
        game.challenge,
        game.hard,
        server,
        channel,
    )
    return replace(game, id=game_id, channel=channel)


async def save(db: Session, game: Game, now: datetime) -> None:
    await db.run(
        """UPDATE games SET hard = ?, assisted = ?, gave_up = ?, score = ?, ended = coalesce(ended, ?)
           WHERE id = ?""",
        game.hard,
        game.assisted,
        game.gave_up,
        game.score,
        now.timestamp() if game.over else None,
        game.id,
    )
    if game.over and game.player and game.puzzle is not None:
        await recaps.outdate(db, game.player, game.puzzle)


async def save_bot_guesses(db: Session, game_id: int, guesses: int) -> None:
    await db.run("UPDATE games SET bot_guesses = ? WHERE id = ?", guesses, game_id)


async def save_review(db: Session, game_id: int, skill: float | None, luck: float | None) -> None:
    await db.run("UPDATE games SET skill = ?, luck = ?, reviewed = 1 WHERE id = ?", skill, luck, game_id)


async def add_last_guess(db: Session, game: Game, player: Player, interaction: int | None) -> None:
    guesser = (player.id, player.name) if game.mode is Mode.TOGETHER else (None, None)
    await db.run(
        "INSERT INTO guesses VALUES (?, ?, ?, ?, ?, ?)",
        game.id,
        len(game.guesses),
        game.guesses[-1],
        interaction,
        *guesser,
    )


async def guessed_by(db: Session, interaction: int) -> int | None:
    """The game in which an interaction has already made its guess."""
    game_id: int | None = await db.value("SELECT game_id FROM guesses WHERE interaction = ?", interaction)
    return game_id


async def guessers(db: Session, game_id: int) -> list[Player]:
    rows = await db.all("SELECT player, name FROM guesses WHERE game_id = ? ORDER BY turn", game_id)
    return [Player(row["player"] or 0, row["name"] or "someone") for row in rows]


async def add_post(db: Session, game_id: int, message: int) -> None:
    await db.put("board_posts", game_id=game_id, message=message)


async def newest_posts(db: Session, game_id: int, limit: int) -> list[int]:
    return await db.column(
        "SELECT message FROM board_posts WHERE game_id = ? ORDER BY message DESC LIMIT ?", game_id, limit
    )


async def daily_answer(db: Session, puzzle: int) -> str | None:
    answer: str | None = await db.value("SELECT answer FROM dailies WHERE puzzle = ?", puzzle)
    return answer


async def times_drawn(db: Session) -> Counter[str]:
    return Counter(await db.column("SELECT answer FROM dailies"))


async def set_daily_answer(db: Session, puzzle: int, answer: str) -> None:
    await db.run("INSERT INTO dailies VALUES (?, ?)", puzzle, answer)


async def dailies_of(db: Session, players: Sequence[int], puzzle: int) -> list[Game]:
    return await _all(
        db, "player IN (SELECT value FROM json_each(?)) AND puzzle = ?", json.dumps(players), puzzle
    )


async def ended_at(db: Session, game_id: int) -> datetime:
    return datetime.fromtimestamp(await db.value("SELECT ended FROM games WHERE id = ?", game_id), UTC)
