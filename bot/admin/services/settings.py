"""Servers' settings, and what happens when one removes the bot."""

from collections.abc import Collection, Mapping, Set
from datetime import date, datetime

from bot.admin.rules import check_is_new
from bot.dates.periods import Length, Span
from bot.dates.zones import known_zone
from bot.errors import Refusal
from bot.language import tr
from bot.results.rules.ledger import first_open_day
from bot.results.store import reactions
from bot.servers import store as servers
from bot.servers.rules import GRACE, Server
from bot.service import Service
from bot.titles.owners import recipe_of, unused_slug
from solver import WordSet

_MOST_TAUGHT = 20


class Servers(Service):
    """Reads and changes each server's settings."""

    async def get(self, server: int) -> Server:
        """Return a server's settings."""
        async with self._database.read() as db:
            return await servers.get(db, server)

    async def local_time(self, server: int) -> datetime:
        """Return the present time in a server's time zone."""
        async with self._database.read() as db:
            return self._now().astimezone(await self._zone(db, server))

    async def set_timezone(self, server: int, typed: str) -> None:
        """Set a server's zone. A day or season that a move west reopens gets its post when it ends."""
        async with self._database.write() as db:
            moved = await servers.update(db, server, timezone=known_zone(typed))
            today = await self._puzzle(db, server)
            crowned = {
                length: min(last, Span.around(Length(length), today).first - 1)
                for length, last in moved.crowned.items()
            }
            await servers.update(db, server, recapped=min(moved.recapped, today - 1), crowned=crowned)

    async def set_language(self, server: int, language: WordSet) -> None:
        """Set the language of a server's daily, and of its other games by default."""
        async with self._database.write() as db:
            after = (await servers.get(db, server)).speaking(language)
            await servers.update(db, server, languages=after.languages, games=after.games)

    async def read_everywhere(self, server: int) -> None:
        """Read results in all of a server's channels."""
        async with self._database.write() as db:
            await servers.update(db, server, channels=frozenset(), excluded=frozenset())

    async def set_reading(self, server: int, channel: int, wanted: bool) -> None:
        """Start or stop reading results in one channel.

        While all channels are read, removing one excludes it, and adding any other narrows the reading to it.
        """
        async with self._database.write() as db:
            before = await servers.get(db, server)
            if wanted and channel in before.excluded and not before.channels:
                await servers.update(db, server, excluded=before.excluded - {channel})
            elif wanted:
                await servers.update(
                    db, server, channels=before.channels | {channel}, excluded=before.excluded - {channel}
                )
            elif before.channels == {channel}:
                raise Refusal(tr("That is the only channel that I read. Add another first, or choose all."))
            elif channel in before.channels:
                await servers.update(db, server, channels=before.channels - {channel})
            else:
                await servers.update(db, server, excluded=before.excluded | {channel})

    async def switch_titles(self, server: int, slugs: Collection[str], on: bool) -> None:
        """Start or stop tracking some titles in a server."""
        async with self._database.write() as db:
            before = await servers.get(db, server)
            today = await self._puzzle(db, server)
            retired = {slug: today for slug in slugs if before.tracks(slug) and not on}
            await servers.update(
                db, server, games=before.switched(slugs, on).games, retired={**before.retired, **retired}
            )

    async def teach(self, server: int, recipe: str, day_zero: date | None = None) -> str:
        """Track a game in a server, and return its slug there. With no day 0, it goes by the day posted."""
        async with self._database.write() as db:
            before = await servers.get(db, server)
            slug = before.own_slug(recipe) or unused_slug(recipe_of(recipe), await servers.taught_slugs(db))
            if slug not in before.taught:
                check_is_new(slug, before.titles)
            taught = tuple(dict.fromkeys([*before.taught, slug]))
            if len(taught) > _MOST_TAUGHT:
                raise Refusal(tr("A server can teach me {most} games at most.", most=_MOST_TAUGHT))
            games = None if before.games is None else before.games | {slug}
            day_zeros = {**before.day_zeros, slug: day_zero}
            await servers.update(db, server, taught=taught, games=games, day_zeros=day_zeros)
        return slug

    async def forget(self, server: int, slug: str) -> None:
        """Forget a game that a server taught. Its results are their members', and stay."""
        async with self._database.write() as db:
            before = await servers.get(db, server)
            taught = tuple(each for each in before.taught if each != slug)
            games = None if before.games is None else before.games - {slug}
            retired = {each: day for each, day in before.retired.items() if each != slug}
            await servers.update(db, server, taught=taught, games=games, retired=retired)

    async def set_recap(self, server: int, channel: int | None, hour: int) -> None:
        """Set the recap's channel and hour, or with no channel switch it off.

        The first recap is of today, and comes tomorrow.
        """
        async with self._database.write() as db:
            before = await servers.get(db, server)
            yesterday = await self._puzzle(db, server) - 1
            recapped = before.recapped if before.recap_channel else max(before.recapped, yesterday)
            await servers.update(db, server, recap_channel=channel, recap_hour=hour, recapped=recapped)

    async def set_champions(
        self, server: int, seasons: Mapping[Length, bool], channel: int, role: int | None
    ) -> None:
        """Switch these seasons' posts on or off. The first is of the season that is under way."""
        async with self._database.write() as db:
            before = await servers.get(db, server)
            crowned = dict(before.crowned)
            today = await self._puzzle(db, server)
            for length, on in seasons.items():
                if on:
                    crowned.setdefault(length, Span.around(length, today).first - 1)
                else:
                    crowned.pop(length, None)
            last = frozenset(before.crowned) or before.last_seasons
            await servers.update(
                db, server, crowned=crowned, last_seasons=last, crown_channel=channel, crown_role=role
            )

    async def aim_posts(self, server: int, channel: int) -> None:
        """Name the channel that each regular post goes to when it is next switched on."""
        async with self._database.write() as db:
            last = {"recap": channel, "daily": channel}
            await servers.update(db, server, last_channels=last, crown_channel=channel)

    async def set_hint_rules(self, server: int, ranks_assisted: bool, grid_hints: bool) -> None:
        """Set whether assisted wins are ranked, and whether hints may use the day's grids.

        Finished seasons keep the rule that they were played by.
        """
        async with self._database.write() as db:
            await servers.rank_assisted(
                db, server, ranks_assisted, first_open_day(await self._puzzle(db, server))
            )
            await servers.update(db, server, grid_hints=grid_hints)

    async def set_weekdays_only(self, server: int, only: bool) -> None:
        """Set whether only weekdays count, from tomorrow. A day that has begun keeps its rule."""
        async with self._database.write() as db:
            tomorrow = await self._puzzle(db, server) + 1
            await servers.count_weekdays(db, server, only, tomorrow)
            await reactions.note_since(db, server, tomorrow)  # it is already tomorrow further east

    async def set_present(self, server: int, present: bool) -> None:
        """Note that a server has added the bot, or removed it."""
        async with self._database.write() as db:
            await servers.set_removed(db, server, None if present else self._now())

    async def reconcile(self, present: Set[int]) -> set[int]:
        """Note who added or removed the bot while it was away, and purge those whose grace has run out.

        Returns those that added it.
        """
        async with self._database.read() as db:
            removals = await servers.removals(db)
        changed = {server for server, removed in removals.items() if not removed} ^ present
        overdue = self._now() - GRACE
        expired = {server for server, removed in removals.items() if removed and removed < overdue} - present
        for server in changed:
            await self.set_present(server, server in present)
        for server in expired:
            async with self._database.write() as db:
                await servers.purge(db, server)
        return {server for server in changed if server in present}
