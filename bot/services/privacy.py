"""A person's control over their own settings and data."""

from dataclasses import dataclass
from typing import Any

from bot.rules.games import Game
from bot.rules.players import Palette, Player
from bot.rules.records import Result
from bot.services.base import Resources, Service
from bot.services.dailies import Dailies
from bot.store import games, names, personal, players, recaps, reminders, results


@dataclass(frozen=True)
class PersonalData:
    results: list[Result]
    games: list[Game]
    stored: dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class Erased:
    tracked: bool
    challenge_posts: list[tuple[int, int, int]]  # each challenge, channel and message that named the player
    shared_games: list[int]


class Privacy(Service):
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        super().__init__(resources)
        self._dailies = dailies

    async def set_palette(self, player: Player, palette: Palette) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, palette=palette)

    async def set_tracked(self, player: Player, tracked: bool) -> None:
        async with self._database.write() as db:
            await players.update(db, player.id, tracked=tracked)
            if tracked:
                await names.read_again(db, player.id)
            else:
                await reminders.delete(db, player.id)
        self._timers.past_changed()

    async def export(self, player: Player) -> PersonalData:
        await self._dailies.end_abandoned(self._now())
        async with self._database.read() as db:
            titles = await results.titles_of(db, player.id)
            return PersonalData(
                [each for title in titles for each in await results.of_player(db, player.id, title)],
                await games.of_player(db, player.id),
                await personal.export(db, player.id),
            )

    async def erase(self, player: Player) -> Erased:
        """Only a marker stays, which keeps imports out and a daily to one attempt."""
        async with self._database.write() as db:
            profile = await players.profile(db, player.id)
            attempted = (game.puzzle for game in await games.of_player(db, player.id) if game.attempted)
            barred_until = max([profile.barred_until, *(puzzle + 1 for puzzle in attempted if puzzle)])
            erased = Erased(profile.tracked, *await personal.posts_naming(db, player.id))
            if not profile.tracked:
                await names.keep_unread(db, player.id)
            await recaps.outdate_all(db, player.id)
            await personal.erase(db, player.id)
            await players.update(
                db,
                player.id,
                tracked=profile.tracked,
                erased=self._now().timestamp(),
                barred_until=barred_until,
            )
        self._timers.past_changed()
        return erased
