"""A server's grids and words of one Wordle, and what was decoded from them."""

import json
from collections.abc import Sequence

from bot.database.session import Session
from bot.decoding.changes import DayChanged
from bot.decoding.rules import MOST_GRIDS_READ, SURE, Clues, Day, Decoded, Odds
from bot.decoding.store import habits
from bot.intake.official_app.store import strays
from bot.results.rules.words import Grid
from bot.results.store import scores
from bot.results.store.ledger import Scope
from bot.titles import WORDLE
from bot.wordle.judge import SOLVED
from solver import Candidate

_DECIMALS = 6
_OF_DAY = "(server, puzzle) = (:server, :puzzle)"


async def grids(db: Session, server: int, puzzle: int) -> tuple[tuple[int | None, Grid], ...]:
    """List a server's grids of one Wordle, each with its member if it has one.

    A stray grid that a member has too is most likely theirs.
    """
    owned = await scores.grids(db, Scope.of_day(server, WORDLE, puzzle))
    unowned = [
        (None, grid) for grid in await strays.of_puzzle(db, server, puzzle) if grid not in owned.values()
    ]
    return (*owned.items(), *unowned)


async def others_have_grids(db: Session, server: int, puzzle: int, player: int) -> bool:
    """Whether a server has a grid of one Wordle from anyone but this player.

    Every hint asks this, so it doesn't read a large server's whole day.
    """
    if await scores.grids(db, Scope.of_day(server, WORDLE, puzzle), without=player, most=1):
        return True
    return any(owner != player for owner, _ in await grids(db, server, puzzle))


async def get(db: Session, server: int, puzzle: int) -> Day:
    """Gather the grids of a server's day, with the words that their members have given."""
    rows = await Scope.of_day(server, WORDLE, puzzle).query(
        db,
        """SELECT player, guesses, answer_is_own, counted.grid FROM counted
           CROSS JOIN words USING (player, puzzle)
           WHERE title = :title AND has_words AND counted.grid != '' ORDER BY player""",
    )
    votes = []
    openers = []
    for player, told, answer_is_own, grid in rows:
        guesses = told.split()
        openers.append((player, guesses[0]))
        if answer_is_own and grid.endswith(SOLVED):
            votes.append((player, guesses[-1]))
    return Day(puzzle, await grids(db, server, puzzle), tuple(votes), tuple(openers))


async def next_played(db: Session, server: int, after: int) -> int | None:
    """Return the first day after this one on which a server has a Wordle."""
    puzzle: int | None = await db.value(
        """SELECT min((SELECT min(puzzle) FROM server_results WHERE puzzle > :after
                       AND (server, player, title) = (:server, members.player, :title)))
           FROM members WHERE server = :server""",
        server=server,
        title=WORDLE.slug,
        after=after,
    )
    return puzzle


async def clues(db: Session, server: int, day: Day) -> Clues:
    """Gather what a day's word is decoded from. Members' words are no part of it."""
    colours = Day(day.puzzle, day.grids[:MOST_GRIDS_READ])
    return Clues(
        colours, await habits.of_members(db, server, colours.members), await used(db, server, day.puzzle)
    )


async def used(db: Session, server: int, before: int) -> Odds:
    """Return the likeliest word of each of a server's days before this one."""
    rows = await db.all(
        "SELECT word, chance FROM decoded_days WHERE server = :server AND puzzle < :before ORDER BY puzzle",
        server=server,
        before=before,
    )
    return tuple(Candidate(*row) for row in rows)


async def odds(db: Session, server: int, puzzle: int) -> Odds:
    """Return a finished day's likeliest words by colours alone, or none if it hasn't been learned."""
    stored = await db.value(f"SELECT odds FROM decoded_days WHERE {_OF_DAY}", server=server, puzzle=puzzle)
    return _unpacked(stored) if stored else ()


async def put_decoded(db: Session, server: int, puzzles: range, decoded: Sequence[Decoded]) -> None:
    """Replace what was made of a run of days, and note those whose sure word has changed."""
    rows = await db.all(
        """DELETE FROM decoded_days WHERE server = :server AND puzzle >= :start AND puzzle < :stop
           RETURNING puzzle, odds""",
        server=server,
        start=puzzles.start,
        stop=puzzles.stop,
    )
    before = {puzzle: _unpacked(stored)[0] for puzzle, stored in rows}
    for puzzle, by_colours, likeliest in decoded:
        await db.put(
            "decoded_days",
            server=server,
            puzzle=puzzle,
            word=likeliest.word,
            chance=likeliest.chance,
            odds=[(each.word, round(each.chance, _DECIMALS)) for each in by_colours],
        )
    after = {each.puzzle: each.odds[0] for each in decoded}
    for puzzle, _ in _sure(before) ^ _sure(after):
        db.note(DayChanged(server, puzzle))


async def posts_of(db: Session, server: int, puzzle: int) -> list[int]:
    """Return the rowids of a server's posts whose span ends on a day."""
    return await db.column(
        "SELECT rowid FROM posts WHERE (server, last) = (:server, :puzzle)", server=server, puzzle=puzzle
    )


def _unpacked(stored: str) -> Odds:
    """Read a day's odds from their JSON."""
    return tuple(Candidate(*each) for each in json.loads(stored))


def _sure(likeliest: dict[int, Candidate]) -> set[tuple[int, str]]:
    """Return each day whose likeliest word is all but certain, with that word."""
    return {(puzzle, each.word) for puzzle, each in likeliest.items() if each.chance >= SURE}
