"""All that is stored about one person."""

from typing import Any

from bot.database.changes import Erased
from bot.database.session import Session
from bot.intake.official_app.store import names
from bot.members import store as players
from bot.play.changes import ChallengeChanged, GameChanged, RaceChanged
from bot.play.races import store as races
from bot.play.store import games
from bot.results.store import reactions

# Every table with a `player` column is exported, and erased unless it is named here.
_KEPT = (
    *("strikes", "hidden", "ties"),  # an admin's decisions
    "unread_names",
    "champions",  # its rows go when the seasons are revised
    "wearers",  # and these when Discord has taken the role off
)
_MADE_ANONYMOUS = {"guesses": "player = NULL, name = NULL"}


async def export(db: Session, player: int) -> dict[str, list[dict[str, Any]]]:
    """Everything but the answers of unfinished games and rounds."""
    stored = {}
    for table in await db.tables_with("player"):
        rows = await db.all(f"SELECT * FROM {table} WHERE player = :player", player=player)
        stored[table] = list(map(dict, rows))
    racing = {game.id for game in await games.in_running_rounds(db, player)}
    for game in stored["games"]:
        if not game["ended"] or game["id"] in racing:
            game["answer"] = None
            game["lapses"] = None  # the better guess may be the answer
    return stored


async def erase_but_marker(
    db: Session, player: int, erased: float, barred_until: int, helped: tuple[int | str, ...]
) -> None:
    """Erase a person's data, and leave a profile with only these fields and their tracking choice."""
    tracked = (await players.profile(db, player)).tracked
    if not tracked:
        await names.keep_unread(db, player)
    await erase(db, player)
    await players.update(db, player, tracked=tracked, erased=erased, barred_until=barred_until, helped=helped)


async def erase(db: Session, player: int) -> None:
    await players.note_everywhere(db, player)
    await _note_games(db, player)
    db.note(Erased())
    await reactions.take_off(db, player)
    rounds_won = await races.won_by(db, player)
    await db.run("DELETE FROM ties WHERE player = :player AND NOT barred", player=player)
    for table in await db.tables_with("player"):
        if table in _MADE_ANONYMOUS:
            await db.run(f"UPDATE {table} SET {_MADE_ANONYMOUS[table]} WHERE player = :player", player=player)
        elif table not in _KEPT:
            await db.run(f"DELETE FROM {table} WHERE player = :player", player=player)
    for race in rounds_won:  # as with a season, the next best has now won
        await races.save_winners(db, race)


async def _note_games(db: Session, player: int) -> None:
    """Those whose posts may name the player."""
    for game_id in await db.column(
        "SELECT DISTINCT game_id FROM guesses WHERE player = :player", player=player
    ):
        db.note(GameChanged(game_id))
    challenges = await db.column(
        """SELECT id FROM challenges WHERE player = :player
           UNION SELECT challenge FROM games WHERE player = :player AND challenge""",
        player=player,
    )
    for challenge_id in challenges:
        db.note(ChallengeChanged(challenge_id))
    for race_id in await db.column(
        "SELECT DISTINCT race FROM games WHERE player = :player AND race", player=player
    ):
        db.note(RaceChanged(race_id))
