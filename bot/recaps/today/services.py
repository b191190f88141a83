"""The day in one screen, and friends' boards. Words are shown only to someone who has finished the puzzle."""

from dataclasses import dataclass

from bot.database.session import Session
from bot.dates.periods import Length, Span
from bot.decoding.days.services import Days
from bot.decoding.rules import BotsDay
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.recaps.rules import DayView
from bot.results.rules.ledger import Key
from bot.results.rules.ranking import Entry
from bot.results.rules.results import Result
from bot.results.store import brought, ledger, reports, results, scores, server_results, words
from bot.results.store.ledger import Scope
from bot.review.services.played_games import Played
from bot.servers import store as servers
from bot.servers.rules import Server
from bot.service import Resources, Service
from bot.standings.services.tables import Tables
from bot.standings.store import titles_played
from bot.titles import WORDLE, Title, title_of

_LATELY = 14  # days in which a server has played a game


@dataclass(frozen=True)
class FriendsBoard:
    """A friend's result for a puzzle that the viewer has finished."""

    entry: Entry
    result: Result
    has_words: bool  # that they chose to show


class DayViews(Service):
    """Reads a server's day for `/today`, and friends' boards and words."""

    def __init__(self, resources: Resources, tables: Tables, days: Days) -> None:
        super().__init__(resources)
        self._tables = tables
        self._days = days

    async def day_view(self, server: int, viewer: int, puzzle: int | None) -> DayView:
        """Return a server's day as a member sees it, by default today."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            today = await self._puzzle(db, server)
            puzzle = today if puzzle is None else puzzle
            played = await _played_lately(db, settings, puzzle)
        titles = played or settings.tracked[:2]
        day = Span.around(Length.DAY, puzzle)
        found = [await self._tables.table(server, day, title.slug) for title in titles]
        async with self._database.read() as db:
            verdicts = await ledger.verdicts_of_day(db, server, viewer, puzzle)
            own = await results.slugs_since(db, viewer, puzzle - _LATELY)
            removed = {
                each.slug for each in titles if await reports.is_removed(db, Key(viewer, each.slug, puzzle))
            }
            counts = (await servers.counted_days(db, server)).counts(puzzle)
            is_bringing = (await brought.choices(db, viewer)).get(server, False)
        usual = [title.slug for title in titles if title.slug in own] or [title.slug for title in titles[:1]]
        usual = [slug for slug in usual if slug not in removed]  # a removal is for good
        tracked = {slug: verdict for slug, verdict in verdicts.items() if settings.tracks(slug)}
        bot = await self._days.bots_day(server, puzzle) if WORDLE in titles else BotsDay()
        return DayView(puzzle, today, found, tracked, usual, bot, settings.daily, is_bringing, counts)

    async def boards(self, server: int, viewer: int, slug: str, puzzle: int) -> list[FriendsBoard]:
        """Return friends' boards for a puzzle, best first. The viewer must have finished it."""
        table = await self._tables.table(server, Span.around(Length.DAY, puzzle), slug)
        async with self._database.read() as db:
            await _check_finished(db, Key(viewer, slug, puzzle))
            found = await server_results.of_players(
                db, server, [entry.player for entry in table.entries], slug, puzzle
            )
            of_day = await words.of_day(db, server, slug, puzzle)
            showing = await players.showing_words(db, server)
        shown = {player for player in showing & of_day.keys() if of_day[player].answer}
        return [
            FriendsBoard(entry, found[entry.player], entry.player in shown)
            for entry in table.entries
            if entry.player != viewer and entry.player in found
        ]

    async def friends_game(self, server: int, viewer: int, friend: Key) -> tuple[str, Played]:
        """Return a friend's name and game, if they show their words and the viewer has finished."""
        title = title_of(friend.title)
        async with self._database.read() as db:
            await _check_finished(db, friend._replace(player=viewer))
            counted = await scores.of_day(db, Scope.of_day(server, title, friend.puzzle))
            showing = await players.showing_words(db, server)
            is_shown = friend.player in showing & {entry.player for entry in counted}
            result = await server_results.get(db, server, friend)
            told = (await words.of_day(db, server, friend.title, friend.puzzle)).get(friend.player)
            if not (is_shown and result and told and told.answer):
                raise Refusal(tr("Those words aren't on show any more."))
            names = await players.names(db, server)
        return names[friend.player], Played.of_result(result, told.guesses, told.answer, told.last_game)

    async def set_shows_words(self, player: Player, shows: bool) -> None:
        """Store whether a player lets friends see their words."""
        async with self._database.write() as db:
            await players.update(db, player.id, shows_words=shows)


async def _played_lately(db: Session, server: Server, puzzle: int) -> list[Title]:
    """Return the titles that a server has played lately.

    After a change of language, the new daily takes the old one's place on days without its results.
    """
    lately = await titles_played(db, server, range(puzzle - _LATELY, puzzle + 1))
    former = [title for title in lately if title in server.dailies[1:]]
    if not former:
        return lately
    still_played = await titles_played(db, server, range(puzzle, puzzle + 1), former)
    shown = {*lately, server.daily} - set(former) | set(still_played)
    return [title for title in server.tracked if title in shown]


async def _check_finished(db: Session, key: Key) -> None:
    """Refuse unless the player has a result for the puzzle."""
    if await results.get(db, key) is None:
        raise Refusal(tr("Finish that puzzle first. Then your friends' boards open."))
