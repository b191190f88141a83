"""Hosted games and their guesses."""

import sqlite3
from dataclasses import replace
from datetime import UTC, datetime

from bot.database.session import Session, moment_of, seconds_of
from bot.dates.puzzles import live_puzzles
from bot.members.rules import Player
from bot.play.changes import GameChanged
from bot.play.rules.games import Game, Mode
from bot.play.store import played_in
from bot.results.rules.ledger import Key
from bot.results.rules.words import Words
from bot.results.store import brought, results, server_results, words
from bot.results.store.server_results import ServerResult
from bot.titles import DAILIES
from bot.wordle.judge import LOSS
from bot.wordle.variants import Variant
from solver import WordSet

# A player's own games, and the shared ones that they guessed in.
_THEIRS = "player = :player OR id IN (SELECT game_id FROM guesses WHERE player = :player)"
_NEVER_BEGUN = "cut_short AND NOT EXISTS (SELECT 1 FROM guesses WHERE game_id = id)"
# As on a race's post and in its table, it takes a guess to have played a round.
_PLAYED = """ended AND (EXISTS (SELECT 1 FROM guesses WHERE game_id = id) OR gave_up AND mode != 'race')
    AND NOT EXISTS (SELECT 1 FROM rounds WHERE (rounds.race, number) = (games.race, games.round) AND void)"""
_BEGUN = "(ended OR EXISTS (SELECT 1 FROM guesses WHERE game_id = id))"
_UNDER_WAY = "ended IS NULL AND EXISTS (SELECT 1 FROM guesses WHERE game_id = id)"
# group_concat promises no order, so each word carries its turn, in two digits.
GUESSES = "SELECT group_concat(printf('%02d', turn) || word, ' ') FROM guesses WHERE game_id = games.id"
_SELECT = f"SELECT *, ({GUESSES}) AS words FROM games"


def guesses_of(numbered: str | None) -> tuple[str, ...]:
    """Return a game's guesses in order, from what `GUESSES` selects."""
    return tuple(each[2:] for each in sorted((numbered or "").split()))


def variant_of(row: sqlite3.Row) -> Variant:
    """Return the variant of a row of `games` or `races`."""
    return Variant(WordSet(row["word_set"]), row["boards"])


def _game(row: sqlite3.Row) -> Game:
    """Build a game from its row."""
    return Game(
        id=row["id"],
        mode=Mode(row["mode"]),
        answer=row["answer"],
        player=row["player"],
        puzzle=row["puzzle"],
        challenge=row["challenge"],
        hard=bool(row["hard"]),
        guesses=guesses_of(row["words"]),
        assisted=bool(row["assisted"]),
        gave_up=bool(row["gave_up"]),
        bot_guesses=row["bot_guesses"],
        skill=row["skill"],
        luck=row["luck"],
        channel=row["channel"],
        race=row["race"],
        closes=moment_of(row["closes"]),
        cut_short=bool(row["cut_short"]),
        variant=variant_of(row),
        posted_in=row["posted_in"],
        undone=row["undone"],
    )


async def _all(db: Session, condition: str, /, **values: object) -> list[Game]:
    """Return the games that meet an SQL condition."""
    return list(map(_game, await db.all(f"{_SELECT} WHERE {condition}", **values)))


async def _one(db: Session, condition: str, /, **values: object) -> Game | None:
    """Return the first game that meets an SQL condition, if any."""
    return next(iter(await _all(db, f"{condition} LIMIT 1", **values)), None)


async def get(db: Session, game_id: int | None) -> Game | None:
    """Return the game with an id, if there is one."""
    return await _one(db, "id = :id", id=game_id)


async def daily(db: Session, player: int, puzzle: int, word_set: WordSet) -> Game | None:
    """Return a player's daily of one day and language, if they have opened it."""
    condition = "(player, puzzle, word_set) = (:player, :puzzle, :word_set)"
    return await _one(db, condition, player=player, puzzle=puzzle, word_set=word_set)


async def dailies_of_day(db: Session, player: int, puzzle: int) -> list[Game]:
    """Return a player's dailies of one day in any language, the latest first."""
    return await _all(
        db, "player = :player AND puzzle = :puzzle ORDER BY id DESC", player=player, puzzle=puzzle
    )


async def dailies_since(db: Session, player: int, first: int) -> list[Game]:
    """Return the dailies that a player has begun, from a day on."""
    return await _all(db, f"player = :player AND puzzle >= :first AND {_BEGUN}", player=player, first=first)


def key_of(daily: Game) -> Key:
    """Return the key of a daily's result, which it may not have yet."""
    assert daily.player, "a daily is one player's"
    return Key(daily.player, DAILIES[daily.variant.word_set].slug, daily.result.puzzle)


async def of_player(db: Session, player: int) -> list[Game]:
    """Return all of a player's own games."""
    return await _all(db, "player = :player ORDER BY puzzle, id", player=player)


async def open_for(db: Session, player: int, now: datetime) -> list[Game]:
    """Return the games that a player can still guess in, shared ones too, newest first."""
    own = """SELECT id FROM games
             WHERE player = :player AND ended IS NULL AND coalesce(puzzle, :live) >= :live"""
    joined = """SELECT game_id FROM guesses JOIN games ON id = game_id
                WHERE guesses.player = :player AND ended IS NULL"""
    unended = await _all(
        db, f"id IN ({own} UNION {joined}) ORDER BY id DESC", player=player, live=live_puzzles(now).start
    )
    return [game for game in unended if game.is_open(now)]


async def in_running_rounds(db: Session, player: int) -> list[Game]:
    """Return a racer's games, finished or not, in rounds that haven't ended."""
    running = "SELECT race, number FROM races JOIN rounds ON race = id WHERE NOT closed AND ended IS NULL"
    return await _all(db, f"(race, round) IN ({running}) AND player = :player", player=player)


async def of_round(db: Session, race: int, number: int) -> list[Game]:
    """Return the games of a race's round, in the order of joining."""
    return await _all(db, "race = :race AND round = :number ORDER BY id", race=race, number=number)


async def dailies_begun(db: Session, players: list[int], puzzle: int, word_set: WordSet) -> list[Game]:
    """Return the dailies of one day and language that these players have begun."""
    theirs = "player IN (SELECT value FROM json_each(:players))"
    condition = f"{theirs} AND puzzle = :puzzle AND word_set = :word_set AND {_BEGUN} ORDER BY id"
    return await _all(db, condition, players=players, puzzle=puzzle, word_set=word_set)


async def played(db: Session, player: int, mode: str) -> list[tuple[Game, datetime, bool]]:
    """Return a player's finished games of a mode, oldest first, with each one's end and round won."""
    condition = f"({_THEIRS}) AND mode = :mode AND {_PLAYED} ORDER BY ended, id"
    rows = await db.all(f"{_SELECT} WHERE {condition}", player=player, mode=mode)
    return [(_game(row), datetime.fromtimestamp(row["ended"], UTC), bool(row["won_round"])) for row in rows]


async def modes_played(db: Session, player: int, server: int | None) -> list[str]:
    """Return the modes in which a player has finished a game: in one server, or with None anywhere."""
    return await db.column(
        f"""SELECT DISTINCT mode FROM games WHERE ({_THEIRS}) AND {_PLAYED} AND (:server IS NULL OR id IN (
                SELECT game_id FROM played_in WHERE player = :player AND server = :server))""",
        player=player,
        server=server,
    )


async def abandoned(db: Session, first_live: int) -> list[Game]:
    """Return some of the dailies that were begun and left until their date passed."""
    return await _all(db, f"{_UNDER_WAY} AND puzzle < :live LIMIT 100", live=first_live)


async def open_practice(db: Session, player: int, variant: Variant) -> Game | None:
    """Return a player's unfinished practice game in a variant, if they have one."""
    return await _one(
        db,
        "player = :player AND mode = :mode AND ended IS NULL AND word_set = :word_set AND boards = :boards",
        player=player,
        mode=Mode.PRACTICE,
        word_set=variant.word_set,
        boards=variant.boards,
    )


async def open_in_channel(db: Session, channel: int | None) -> Game | None:
    """Return a channel's unfinished shared game, if it has one."""
    return await _one(db, "channel = :channel AND ended IS NULL", channel=channel)


async def of_challenge(db: Session, challenge: int, player: int) -> Game | None:
    """Return a player's game of a challenge, if they have accepted it."""
    return await _one(db, "challenge = :challenge AND player = :player", challenge=challenge, player=player)


async def all_of_challenge(db: Session, challenge: int) -> list[Game]:
    """Return every game of a challenge, best first."""
    best_first = f"ORDER BY coalesce(score, {LOSS}), ended, id"
    return await _all(db, f"challenge = :challenge {best_first}", challenge=challenge)


async def next_without_challenge(db: Session) -> Game | None:
    """Return the first to close of the unfinished games whose challenge was erased."""
    # The plus keeps SQLite to the index of open games: most games have no challenge.
    return await _one(
        db,
        "ended IS NULL AND mode = :mode AND +challenge IS NULL AND closes NOT NULL ORDER BY closes",
        mode=Mode.CHALLENGE,
    )


async def last_finished(db: Session, player: int, word_set: WordSet | None = None) -> Game | None:
    """Return a player's last finished game: given a word set, the last in it on one board."""
    finished = f"ended AND NOT ({_NEVER_BEGUN})"
    fitting = "(:word_set IS NULL OR word_set = :word_set AND boards = 1)"
    condition = f"({_THEIRS}) AND {finished} AND {fitting} ORDER BY ended DESC, id DESC"
    return await _one(db, condition, player=player, word_set=word_set)


async def next_unreviewed(db: Session, player: int, after: int) -> Game | None:
    """Return the next game that awaits its review, in the order of players and then of ids."""
    return await _one(
        db,
        "ended AND reviewed = 0 AND boards = 1 AND (player, id) > (:player, :after) ORDER BY player, id",
        player=player,
        after=after,
    )


async def create(db: Session, game: Game, server: int | None = None, round: int | None = None) -> Game:
    """Store a new game, and return it with its id."""
    game_id = await db.value(
        """INSERT INTO games (mode, answer, player, puzzle, challenge, hard, server, channel,
                              race, round, closes, word_set, boards)
           VALUES (:mode, :answer, :player, :puzzle, :challenge, :hard, :server, :channel,
                   :race, :round, :closes, :word_set, :boards)
           RETURNING id""",
        **vars(game) | {"server": server, "round": round, "closes": seconds_of(game.closes)},
        word_set=game.variant.word_set,
        boards=game.variant.boards,
    )
    db.note(GameChanged(game_id))
    return replace(game, id=game_id)


async def deal_again(db: Session, game: Game) -> None:
    """Store another variant and answer for a game that has no guesses yet."""
    variant = game.variant
    await db.update(
        "games", game.id, answer=game.answer, hard=game.hard, word_set=variant.word_set, boards=variant.boards
    )
    db.note(GameChanged(game.id))


async def cut_short(db: Session, found: list[Game], now: datetime) -> None:
    """End those of these games that aren't over."""
    for game in found:
        if not game.over:
            await save(db, replace(game, cut_short=True), now)


async def set_posted_in(db: Session, game_id: int, channel: int | None) -> None:
    """Store the channel in which a game was last shared."""
    await db.update("games", game_id, posted_in=channel)


async def save(db: Session, game: Game, now: datetime) -> None:
    """Store a game's state, and a finished daily's result. An assisted game stays assisted."""
    await db.run(
        """UPDATE games SET hard = :hard, assisted = assisted OR :assisted, gave_up = :gave_up,
           cut_short = :cut_short, score = :score, ended = coalesce(ended, :ended)
           WHERE id = :id""",
        hard=game.hard,
        assisted=game.assisted,
        gave_up=game.gave_up,
        cut_short=game.cut_short,
        score=game.score,
        ended=now.timestamp() if game.over else None,
        id=game.id,
    )
    db.note(GameChanged(game.id))
    await save_result(db, game)


async def save_result(db: Session, game: Game) -> None:
    """Store a finished daily as a result with its words, like any other title's."""
    result = game.daily_result
    if not game.over or game.player is None or result is None:
        return
    key = Key.of(game.player, result)
    await results.save(db, key, await results.get(db, key), result)
    counted = await servers_counting(db, game)
    await server_results.save(
        db, key, {server: ServerResult(result, True, is_brought) for server, is_brought in counted.items()}
    )
    if game.guesses:
        await words.put(db, key, Words(game.guesses, game.answer), result.rows)


async def servers_counting(db: Session, daily: Game) -> dict[int, bool]:
    """Return the servers in which a daily counts, each with whether it was brought there and never opened."""
    brought_to = dict.fromkeys(await brought.of_key(db, key_of(daily)), True)
    return brought_to | dict.fromkeys(await played_in.servers_of(db, daily.id), False)


async def save_bot_guesses(db: Session, game_id: int, guesses: int) -> None:
    """Store how many guesses the bot needed for a game's word."""
    await db.update("games", game_id, bot_guesses=guesses)
    db.note(GameChanged(game_id))


async def save_review(db: Session, game_id: int, skill: float | None, luck: float | None) -> None:
    """Store the skill and luck of a game that has been reviewed."""
    await db.update("games", game_id, skill=skill, luck=luck, reviewed=True)


async def add_last_guess(db: Session, game: Game, player: Player, interaction: int | None) -> None:
    """Store a game's latest guess, and in a shared game who made it."""
    is_shared = game.player is None
    await db.run(
        "INSERT INTO guesses VALUES (:game_id, :turn, :word, :interaction, :player, :name)",
        game_id=game.id,
        turn=len(game.guesses),
        word=game.guesses[-1],
        interaction=interaction,
        player=player.id if is_shared else None,
        name=player.name if is_shared else None,
    )


async def remove_undone_guess(db: Session, game: Game) -> None:
    """Delete the guess that a game has just had taken back, and count it."""
    await db.run(
        "DELETE FROM guesses WHERE game_id = :id AND turn > :kept", id=game.id, kept=len(game.guesses)
    )
    await db.update("games", game.id, undone=game.undone)


async def note_move(db: Session, game_id: int, now: datetime) -> None:
    """Note the time at which a board was opened or played on, which clears its notice."""
    await db.update("games", game_id, moved=now.timestamp(), notice=None, offered=None)


async def last_move(db: Session, game_id: int) -> datetime:
    """Return when a board was last opened or played on."""
    return datetime.fromtimestamp(await db.value("SELECT moved FROM games WHERE id = :id", id=game_id), UTC)


async def guessed_by(db: Session, interaction: int) -> int | None:
    """Return the id of the game in which an interaction has already made its guess."""
    game_id: int | None = await db.value(
        "SELECT game_id FROM guesses WHERE interaction = :id", id=interaction
    )
    return game_id


async def guessers(db: Session, game_id: int) -> list[Player]:
    """Return who made each guess of a shared game. One who was erased has no id or name."""
    rows = await db.all("SELECT player, name FROM guesses WHERE game_id = :id ORDER BY turn", id=game_id)
    return [Player(row["player"] or 0, row["name"] or "") for row in rows]


async def ended_at(db: Session, game_id: int) -> datetime:
    """Return when a finished game ended."""
    return datetime.fromtimestamp(await db.value("SELECT ended FROM games WHERE id = :id", id=game_id), UTC)
