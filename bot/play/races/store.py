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

_WITH_LATEST_ROUND = """
    SELECT * FROM races JOIN rounds ON race = id AND number = (SELECT max(number) FROM rounds
    WHERE race = id)"""


def _race(row: sqlite3.Row) -> Race:
    return Race(
        row["id"],
        row["server"],
        row["channel"],
        timedelta(seconds=row["seconds"]),
        bool(row["hard"]),
        datetime.fromtimestamp(row["touched"], UTC),
        bool(row["closed"]),
        row["number"],
        row["answer"],
        moment_of(row["started"]),
        moment_of(row["ended"]),
        Strength(row["strength"]) if row["strength"] else None,
        Plan(tuple(row["bot_guesses"].split()), tuple(json.loads(row["bot_seconds"]))),
        row["bot_moves"],
        games.variant_of(row),
        bool(row["bot_won"]),
        bool(row["void"]),
    )


async def get(db: Session, race_id: int | None) -> Race | None:
    row = await db.one(f"{_WITH_LATEST_ROUND} WHERE id = :id", id=race_id)
    return _race(row) if row else None


async def at_round(db: Session, race_id: int, number: int) -> Race | None:
    row = await db.one(
        "SELECT * FROM races JOIN rounds ON race = id WHERE id = :id AND number = :number",
        id=race_id,
        number=number,
    )
    return _race(row) if row else None


async def open_in_channel(db: Session, channel: int | None) -> Race | None:
    row = await db.one(f"{_WITH_LATEST_ROUND} WHERE channel = :channel AND NOT closed", channel=channel)
    return _race(row) if row else None


async def all_open(db: Session) -> list[Race]:
    return list(map(_race, await db.all(f"{_WITH_LATEST_ROUND} WHERE NOT closed")))


async def new_id(db: Session, server: int, channel: int) -> int:
    """`save` fills in the rest."""
    race_id: int = await db.value(
        """INSERT INTO races (server, channel, seconds, hard, touched) VALUES (:server, :channel, 0, 0, 0)
           RETURNING id""",
        server=server,
        channel=channel,
    )
    return race_id


async def save(db: Session, race: Race, day: int) -> None:
    """A round keeps the day on which it was first saved."""
    seconds = int(race.length.total_seconds())
    await db.update(
        "races",
        race.id,
        seconds=seconds,
        hard=race.hard,
        touched=race.touched.timestamp(),
        closed=race.closed,
        word_set=race.variant.word_set,
        boards=race.variant.boards,
    )
    await db.run(
        """INSERT INTO rounds VALUES (:race, :number, :answer, :day, :started, :ended, :strength, :guesses,
                                      :seconds, :moves, 0, :void)
           ON CONFLICT DO UPDATE SET answer = :answer, started = :started, ended = :ended,
                                     strength = :strength, bot_guesses = :guesses, bot_seconds = :seconds,
                                     bot_moves = :moves, void = :void""",
        race=race.id,
        number=race.round,
        answer=race.answer,
        day=day,
        started=seconds_of(race.started),
        ended=seconds_of(race.ended),
        strength=race.strength,
        guesses=" ".join(race.plan.guesses),
        seconds=list(race.plan.seconds),
        moves=race.bot_moves,
        void=race.is_void,
    )
    await db.run(
        """UPDATE games SET closes = :closes, hard = :hard, answer = :answer, word_set = :word_set,
                            boards = :boards
           WHERE race = :race AND round = :number""",
        answer=race.answer,
        word_set=race.variant.word_set,
        boards=race.variant.boards,
        closes=seconds_of(race.deadline),
        hard=race.hard,
        race=race.id,
        number=race.round,
    )
    db.note(RaceChanged(race.id))


async def answers_of(db: Session, race_id: int) -> set[str]:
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
        race=race.id,
        number=race.round,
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
    people = sum(bool(game.guesses) for game in await games.of_round(db, race.id, race.round))
    await db.run(
        "UPDATE games SET rivals = :rivals WHERE race = :race AND round = :number",
        rivals=max(people - 1, 0),
        race=race.id,
        number=race.round,
    )


async def won_by(db: Session, player: int) -> list[Race]:
    """Each at the round that they won."""
    rows = await db.all(
        """SELECT races.*, rounds.* FROM games JOIN races ON races.id = games.race
           JOIN rounds ON (rounds.race, number) = (games.race, round)
           WHERE player = :player AND won_round""",
        player=player,
    )
    return list(map(_race, rows))


async def revise_winners(db: Session, player: int, server: int | None) -> None:
    """Decide again the rounds that a player solved in a server, or with None in every server."""
    rows = await db.all(
        """SELECT races.*, rounds.* FROM games JOIN races ON races.id = games.race
           JOIN rounds ON (rounds.race, number) = (games.race, round)
           WHERE player = :player AND score AND rounds.ended AND NOT void
             AND races.server = coalesce(:server, races.server)""",
        player=player,
        server=server,
    )
    for row in rows:
        await save_winners(db, _race(row))


async def save_winners(db: Session, race: Race) -> None:
    best = winners(await runners(db, race))
    await db.run(
        """UPDATE games SET won_round = player IN (SELECT value FROM json_each(:winners))
           WHERE race = :race AND round = :number""",
        winners=[winner.player for winner in best],
        race=race.id,
        number=race.round,
    )
    await db.run(
        "UPDATE rounds SET bot_won = :won WHERE race = :race AND number = :number",
        won=any(winner.player == THE_BOT for winner in best),
        race=race.id,
        number=race.round,
    )


async def evening(db: Session, race: Race) -> list[Entry]:
    """The rounds won by each who has played one to its end and is in the server's tables, most first."""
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
    """In a server's own races. A round counts if another person played it too."""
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
    sql = "SELECT 1 FROM races CROSS JOIN games ON race = races.id WHERE races.server = :server AND rivals"
    return bool(await db.value(f"{sql} LIMIT 1", server=server))
