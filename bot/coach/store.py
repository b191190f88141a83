"""What reviews found in a player's games, and the turns that they have since got right."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import UTC, date, datetime

from bot.coach.rules.lessons import CoachedGame, hosted_key, result_key
from bot.database.session import Session
from bot.dates.puzzles import date_of, live_puzzles
from bot.formats import day_text, number_text
from bot.language import tr
from bot.play.rules.games import Mode
from bot.play.store.games import GUESSES, guesses_of
from bot.results.rules.ledger import Key
from bot.results.rules.words import Words
from bot.review.rules.habits import Habit, Lapse
from bot.titles import DAILY, WORDLE
from solver import WordSet

_DECIMALS = 6
# The coach knows only the classic game. A daily is read from its result, which its player can remove.
_HOSTED = f"""games WHERE player = :player AND puzzle IS NULL AND ended AND NOT assisted
              AND word_set = '{WordSet.LIVE}' AND boards = 1"""
_RESULTS = f"""words JOIN results USING (player, title, puzzle) WHERE player = :player AND NOT assisted
               AND title IN ('{WORDLE.slug}', '{DAILY.slug}')"""


def _pack(lapses: Sequence[Lapse], hard: bool) -> str:
    """Return lapses as JSON, with the mode of their review.

    A share can claim hard mode for words that break its rule.
    """
    rows = [
        [round(value, _DECIMALS) if isinstance(value, float) else value for value in vars(lapse).values()]
        for lapse in lapses
    ]
    return json.dumps({"hard": hard, "turns": rows}, separators=(",", ":"))


def _unpack(text: str) -> tuple[tuple[Lapse, ...], bool]:
    """Parse stored JSON into a game's lapses and whether it was in hard mode."""
    stored = json.loads(text)
    lapses = tuple(Lapse(turn, Habit(habit), *rest) for turn, habit, *rest in stored["turns"])
    return lapses, stored["hard"]


async def save_for_result(db: Session, key: Key, words: Words, lapses: Sequence[Lapse], hard: bool) -> None:
    """Store a result's lapses, unless its words have changed meanwhile."""
    await db.run(
        """UPDATE words SET lapses = :lapses WHERE (player, title, puzzle) = (:player, :title, :puzzle)
           AND guesses = :guesses AND answer = :answer""",
        **key._asdict(),
        lapses=_pack(lapses, hard),
        guesses=" ".join(words.guesses),
        answer=words.answer,
    )


async def save_for_game(db: Session, game_id: int, lapses: Sequence[Lapse], hard: bool) -> None:
    """Store a hosted game's lapses."""
    await db.update("games", game_id, lapses=_pack(lapses, hard))


async def games_of(db: Session, player: int, now: datetime) -> list[CoachedGame]:
    """Return the games that the coach learns from, oldest first.

    They are reviewed, unassisted and played past the opener. Those that others can still play are withheld.
    """
    results = await db.all(
        f"SELECT title, puzzle, guesses, answer, skill, lapses FROM {_RESULTS} AND lapses IS NOT NULL",
        player=player,
    )
    is_open = """EXISTS (SELECT 1 FROM challenges WHERE id = games.challenge AND NOT closed)
                 OR EXISTS (SELECT 1 FROM rounds JOIN races ON races.id = rounds.race
                            WHERE (rounds.race, number) = (games.race, games.round)
                            AND rounds.ended IS NULL AND NOT closed)"""
    hosted = await db.all(
        f"""SELECT id, mode, answer, ended, skill, lapses, ({GUESSES}) AS guesses, {is_open} AS is_open
            FROM {_HOSTED} AND lapses IS NOT NULL ORDER BY ended, id""",
        player=player,
    )
    found = [_of_result(row, now) for row in results] + [_of_hosted(row) for row in hosted]
    played_on = [game for game in found if game.score or len(game.guesses) > 1]
    return sorted(played_on, key=lambda game: game.day or date.min)


def _of_result(row: sqlite3.Row, now: datetime) -> CoachedGame:
    """Build a game for coaching from a result's row."""
    lapses, hard = _unpack(row["lapses"])
    puzzle = row["puzzle"]
    day = date_of(puzzle)
    if row["title"] == DAILY.slug:
        name = tr("Daily, {day}", day=day_text(day, year=day.year != now.year))
    else:
        name = f"Wordle {number_text(puzzle)}"
    return CoachedGame(
        key=result_key(row["title"], puzzle),
        guesses=tuple(row["guesses"].split()),
        answer=row["answer"],
        hard=hard,
        skill=row["skill"],
        lapses=lapses,
        name=name,
        day=day,
        is_withheld=puzzle >= live_puzzles(now).start,
    )


def _of_hosted(row: sqlite3.Row) -> CoachedGame:
    """Build a game for coaching from a hosted game's row."""
    lapses, hard = _unpack(row["lapses"])
    mode = Mode(row["mode"])
    day = datetime.fromtimestamp(row["ended"], UTC).date()
    return CoachedGame(
        key=hosted_key(row["id"]),
        guesses=guesses_of(row["guesses"]),
        answer=row["answer"],
        hard=hard,
        skill=row["skill"],
        lapses=lapses,
        name=_name_of(mode),
        day=day,
        picked=mode.traits.has_picked_word,
        is_withheld=bool(row["is_open"]),
    )


def _name_of(mode: Mode) -> str:
    """Return the label of a hosted game."""
    match mode:
        case Mode.DAILY:
            return tr("Daily")
        case Mode.PRACTICE:
            return tr("Practice game")
        case Mode.TOGETHER:
            return tr("Shared game")
        case Mode.CHALLENGE:
            return tr("Challenge")
        case Mode.RACE:
            return tr("Race")


async def count_unreviewed(db: Session, player: int) -> int:
    """Return how many games `games_of` will gain once the backlog has reviewed them."""
    has_guesses = "EXISTS (SELECT 1 FROM guesses WHERE game_id = games.id)"
    games: int = await db.value(
        f"""SELECT (SELECT count(*) FROM {_RESULTS} AND answer IS NOT NULL AND NOT reviewed)
                 + (SELECT count(*) FROM {_HOSTED} AND NOT reviewed AND {has_guesses})""",
        player=player,
    )
    return games


async def puzzles_lacking_answer(db: Session, player: int) -> list[int]:
    """Return the lost Wordles that can't be reviewed without their word, the latest first."""
    return await db.column(
        f"SELECT puzzle FROM {_RESULTS} AND answer IS NULL ORDER BY puzzle DESC", player=player
    )


async def puzzles_to_confirm(db: Session, player: int, since: int) -> list[int]:
    """Return the recent Wordles that the coach could count if their colours had words, the latest first."""
    return await db.column(
        """SELECT puzzle FROM results LEFT JOIN words USING (player, title, puzzle)
           WHERE player = :player AND title = :title AND puzzle >= :since
             AND results.grid != '' AND NOT assisted AND guesses IS NULL ORDER BY puzzle DESC""",
        player=player,
        title=WORDLE.slug,
        since=since,
    )


async def wordles_played(db: Session, player: int) -> tuple[int, bool]:
    """Return how many Wordles a member has results for, and whether most were in hard mode."""
    [(played, in_hard_mode)] = await db.all(
        "SELECT count(*), total(hard) FROM results WHERE player = :player AND title = :title",
        player=player,
        title=WORDLE.slug,
    )
    return played, in_hard_mode > played / 2


async def mended_turns(db: Session, player: int) -> set[str]:
    """Return the keys of the past turns that a player has since got right."""
    return set(await db.column("SELECT turn FROM mended_turns WHERE player = :player", player=player))


async def mend(db: Session, player: int, turn: str) -> None:
    """Record that a player has got a past turn right."""
    await db.put("mended_turns", player=player, turn=turn)
