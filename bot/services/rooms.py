"""The day in one screen, and friends' boards. Words are shown only to someone who has finished the puzzle."""

from dataclasses import dataclass, replace

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.periods import Length, Span
from bot.rules.players import Player
from bot.rules.records import Result
from bot.rules.seasons import Entry
from bot.rules.standings import Table
from bot.rules.words import Grid
from bot.services.base import Resources, Service
from bot.services.days import Days
from bot.services.tables import Tables
from bot.services.words import Played
from bot.store import games, players, results, servers, tables, words
from bot.store.database import Session
from bot.store.results import Key
from bot.store.tables import Scope
from bot.titles import DAILY, WORDLE, title_of

_LATELY = 14  # days in which a server has played a game


class FreezeFirst(Refusal):
    """The viewer hasn't yet agreed to freeze their own result."""


@dataclass(frozen=True)
class Room:
    puzzle: int
    today: int
    tables: list[Table]  # one for each game that the server plays
    finished: list[str]  # the viewer's
    bot_grid: Grid | None


@dataclass(frozen=True)
class FriendsBoard:
    entry: Entry
    result: Result
    has_words: bool  # that they chose to show


class Rooms(Service):
    def __init__(self, resources: Resources, leaderboards: Tables, days: Days) -> None:
        super().__init__(resources)
        self._leaderboards, self._days = leaderboards, days

    async def room(self, server: int, viewer: int, puzzle: int | None) -> Room:
        async with self._database.read() as db:
            settings, today = await servers.get(db, server), await self._puzzle(db, server)
            puzzle = today if puzzle is None else puzzle
            titles = (
                await tables.titles_played(db, settings, range(puzzle - _LATELY, puzzle + 1))
                or settings.tracked[:2]
            )
            finished = [
                title.slug for title in titles if await _has_finished(db, Key(viewer, title.slug, puzzle))
            ]
        day = Span.around(Length.DAY, puzzle)
        found = [await self._leaderboards.table(server, day, title.slug) for title in titles]
        return Room(
            puzzle,
            today,
            found,
            finished,
            await self._days.bot_grid(server, puzzle) if WORDLE in titles else None,
        )

    async def boards(self, server: int, viewer: int, record: str, puzzle: int) -> list[FriendsBoard]:
        """Best first, without the viewer's own."""
        table = await self._leaderboards.table(server, Span.around(Length.DAY, puzzle), record)
        friends = [entry.player for entry in table.entries]
        async with self._database.read() as db:
            await _check_finished(db, Key(viewer, record, puzzle))
            if record == DAILY.slug:
                dailies = {game.player or 0: game for game in await games.dailies_of(db, friends, puzzle)}
                found = {player: replace(game.result, title=record) for player, game in dailies.items()}
                told = {player for player, game in dailies.items() if game.guesses}
            else:
                found = await results.of_players(db, friends, record, puzzle)
                of_day = await words.of_day(db, server, puzzle) if record == WORDLE.slug else {}
                told = {player for player, each in of_day.items() if each.answer}
            shown = told & await players.showing_words(db, server)
        return [
            FriendsBoard(entry, found[entry.player], entry.player in shown)
            for entry in table.entries
            if entry.player != viewer and entry.player in found
        ]

    async def friends_game(self, server: int, viewer: int, friend: Key) -> tuple[str, Played]:
        """Returns their name too."""
        own = friend._replace(player=viewer)
        async with self._database.read() as db:
            await _check_finished(db, own)
            scope = Scope(
                await servers.get(db, server), title_of(friend.title), range(friend.puzzle, friend.puzzle + 1)
            )
            shown = set(await tables.counted(db, scope)) & await players.showing_words(db, server)
            if friend.player not in shown or (played := await _played(db, friend)) is None:
                raise Refusal("Those words aren't on show any more.")
            is_live = friend.title == WORDLE.slug and friend.puzzle in live_puzzles(self._now())
            if is_live and not await results.is_frozen(db, own):
                raise FreezeFirst("Opening a friend's words freezes your own result.")
            return (await players.names(db, server))[friend.player], played

    async def freeze(self, viewer: int, puzzle: int) -> None:
        async with self._database.write() as db:
            await _check_finished(db, Key(viewer, WORDLE.slug, puzzle))
            await words.freeze(db, viewer, puzzle)

    async def set_shows_words(self, player: Player, shows: bool) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, shows_words=shows)


async def _has_finished(db: Session, key: Key) -> bool:
    if key.title != DAILY.slug:
        return await results.get(db, key) is not None
    game = await games.daily(db, key.player, key.puzzle)
    return game is not None and game.over


async def _check_finished(db: Session, key: Key) -> None:
    if not await _has_finished(db, key):
        raise Refusal("Finish that puzzle first. Then your friends' boards open.")


async def _played(db: Session, key: Key) -> Played | None:
    if key.title == DAILY.slug:
        game = await games.daily(db, key.player, key.puzzle)
        return Played.of(game) if game and game.over else None
    result, told = await results.get(db, key), await words.get(db, key.player, key.puzzle)
    if key.title == WORDLE.slug and result and told and told.answer:
        return Played.of_result(result, told.guesses, told.answer)
    return None
