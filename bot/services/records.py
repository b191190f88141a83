"""A player's stats and history."""

from dataclasses import dataclass

from bot.rules.calendar import live_puzzles
from bot.rules.errors import Refusal
from bot.rules.form import Form, form_of
from bot.rules.games import Mode
from bot.rules.players import Palette, Player
from bot.rules.records import Record, Result, Stats, summarise
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.store import games, players, results
from bot.store.database import Session


@dataclass(frozen=True)
class History:
    record: Record
    results: list[Result]  # oldest first
    stats: Stats
    name: str
    today: int
    palette: Palette
    form: Form | None = None  # over hosted games of every private mode


class Records(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies

    async def history(
        self, viewer: Player, record: Record | None = None, member: int | None = None
    ) -> History:
        """The viewer's or a fellow member's pasted record by default, unless only the daily has games."""
        await self._dailies.end_abandoned(self._now())
        async with self._database.read() as db:
            player = viewer
            if member not in (None, viewer.id):
                names = await players.names(db, viewer.server or 0)
                if member not in names:
                    raise Refusal("That member has no record in this server.")
                player = Player(member, names[member], viewer.server)
            palette = (await players.profile(db, viewer.id)).palette
            history = await self._history(db, player, record or Record.WORDLE, palette)
            if record is None and not history.results:
                daily = await self._history(db, player, Record.DAILY, palette)
                return daily if daily.results or daily.form else history
            return history

    async def _history(self, db: Session, player: Player, record: Record, palette: Palette) -> History:
        now, today = self._now(), await self._puzzle(db, player.server)
        form = None
        if record is Record.WORDLE:
            found, due = await results.of_player(db, player.id), live_puzzles(now).start
        else:
            hosted = await games.of_player(db, player.id)
            dailies, form = [game for game in hosted if game.mode is Mode.DAILY], form_of(hosted)
            found = [game.result for game in dailies if game.over]
            due = min([today, *(game.result.puzzle for game in dailies if game.is_open(now))])
        return History(record, found, summarise(found, due), player.name, today, palette, form)
