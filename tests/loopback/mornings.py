"""Many servers that played yesterday, just before the hour of their recaps."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from bot.app.database import database_at
from bot.dates.puzzles import puzzle_at
from tests.loopback import payloads

RECAP_TIME = datetime(2027, 1, 27, 9, tzinfo=UTC)
_YESTERDAY = puzzle_at(RECAP_TIME, UTC) - 1


async def prepare(discord, path, servers, members=5, days=1):
    prepare_discord(discord, servers)
    database = database_at(path)
    await database.open()
    await database.close()
    with closing(sqlite3.connect(path)) as db, db:
        for server in discord.servers:
            _add_server(db, server, members, days)


def prepare_discord(discord, servers):
    discord.servers = [payloads.SERVER + number for number in range(servers)]
    discord.clock.go_to(RECAP_TIME - timedelta(minutes=30))
    for server in discord.servers:
        # A channel's last message tells the bot that it has missed nothing there.
        discord.remember(payloads.message(1, "good night", server, RECAP_TIME - timedelta(hours=10)))


def recaps_in(discord, server):
    history = discord.history[str(payloads.channel_of(server))]
    return [message for message in history if message["content"].startswith("### Recap")]


def _add_server(db, server, members, days):
    channel = payloads.channel_of(server)
    players = range(server * members, (server + 1) * members)
    db.execute(
        "INSERT INTO servers (server, recap_channel, recapped) VALUES (?, ?, ?)",
        (server, channel, _YESTERDAY - 1),
    )
    db.executemany(
        "INSERT INTO members (server, player, name) VALUES (?, ?, ?)",
        [(server, player, f"player{player}") for player in players],
    )
    db.executemany(
        """INSERT INTO results (player, puzzle, score, hard, grid, late, server, channel)
           VALUES (?, ?, ?, 0, ?, 0, ?, ?)""",
        [
            (player, puzzle, *_game(player + puzzle), server, channel)
            for player in players
            for puzzle in range(_YESTERDAY - days + 1, _YESTERDAY + 1)
        ],
    )
    db.execute(
        """INSERT INTO server_results (server, player, title, puzzle, score, grid)
           SELECT server, player, title, puzzle, score, grid FROM results WHERE player BETWEEN ? AND ?""",
        (players[0], players[-1]),
    )


def _game(number):
    misses = ["bybbb", "bygbb", "gygbb", "gggbb"][: 1 + number % 4]
    return len(misses) + 1, " ".join([*misses, "ggggg"])
