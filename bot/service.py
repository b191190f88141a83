"""What every service is built from. The solver isn't here: the way to it is the help gate."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.database.connection import Database
from bot.database.session import Session
from bot.dates.puzzles import Clock, puzzle_at
from bot.members import store as players
from bot.members.rules import Palette, Player, Profile
from bot.servers import store as servers
from bot.settings import Settings
from solver import WordSet


@dataclass(frozen=True)
class Resources:
    """The settings, the database and the clock, which every service has."""

    settings: Settings
    database: Database
    clock: Clock


class Service:
    """The base of the services, with the look-ups that most of them need."""

    def __init__(self, resources: Resources) -> None:
        self._settings = resources.settings
        self._database = resources.database
        self._now = resources.clock

    async def profile(self, player: Player) -> Profile:
        """Return a player's profile."""
        async with self._database.read() as db:
            return await players.profile(db, player.id)

    async def palette(self, player: Player) -> Palette:
        """Return the colours that a player's tiles are drawn in."""
        return (await self.profile(player)).palette

    async def language(self, player: Player) -> WordSet:
        """Return the word set of the server that a player is in, or the usual one in a DM."""
        async with self._database.read() as db:
            return await self._language(db, player.server)

    async def _language(self, db: Session, server: int | None) -> WordSet:
        """Return a server's word set, or the English one outside a server."""
        return (await servers.get(db, server)).language if server else WordSet.LIVE

    async def _zone(self, db: Session, server: int | None) -> ZoneInfo:
        """Return a server's time zone, or else the bot's default."""
        return self._zone_named((await servers.get(db, server)).timezone if server else None)

    def _zone_named(self, name: str | None) -> ZoneInfo:
        """Return the time zone of this name, or the bot's default for None."""
        return ZoneInfo(name) if name else self._settings.timezone

    async def _puzzle(self, db: Session, server: int | None, moment: datetime | None = None) -> int:
        """The puzzle of a server's date, now or at another moment."""
        return puzzle_at(moment or self._now(), await self._zone(db, server))
