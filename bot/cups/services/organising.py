"""What an admin does with a cup: set it up, start it and end it."""

from dataclasses import replace
from typing import Any

from bot.cups import store
from bot.cups.rules.cups import USUAL_DAYS, Cup, Stage, check_days
from bot.database.session import Session
from bot.dates.periods import Span
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as members
from bot.members.rules import Player
from bot.servers import store as servers
from bot.servers.changes import ServerChanged
from bot.service import Service
from bot.standings import store as standings
from bot.titles import shown_name, title_of

_DAYS_LOOKED_BACK = 28


class Organising(Service):
    """Keeps a server's one draft of a cup, starts it and ends it."""

    async def draft(self, server: int) -> Cup:
        """Return a server's draft. A new one is for a week from today, in the server's main title."""
        async with self._database.write() as db:
            today = await self._puzzle(db, server)
            await store.turn_day(db, server, today)
            cup = await store.current(db, server)
            if cup is None:
                settings = await servers.get(db, server)
                lately = range(today - _DAYS_LOOKED_BACK, today + 1)
                slug = (await standings.main_title(db, settings, lately)).slug
                # Translators: a new cup's name, until an admin gives it another. 40 letters at most.
                name = tr("The Cup")
                return await store.add(db, Cup(0, server, name, slug, today, today + USUAL_DAYS - 1))
            if cup.stage is Stage.OPEN:
                raise Refusal(tr("A server has one cup at a time. `/cup` shows it, and can end it."))
            if cup.first < today:  # it was left for a while
                cup = replace(cup, first=today, last=today + cup.last - cup.first)
                await store.save(db, cup)
            return cup

    async def change(self, server: int, cup_id: int, **changes: Any) -> Cup:
        """Change some fields of a draft. Another number of teams deals them again, as may another game."""
        async with self._database.write() as db:
            cup = replace(await _draft(db, server, cup_id), **changes)
            if "teams" in changes or ("title" in changes and not cup.picked):
                cup = replace(cup, picked=False)
                await store.deal_teams(db, cup, await self._puzzle(db, server))
            await store.save(db, cup)
        return cup

    async def set_days(self, server: int, cup_id: int, days: Span) -> Cup:
        """Give a draft its first and last day."""
        async with self._database.read() as db:
            check_days(days, await self._puzzle(db, server))
        return await self.change(server, cup_id, first=days.first, last=days.last)

    async def pick(self, server: int, cup_id: int, member: Player, team: int) -> Cup:
        """Put a member in one of a draft's teams."""
        async with self._database.write() as db:
            cup = replace(await _draft(db, server, cup_id), picked=True)
            if not 0 <= team < cup.teams:
                raise Refusal(tr("The cup no longer has that team."))
            is_tracked = (await members.profile(db, member.id)).tracked
            if not is_tracked or await members.is_hidden(db, server, member.id):
                raise Refusal(tr("That member isn't in this server's tables, so they can't be in a team."))
            await store.put_in_teams(db, cup, {member.id: team})
            await store.save(db, cup)
        return cup

    async def start(self, server: int, cup_id: int, channel: int) -> Cup:
        """Open a draft, and queue its post in a channel."""
        async with self._database.write() as db:
            today = await self._puzzle(db, server)
            cup = replace(await _draft(db, server, cup_id), stage=Stage.OPEN, channel=channel)
            check_days(cup.span, today)
            if not (await servers.get(db, server)).tracks(cup.title):
                raise Refusal(
                    tr(
                        "{game} isn't tracked in this server. Choose another game.",
                        game=shown_name(title_of(cup.title)),
                    )
                )
            await store.save(db, cup)
            await store.announce(db, cup, today)
            db.note(ServerChanged(server))  # its midnights matter now, even if it has no members yet
        return cup

    async def set_repeating(self, server: int, cup_id: int, repeats: bool) -> None:
        """Say whether an open cup begins again when it ends."""
        async with self._database.write() as db:
            await store.save(db, replace(await _open(db, server, cup_id), repeats=repeats))

    async def end(self, server: int, cup_id: int) -> None:
        """End an open cup with yesterday, since not everyone has played today. It doesn't repeat."""
        async with self._database.write() as db:
            cup = await _open(db, server, cup_id)
            last = min(cup.last, await self._puzzle(db, server) - 1)
            await store.save(db, replace(cup, stage=Stage.OVER, last=last, repeats=False))


async def _draft(db: Session, server: int, cup_id: int) -> Cup:
    """Return a cup that is still being set up, or refuse."""
    cup = await store.get(db, server, cup_id)
    if cup is None or cup.stage is not Stage.DRAFT:
        raise Refusal(tr("That cup has already been started. `/cup` shows it."))
    return cup


async def _open(db: Session, server: int, cup_id: int) -> Cup:
    """Return a cup that is announced or under way, or refuse."""
    cup = await store.get(db, server, cup_id)
    if cup is None or cup.stage is not Stage.OPEN:
        raise Refusal(tr("That cup is already over."))
    return cup
