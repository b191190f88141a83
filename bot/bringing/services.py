"""A member's choice to have their results from elsewhere count in a server."""

from collections.abc import Collection, Mapping
from datetime import datetime

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.play.changes import GameChanged
from bot.play.store import games
from bot.results.rules.ledger import Key, first_open_day
from bot.results.rules.results import Result
from bot.results.rules.shares import read_shares
from bot.results.store import brought, former_scores, reports, results
from bot.servers import store as servers
from bot.service import Service
from bot.titles import Title, title_of


class Bringing(Service):
    """Starts and ends the bringing of results, and keeps it to those who are still members."""

    async def start(self, player: Player, server: int) -> int:
        """Bring the results of someone who is known to be in the server. Returns the first day brought."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal(tr("You asked not to be tracked. Switch `/me tracking` on first."))
            today = await self._puzzle(db, server)
            since = first_open_day(today)
            await players.took_part(db, Player(player.id, player.name, server), today)
            await brought.start(db, server, player.id, since, self._now())
            for daily in await games.dailies_since(db, player.id, since):
                await brought.add(db, server, games.key_of(daily), brought.HOSTED)
            await self._admit(db, server, player.id)
        return since

    async def stop(self, player: int, server: int) -> None:
        """Bring no more. Today's results go, and earlier days stay as they are."""
        async with self._database.write() as db:
            await self._stop(db, server, player)

    async def decline(self, player: int) -> None:
        """Say no for each of a member's servers that they haven't chosen about."""
        async with self._database.write() as db:
            chosen = await brought.choices(db, player)
            for server in await players.servers_of(db, player):
                if server not in chosen:
                    await brought.decline(db, server, player)

    async def servers_missing(self, player: int, found: Collection[Result]) -> list[int]:
        """Return a member's servers that lack one of these results, and that they haven't chosen about."""
        live = live_puzzles(self._now())
        keys = [Key.of(player, result) for result in found if result.puzzle in live and not result.late]
        async with self._database.read() as db:
            return await brought.servers_missing(db, player, keys)

    async def first_day(self, server: int) -> int:
        """Return the first day whose results would count in a server, if a member began to bring them now."""
        async with self._database.read() as db:
            return first_open_day(await self._puzzle(db, server))

    async def is_newcomer(self, player: int) -> bool:
        """Return whether someone has just given their first result, and is known in no server."""
        async with self._database.read() as db:
            return not await players.servers_of(db, player) and await results.count_of(db, player) == 1

    async def taught_game_in(self, player: int, text: str) -> tuple[int, Title] | None:
        """Return one of a member's servers and a game that it taught, if a text is a share of that game."""
        async with self._database.read() as db:
            theirs = [await servers.get(db, server) for server in await players.servers_of(db, player)]
        for server in (each for each in theirs if each.taught):
            for share in read_shares(text, self._now(), server.titles, server.calendars).shares:
                if share.title in server.taught:
                    return server.id, title_of(share.title)
        return None

    async def waiting_in(self, server: int) -> list[int]:
        """Return the members whose brought results count once they are found in the server."""
        async with self._database.read() as db:
            return await brought.waiting_in(db, server)

    async def owners_on(self, server: int, puzzle: int | None) -> list[int]:
        """Return the members who brought a result of a day, which is today by default."""
        async with self._database.read() as db:
            day = await self._puzzle(db, server) if puzzle is None else puzzle
            return await brought.owners_on(db, server, day)

    async def note_members(
        self, server: int, names: Mapping[int, str | None], joined: Mapping[int, datetime] = {}
    ) -> None:
        """Store what Discord has just said of some members: their names, or None for those who have left.

        Someone who `joined` after they chose to bring their results has left in between, which ended it.
        """
        async with self._database.write() as db:
            for player, name in names.items():
                await players.note_looked_up(db, server, player, name, self._now())
                has_rejoined = player in joined and await brought.chose_before(
                    db, server, player, joined[player]
                )
                if name is None or has_rejoined:
                    await self._stop(db, server, player)
                else:
                    await self._admit(db, server, player)

    async def _stop(self, db: Session, server: int, player: int) -> None:
        """Stop bringing a player's results to a server, and settle those affected."""
        await self._settle(db, server, await brought.stop(db, server, player, await self._puzzle(db, server)))

    async def _admit(self, db: Session, server: int, player: int) -> None:
        """Count what a member has brought."""
        await self._settle(db, server, await brought.admit(db, server, player))

    async def _settle(self, db: Session, server: int, keys: Collection[Key]) -> None:
        """Work out results again that have come to a server or left it.

        The score that stood there is kept, so that any other in its place shows as changed.
        """
        for key in keys:
            title = title_of(key.title)
            if not title.is_hosted:
                for report in await reports.of_key(db, key):
                    await former_scores.keep_in(db, server, key, report)
                await reports.settle(db, key)
            elif daily := await games.daily(db, key.player, key.puzzle, title.word_set):
                db.note(GameChanged(daily.id))  # the daily's post shows it before it is finished
                await games.save_result(db, daily)
