"""A player's stats and history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.form import Form, form_of
from bot.rules.games import Mode
from bot.rules.players import Palette, Player
from bot.rules.records import Record, Result, Stats, summarise
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.store import games, players, results, servers, strikes, summaries, words
from bot.store.database import Session

_SUMMARY_DAYS = 2  # how long after its puzzle's last day the app's summary may come


@dataclass(frozen=True)
class History:
    record: str  # a title's slug
    results: list[Result]  # oldest first
    stats: Stats
    name: str
    today: int
    palette: Palette
    records: list[str]  # those that a screen offers
    struck: frozenset[int]  # the puzzles that an admin left out of this server's tables
    form: Form | None = None  # over hosted games of every private mode
    reviews: Sequence[tuple[float | None, float]] = ()  # the skill and luck of Wordle results

    @property
    def counted(self) -> list[Result]:
        """The results that go into this server's tables. The daily's assisted wins never do."""
        ranks_assisted = self.record != Record.DAILY
        return [
            result
            for result in self.results
            if not result.late
            and result.puzzle not in self.struck
            and (ranks_assisted or not (result.assisted and result.won))
        ]


class Records(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies

    async def offered(self, player: Player) -> list[str]:
        async with self._database.read() as db:
            return await _offered(db, player)

    async def history(self, viewer: Player, record: str | None = None, member: int | None = None) -> History:
        """The viewer's or a fellow member's. By default, the first record that has anything in it."""
        await self._dailies.end_abandoned(self._now())
        async with self._database.read() as db:
            player = viewer
            if member not in (None, viewer.id):
                names = await players.names(db, viewer.server or 0)
                if member not in names:
                    raise Refusal("That member has no record in this server.")
                player = Player(member, names[member], viewer.server)
            palette, offered = (await players.profile(db, viewer.id)).palette, await _offered(db, player)
            if record is None:
                for each in offered:
                    history = await self._history(db, player, each, palette, offered)
                    if history.results or history.form:
                        return history
            return await self._history(db, player, record or Record.WORDLE, palette, offered)

    async def _history(
        self, db: Session, player: Player, record: str, palette: Palette, offered: list[str]
    ) -> History:
        now, today = self._now(), await self._puzzle(db, player.server)
        form = None
        if record == Record.DAILY:
            hosted = await games.of_player(db, player.id)
            dailies, form = [game for game in hosted if game.mode is Mode.DAILY], form_of(hosted)
            found = [replace(game.result, title=record) for game in dailies if game.over]
            due = min([today, *(game.result.puzzle for game in dailies if game.is_open(now))])
        else:
            found, due = await results.of_player(db, player.id, record), live_puzzles(now).start
            if (
                record == Record.WORDLE
                and found
                and await summaries.is_awaited(db, player.id, found[-1].puzzle)
            ):
                due -= _SUMMARY_DAYS  # a game in the app may not have been told yet
        reviews = await words.figures(db, player.id) if record == Record.WORDLE else ()
        left_out = await strikes.in_server(db, player.server or 0)
        struck = frozenset(key.puzzle for key in left_out if (key.player, key.title) == (player.id, record))
        return History(
            record, found, summarise(found, due), player.name, today, palette, offered, struck, form, reviews
        )


async def _offered(db: Session, player: Player) -> list[str]:
    """Wordle and the daily, and whatever else the player plays."""
    server = await servers.get(db, player.server) if player.server else None
    slugs = dict.fromkeys([*Record, *await results.titles_of(db, player.id)])
    return [slug for slug in slugs if server is None or server.tracks(slug)]
