"""Races and their rounds. A racer's part in a round is a game."""

import json
import sqlite3
from datetime import UTC, datetime, timedelta

from bot.database.session import Session, moment_of, seconds_of
from bot.play.changes import RaceChanged
from bot.play.races.rules import THE_BOT, Plan, Race, Runner, Strength, bot_runner, winners
from bot.play.rules.games import Game
from bot.play.store import games
from bot.results.rules.ranking import Entry
from bot.results.store import ledger
from bot.results.store.ledger import Scope

_IS_LATEST = "number = (SELECT max(number) FROM rounds WHERE race = id)"
_THEIR_ROUNDS = """SELECT races.*, rounds.* FROM games JOIN races ON races.id = games.race
    JOIN rounds ON (rounds.race, number) = (games.race, round) WHERE player = :player"""


def _race(row: sqlite3.Row) -> Race:
    """Build a race from its row."""
    return Race(
        row["id"],
        row["server"],
        row["channel"],
        timedelta(seconds=row["seconds"]),
        datetime.fromtimestamp(row["touched"], UTC),
        row["answer"],
        games.variant_of(row),
        bool(row["hard"]),
        bool(row["closed"]),
        row["number"],
        moment_of(row["started"]),
        moment_of(row["ended"]),
        Strength(row["strength"]) if row["strength"] else None,
        Plan(tuple(row["bot_guesses"].split()), tuple(json.loads(row["bot_seconds"]))),
        row["bot_moves"],
        bool(row["bot_won"]),
        bool(row["void"]),
    )


async def _all(db: Session, condition: str, /, **values: object) -> list[Race]:
    """Return the races, each with a round, that meet an SQL condition."""
    rows = await db.all(f"SELECT * FROM races JOIN rounds ON race = id WHERE {condition}", **values)
    return list(map(_race, rows))


async def get(db: Session, race_id: int | None, number: int | None = None) -> Race | None:
    """Return a race at one of its rounds, by default the latest."""
    which = "number = :number" if number else _IS_LATEST
    return next(iter(await _all(db, f"id = :id AND {which}", id=race_id, number=number)), None)


async def open_in_channel(db: Session, channel: int | None) -> Race | None:
    """Return the race that is open in a channel, if one is."""
    found = await _all(db, f"{_IS_LATEST} AND channel = :channel AND NOT closed", channel=channel)
    return next(iter(found), None)


async def all_open(db: Session) -> list[Race]:
    """Return every open race, at its latest round."""
    return await _all(db, f"{_IS_LATEST} AND NOT closed")


async def add(db: Session, server: int, channel: int) -> int:
    """Add a race and return its id. `add_round` and `save` fill in the rest."""
    race_id: int = await db.value(
        """INSERT INTO races (server, channel, seconds, hard, touched) VALUES (:server, :channel, 0, 0, 0)
           RETURNING id""",
        server=server,
        channel=channel,
    )
    return race_id


async def add_round(db: Session, race: Race, day: int) -> None:
    """Add a race's latest round, on the day under which tables will count it."""
    await db.put("rounds", race=race.id, number=race.round, answer=race.answer, day=day)


async def save(db: Session, race: Race) -> None:
    """Store a race and its latest round, and give the round's games its terms."""
    terms = {"hard": race.hard, "word_set": race.variant.word_set, "boards": race.variant.boards}
    seconds = int(race.length.total_seconds())
    await db.update(
        "races", race.id, seconds=seconds, touched=race.touched.timestamp(), closed=race.closed, **terms
    )
    await db.run(
        """UPDATE rounds SET answer = :answer, started = :started, ended = :ended, strength = :strength,
                             bot_guesses = :guesses, bot_seconds = :seconds, bot_moves = :moves, void = :void
           WHERE race = :race AND number = :number""",
        **_round_of(race),
        answer=race.answer,
        started=seconds_of(race.started),
        ended=seconds_of(race.ended),
        strength=race.strength,
        guesses=" ".join(race.plan.guesses),
        seconds=list(race.plan.seconds),
        moves=race.bot_moves,
        void=race.is_void,
    )
    await _update_games(db, race, answer=race.answer, closes=seconds_of(race.deadline), **terms)
    db.note(RaceChanged(race.id))


def _round_of(race: Race) -> dict[str, int]:
    """Return the SQL parameters that identify a race's round."""
    return {"race": race.id, "number": race.round}


async def _update_games(db: Session, race: Race, /, **columns: object) -> None:
    """Set columns on every game of a race's round."""
    updates = ", ".join(f"{name} = :{name}" for name in columns)
    sql = f"UPDATE games SET {updates} WHERE race = :race AND round = :number"
    await db.run(sql, **_round_of(race), **columns)


async def answers_of(db: Session, race_id: int) -> set[str]:
    """Return every word that a race has used."""
    answers = await db.column("SELECT answer FROM rounds WHERE race = :race", race=race_id)
    return {word for answer in answers for word in answer.split()}


async def runners(db: Session, race: Race) -> list[Runner]:
    """Return those in a round, in the order of joining, and then the bot."""
    # A game has its own start only in a round that was decided when each racer had a clock.
    rows = await db.all(
        f"""SELECT id, ended - coalesce(started, :started) AS seconds, coalesce(name, '') AS name, won_round,
                   turned_up, {ledger.is_in_tables(":server", "games.player")} AS is_ranked
            FROM games LEFT JOIN members ON (members.server, members.player) = (:server, games.player)
            WHERE race = :race AND round = :number""",
        started=seconds_of(race.started),
        server=race.server,
        **_round_of(race),
    )
    details = {row["id"]: row for row in rows}
    found = []
    for game in await games.of_round(db, race.id, race.round):
        row = details[game.id]
        was_interrupted = race.is_void and game.cut_short
        runner = Runner(
            game.player or 0,
            row["name"],
            game,
            is_done=game.over and not was_interrupted,
            seconds=row["seconds"],
            is_ranked=bool(row["is_ranked"]),
            has_won=bool(row["won_round"]),
            has_turned_up=bool(row["turned_up"]),
        )
        found.append(runner)
    bot = bot_runner(race)
    return [*found, bot] if bot else found


async def note_turned_up(db: Session, game: Game) -> None:
    """Note that a racer has opened their board in a running round."""
    sql = "UPDATE games SET turned_up = 1 WHERE id = :id AND NOT turned_up RETURNING race"
    if race_id := await db.value(sql, id=game.id):
        db.note(RaceChanged(race_id))


async def has_joined(db: Session, race_id: int, player: int) -> bool:
    """Return whether a player has been in any of a race's rounds."""
    sql = "SELECT 1 FROM games WHERE race = :race AND player = :player"
    return bool(await db.value(sql, race=race_id, player=player))


async def save_rivals(db: Session, race: Race) -> None:
    """Store in each game of a round how many other people guessed in it."""
    people = sum(bool(game.guesses) for game in await games.of_round(db, race.id, race.round))
    await _update_games(db, race, rivals=max(people - 1, 0))


async def won_by(db: Session, player: int) -> list[Race]:
    """Return the races in which a player won a round, each at that round."""
    return list(map(_race, await db.all(f"{_THEIR_ROUNDS} AND won_round", player=player)))


async def revise_winners(db: Session, player: int, server: int | None) -> None:
    """Decide again the rounds that a player solved in a server, or with None in every server."""
    solved = "score AND rounds.ended AND NOT void AND races.server = coalesce(:server, races.server)"
    for row in await db.all(f"{_THEIR_ROUNDS} AND {solved}", player=player, server=server):
        await save_winners(db, _race(row))


async def save_winners(db: Session, race: Race) -> None:
    """Decide who has won a round, and store it."""
    best = winners(await runners(db, race))
    await db.run(
        """UPDATE games SET won_round = player IN (SELECT value FROM json_each(:winners))
           WHERE race = :race AND round = :number""",
        winners=[winner.player for winner in best],
        **_round_of(race),
    )
    await db.run(
        "UPDATE rounds SET bot_won = :won WHERE race = :race AND number = :number",
        won=any(winner.player == THE_BOT for winner in best),
        **_round_of(race),
    )


async def evening(db: Session, race: Race) -> list[Entry]:
    """Return how many rounds of a race each ranked racer has won, most first."""
    rows = await db.all(
        f"""SELECT games.player, sum(won_round) AS won, count(*), coalesce(name, '') FROM games
           JOIN rounds ON (rounds.race, number) = (games.race, round)
           LEFT JOIN members ON (members.server, members.player) = (:server, games.player)
           WHERE games.race = :race AND rounds.ended AND NOT void
             AND EXISTS (SELECT 1 FROM guesses WHERE game_id = id)
             AND {ledger.is_in_tables(":server", "games.player")}
           GROUP BY games.player
           UNION ALL
           SELECT :bot, sum(bot_won), count(*), 'Tilewise' FROM rounds WHERE race = :race AND ended
           AND NOT void AND strength NOT NULL
           GROUP BY race
           ORDER BY won DESC""",
        server=race.server,
        race=race.id,
        bot=THE_BOT,
    )
    return [Entry(player, won, played, 0, name=name) for player, won, played, name in rows]


async def rounds_won(db: Session, scope: Scope) -> list[Entry]:
    """Return each member's wins in a server's races, counting rounds that another person played too."""
    rows = await db.all(
        f"""SELECT games.player, sum(won_round), count(*), max(day)
            FROM races CROSS JOIN rounds ON rounds.race = races.id
            CROSS JOIN games ON (games.race, round) = (races.id, number)
            WHERE races.server = :server AND day >= :start AND day < :stop AND rounds.ended AND rivals
              AND EXISTS (SELECT 1 FROM guesses WHERE game_id = games.id)
              AND {ledger.is_in_tables(":server", "games.player")}
            GROUP BY games.player""",
        server=scope.server,
        start=scope.days.start,
        stop=scope.days.stop,
    )
    return [Entry(*row) for row in rows]


async def any_ranked(db: Session, server: int) -> bool:
    """Return whether two people have ever played a round in a server."""
    sql = "SELECT 1 FROM races CROSS JOIN games ON race = races.id WHERE races.server = :server AND rivals"
    return bool(await db.value(f"{sql} LIMIT 1", server=server))
