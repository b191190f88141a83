"""A player's stats and history."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.errors import Refusal
from bot.intake.official_app.store import summaries
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.play.rules.games import Game
from bot.play.store import games, played_in
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.results import Result, Stats, summarise
from bot.results.store import ledger, results, server_results, words
from bot.servers import store as servers
from bot.service import Service
from bot.stats.rules import Form, PastGame, form_of, with_left_out
from bot.titles import DAILY, UNDATED, WORDLE, Title, title_of
from bot.wordle.variants import Variant

_SUMMARY_DAYS = 2  # how long after its puzzle's last day the app's summary may come


@dataclass(frozen=True)
class History:
    """A member's results in one title, with the figures made from them."""

    title: Title
    judged: list[Judged]  # oldest first
    stats: Stats
    name: str
    today: int
    palette: Palette
    offered: list[str]  # the slugs of the titles that a screen offers
    is_private: bool  # only its owner sees it, so its totals have their late results too
    form: Form | None = None  # over hosted games of every private mode, on one board in its word set
    reviews: Sequence[tuple[float | None, float]] = ()  # the skill and luck of its unassisted results

    @property
    def results(self) -> list[Result]:
        """Every result, oldest first, whether it counts or not."""
        return [each.result for each in self.judged]

    @property
    def ranked(self) -> list[Result]:
        """The results that the server ranks, oldest first."""
        return [each.result for each in self.judged if each.verdict is Verdict.RANKED]


@dataclass(frozen=True)
class GamesPlayed:
    """A member's finished games in a mode that has no calendar."""

    games: list[PastGame]  # oldest first
    name: str
    palette: Palette
    offered: list[str]


class Records(Service):
    """Reads a member's stats and history."""

    async def offered(self, player: Player) -> list[str]:
        """Return the slugs of the titles that a player's screens offer."""
        async with self._database.read() as db:
            return await _offered(db, player, None)

    async def local_titles(self, player: Player) -> list[Title]:
        """Return the titles that a player plays, and then those that were taught in their server."""
        async with self._database.read() as db:
            slugs = await _offered(db, player, None)
            if player.server:
                slugs += (await servers.get(db, player.server)).taught
        return [title_of(slug) for slug in slugs]

    async def history(
        self, viewer: Player, slug: str | None = None, member: int | None = None, for_others: bool = False
    ) -> History:
        """Return the viewer's record or a fellow member's, by default of the title that they played last.

        Only the viewer's own, unless it is `for_others` to see, has results that the server lacks.
        """
        async with self._database.read() as db:
            player, within = await _whose(db, viewer, member or viewer.id, for_others)
            palette = (await players.profile(db, viewer.id)).palette
            offered = await _offered(db, player, within)
            if slug is None:
                played = [each for each in await _last_played(db, player, within) if each in offered]
                slug = (played or offered)[0]
            title = title_of(slug)
            today = await self._puzzle(db, player.server)
            if within:
                judged = await ledger.in_server(db, within, player.id, title)
                figures = await words.figures_in(db, within, player.id, title.slug)
            else:
                judged = await ledger.of_player(db, player.server, player.id, title)
                figures = await words.figures(db, player.id, title.slug)
            found = [each.result for each in judged]
            struck = {each.result.puzzle for each in judged if each.verdict is Verdict.STRUCK}
            days = await servers.counted_days(db, player.server)
            stats = summarise(found, await self._first_awaited(db, player, title, found, today), struck, days)
            is_private = player.id == viewer.id and not for_others
            if is_private:
                weekends = {each.puzzle for each in found if not days.counts(each.puzzle)} - struck
                stats = with_left_out(stats, [each for each in found if each.late or each.puzzle in weekends])
            form = await _form(db, player, within, title, struck) if title.is_hosted else None
            unaided = [
                each.puzzle for each in found if not (each.assisted or each.late or each.puzzle in struck)
            ]
            reviews = [figures[puzzle] for puzzle in unaided if puzzle in figures]
            return History(
                title, judged, stats, player.name, today, palette, offered, is_private, form, reviews
            )

    async def games_of(
        self, viewer: Player, title: Title, member: int, for_others: bool = False
    ) -> GamesPlayed:
        """Return a member's finished games, in one of the titles that have no calendar."""
        [mode] = [mode for mode in UNDATED if UNDATED[mode] is title]
        async with self._database.read() as db:
            player, within = await _whose(db, viewer, member, for_others)
            zone = await self._zone(db, viewer.server)
            racing = await games.in_running_rounds(db, player.id)
            finished = await games.played(db, player.id, mode)
            shown = await _played_within(db, within, player, [game for game, _, _ in finished])
            played = [
                PastGame(game, ended.astimezone(zone).date(), won_round)
                for game, ended, won_round in finished
                if game.id in shown and game not in racing
            ]
            palette = (await players.profile(db, viewer.id)).palette
            return GamesPlayed(played, player.name, palette, await _offered(db, player, within))

    async def _first_awaited(
        self, db: Session, player: Player, title: Title, found: list[Result], today: int
    ) -> int:
        """Return the oldest puzzle that may yet get a result."""
        if title.is_hosted:
            under_way = await games.open_for(db, player.id, self._now())
            alike = [game for game in under_way if game.variant.word_set is title.word_set]
            return min([today, *(game.puzzle for game in alike if game.puzzle is not None)])
        first_live = live_puzzles(self._now()).start
        if title is WORDLE and found and await summaries.is_awaited(db, player.id, found[-1].puzzle):
            return first_live - _SUMMARY_DAYS  # a game in the app may not have been told yet
        return first_live


async def _whose(db: Session, viewer: Player, member: int, for_others: bool) -> tuple[Player, int | None]:
    """Return whose record is wanted, and the server that it is kept within, if it isn't shown whole."""
    if member == viewer.id:
        return viewer, viewer.server if for_others else None
    names = await players.names(db, viewer.server or 0)
    if member not in names or await players.is_hidden(db, viewer.server, member):
        raise Refusal(tr("That member has no record in this server."))
    return Player(member, names[member], viewer.server), viewer.server


async def _form(
    db: Session, player: Player, within: int | None, title: Title, struck: set[int]
) -> Form | None:
    """Return a player's form over their hosted games on one board, in a daily's word set."""
    hosted = await games.of_player(db, player.id)
    shown = await _played_within(db, within, player, hosted)
    alike = [game for game in hosted if game.id in shown and game.variant == Variant(title.word_set)]
    return form_of(game for game in alike if game.attempted and game.puzzle not in struck)


async def _played_within(db: Session, within: int | None, player: Player, found: list[Game]) -> set[int]:
    """Return the ids of those games that were played in a server. With no server, that is all of them."""
    if within is None:
        return {game.id for game in found}
    return await played_in.games_of(db, within, player.id)


async def _last_played(db: Session, player: Player, within: int | None) -> list[str]:
    """Return the slugs of the titles that a player has played, anywhere or within a server."""
    if within is None:
        return await results.slugs_since(db, player.id)
    return await server_results.slugs_of(db, within, player.id)


async def _offered(db: Session, player: Player, within: int | None) -> list[str]:
    """Return the slugs of the games that a player plays, or for a newcomer Wordle and the daily."""
    server = await servers.get(db, player.server) if player.server else None
    daily = server.daily if server else DAILY
    modes = await games.modes_played(db, player.id, within)
    played = await _last_played(db, player, within) if within else await results.slugs_of(db, player.id)
    if player.server and not within:  # an admin may have entered a game that they never pasted
        played += await server_results.slugs_of(db, player.server, player.id)
    if modes:  # the daily's card has their skill in every mode
        played.append(daily.slug)
    usual = [slug for slug in (WORDLE.slug, daily.slug) if slug in played or not played]
    slugs = dict.fromkeys([*usual, *played])
    undated = [title.slug for mode, title in UNDATED.items() if mode in modes]
    tracked = [slug for slug in slugs if server is None or server.tracks(slug)]
    return (tracked or [WORDLE.slug]) + undated
