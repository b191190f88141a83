"""Read the official app's pictures, and tell whose each grid is. No picture is kept."""

from bot.pictures import read_app_picture, read_avatar
from bot.rules.calendar import live_puzzles
from bot.rules.players import Player
from bot.rules.sightings import AppPicture
from bot.services.assists import Assists
from bot.services.base import Resources, Service
from bot.store import players

_MOST_AVATARS = 40  # each may cost two requests
_RECENT_DAYS = 30


class AppPictures(Service):
    def __init__(self, resources: Resources, assists: Assists) -> None:
        super().__init__(resources)
        self._assists = assists

    async def read(self, server: int, picture: bytes) -> AppPicture | None:
        return await self._assists.look_at(server, read_app_picture, picture)

    async def likeness(self, server: int, avatar: bytes) -> bytes:
        return await self._assists.look_at(server, read_avatar, avatar)

    async def likely_players(self, server: int) -> list[Player]:
        async with self._database.read() as db:
            return await players.app_players(
                db, server, live_puzzles(self._now()).start - _RECENT_DAYS, _MOST_AVATARS
            )
