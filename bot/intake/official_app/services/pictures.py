"""Read the official app's pictures, and tell whose each grid is. No picture is kept."""

from bot.dates.puzzles import live_puzzles
from bot.intake.official_app.store import names
from bot.members.rules import Player
from bot.pictures import read_app_picture, read_avatar
from bot.service import Resources, Service
from bot.solving.services.pool import Lane
from bot.wordle.seen import AppPicture

_MOST_AVATARS = 40  # each may cost two requests
_RECENT_DAYS = 30


class AppPictures(Service):
    """Reads the official app's pictures, and members' avatars, in the solver's picture lane."""

    def __init__(self, resources: Resources, lane: Lane) -> None:
        super().__init__(resources)
        self._lane = lane

    async def read(self, server: int, picture: bytes) -> AppPicture | None:
        """Read the puzzle's number and the grids from one of the official app's pictures."""
        return await self._lane.run(server, read_app_picture, picture)

    async def likeness(self, server: int, avatar: bytes) -> bytes:
        """Reduce an avatar to the form in which it is compared with those beside grids."""
        return await self._lane.run(server, read_avatar, avatar)

    async def likely_players(self, server: int) -> list[Player]:
        """Return the members whose avatars are worth comparing with a picture's."""
        async with self._database.read() as db:
            return await names.app_players(
                db, server, live_puzzles(self._now()).start - _RECENT_DAYS, _MOST_AVATARS
            )
