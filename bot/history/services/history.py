"""Bring a group's history into one server, through the log of mends."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from bot.concurrency.locks import Locks
from bot.database.session import Session
from bot.errors import Refusal, quote
from bot.history.imports import (
    BATCH,
    Choice,
    Fate,
    Imported,
    KnownSender,
    Person,
    Preview,
    Row,
    Stranger,
    Upload,
)
from bot.history.services import batches
from bot.history.services.people import is_barred, propose, recognised
from bot.history.services.uploads import read_upload
from bot.history.store import results, senders
from bot.history.store.results import Entry
from bot.intake.official_app.services.claims import matching_name
from bot.intake.services.calendars import Calendars
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.mending import store as log
from bot.mending.rules import Kind
from bot.results.rules.mended import NOT_JOINED
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.solving.services.pool import Lane
from bot.standings.champions.services import Seasons

_UNBORN = -(2**62)  # in a preview, ids below this stand for stand-ins that don't exist yet

Progress = Callable[[int, int], Awaitable[None]]  # is told how many results are done, and of how many


class History(Service):
    """Previews and imports files, and looks after their people. `admin` is the id of whoever asks."""

    def __init__(self, resources: Resources, worker: Lane, calendars: Calendars, seasons: Seasons) -> None:
        super().__init__(resources)
        self._worker = worker
        self._calendars = calendars
        self._seasons = seasons
        # Each change takes many transactions, so a server's take turns.
        self._turns = Locks()

    async def read(self, server: int, admin: int, path: Path) -> Upload:
        """Read a file in the lane for files, storing nothing. The file isn't needed afterwards."""
        async with self._database.read() as db:
            settings = await servers.get(db, server)
            key = await senders.hash_key(db, server)
        calendars, zone = self._calendars.declared_for(settings), self._zone_named(settings.timezone)
        upload = await self._worker.run(
            admin, partial(read_upload, path, settings, calendars, zone, self._now(), key)
        )
        async with self._database.read() as db:
            return await recognised(db, server, upload)

    async def preview(self, server: int, upload: Upload, members: Mapping[int, str] = {}) -> Preview:
        """Say what an import would do, storing nothing. `members` are more names to match, by id."""
        async with self._database.read() as db:
            people = await propose(db, server, upload, members)
            known = await senders.of_server(db, server)
        holders = {}
        for place, person in enumerate(people):
            sender = known.get(upload.people[place].digest)
            if isinstance(person.choice, Player) and not person.is_barred:
                holders[place] = (person.choice.id, place)
            elif person.choice is Fate.STAND and not person.is_barred:
                holders[place] = (sender.stand_in if sender else _UNBORN - place, place)
        new: Counter[int] = Counter()
        for batch in upload.batches():
            async with self._database.read() as db:
                entries = await batches.new_among(db, server, _entries(batch, 0, holders), self._now())
            new.update(entry.sender for entry in entries)
        people = [replace(person, new=new[place]) for place, person in enumerate(people)]
        return Preview(upload.format, upload.days, people, upload.skipped)

    async def carry_out(
        self,
        server: int,
        admin: int,
        upload: Upload,
        choices: Mapping[int, Choice] = {},
        progress: Progress | None = None,
    ) -> Imported:
        """Import a file. `choices` go by a person's place in the preview; the rest are as proposed."""
        async with self._turns[server]:
            async with self._database.write() as db:
                people = await propose(db, server, upload, {})
                mend = await log.add(db, server, Kind.IMPORT, admin, self._now(), members=0)
            ids, has_moved = [], False
            for place, person in enumerate(people):
                choice = person.choice if person.is_barred else choices.get(place, person.choice)
                sender, moved = await self._meet(server, mend, upload.people[place], person, choice)
                ids.append(sender)
                has_moved |= moved
            added = done = 0
            for batch in upload.batches():
                added += await self._add(server, mend, batch, ids)
                # Once the seasons are closed, each batch revises its own, and no one commit has them all.
                await self._seasons.bring_up_to_date(server)
                done += len(batch)
                if progress:
                    await progress(done, upload.results)
            has_changed = added > 0 or has_moved
            async with self._database.write() as db:
                await _forget_empty(db, server)
                if not has_changed:
                    await log.delete(db, mend)
            return Imported(mend if has_changed else None, added, len(await self.unclaimed(server)))

    async def names(self, server: int) -> list[KnownSender]:
        """Return the imported people who are in a server's tables, claimed or not."""
        async with self._database.read() as db:
            return [each for each in (await senders.of_server(db, server)).values() if each.player]

    async def unclaimed(self, server: int) -> list[str]:
        """Return the imported names that wait to be claimed."""
        return list(await self._waiting(server))

    async def _waiting(self, server: int) -> dict[str, KnownSender]:
        """Return the imported people who wait to be claimed, by name."""
        return {each.name: each for each in await self.names(server) if each.name and each.is_unclaimed}

    async def claim(self, player: Player, server: int, typed: str) -> tuple[str, int]:
        """Give an unclaimed name to a member, and return it with how many results it brought."""
        async with self._turns[server]:
            waiting = await self._waiting(server)
            if (name := matching_name(typed, list(waiting))) is None:
                raise Refusal(
                    tr(
                        "{name} isn't a name that waits to be claimed. Pick one from the list.",
                        name=quote(typed),
                    )
                )
            async with self._database.write() as db:
                profile = await players.profile(db, player.id)
                if not profile.tracked:
                    raise Refusal(tr("You asked not to be tracked. Switch `/me tracking` on first."))
                if profile.erased:
                    raise Refusal(tr("You have erased your data, so no imported results can become yours."))
                if await results.played_beside(db, waiting[name].id, player.id):
                    raise Refusal(
                        tr("{name} played beside you in that chat, so it is someone else.", name=quote(name))
                    )
                await senders.forget_moves(db, sender=waiting[name].id)
            return name, await self._give(server, waiting[name], replace(player, server=server))

    async def sender(self, server: int, sender: int) -> KnownSender:
        """Return one of `names`, or refuse if it is gone."""
        async with self._database.read() as db:
            known = await senders.get(db, server, sender)
        if known is None or known.player is None:
            raise Refusal(tr("That name is in this server's tables no longer."))
        return known

    async def give(self, server: int, sender: int, to: Player | None) -> None:
        """Give one of `names` to a member with its results, or with None let it stand unclaimed."""
        async with self._turns[server]:
            known = await self.sender(server, sender)
            holder = to or Player(known.stand_in, known.name or "", server)
            if holder.id == known.player:
                return
            async with self._database.write() as db:
                if await is_barred(db, known):
                    raise Refusal(tr("The member who has that name has opted out, so it can't be moved."))
                if await senders.opted_out(db, [holder.id]):
                    raise Refusal(tr("That member has erased their data or switched tracking off."))
                if await results.played_beside(db, known.id, holder.id):
                    raise Refusal(
                        tr("That name played beside that member in the chat, so it is someone else.")
                    )
                await senders.forget_moves(db, sender=known.id)
            await self._give(server, known, holder)

    async def leave_out(self, server: int, sender: int) -> int:
        """Leave one of `names` out for good, and return how many results that deleted."""
        async with self._turns[server]:
            return await self._give(server, await self.sender(server, sender), None)

    async def take_out(self, server: int, mend: int) -> None:
        """Delete all that an import brought, and give back what it moved. `Mending.undo` calls this."""
        async with self._turns[server]:
            while True:
                async with self._database.write() as db:
                    if not (entries := await results.of_mend(db, mend, BATCH)):
                        moves = await senders.moves_of(db, mend)
                        break
                    await batches.delete(db, server, entries)
            for sender, former in moves.items():
                async with self._database.read() as db:
                    known = await senders.get(db, server, sender)
                    if known is None or await is_barred(db, known):
                        continue
                await self._give(server, known, Player(former, "", server))
            async with self._database.write() as db:
                await senders.forget_moves(db, mend=mend)
                await _forget_empty(db, server)

    async def _meet(
        self, server: int, mend: int, stranger: Stranger, person: Person, choice: Choice
    ) -> tuple[int, bool]:
        """Store the choice for one person. Returns their id as a sender, and whether results moved."""
        async with self._database.write() as db:
            digest = stranger.digest
            met = (await senders.of_server(db, server)).get(digest)
            known = met or await senders.add(db, server, digest)
            if stranger.name_digest:
                await senders.note_name(db, known.id, stranger.name_digest)
            if await is_barred(db, known):
                return known.id, False
            to = None
            if choice is Fate.STAND:
                to = Player(known.stand_in, person.name, server)
            elif isinstance(choice, Player):
                to = replace(choice, server=server)
            if met is None:  # in this transaction, or a restart would find them left out
                await _hand_over(db, server, replace(known, name=person.name), to)
                return known.id, False
            moves = bool(to and known.player and known.player != to.id)
            if moves and known.player:
                await senders.note_move(db, mend, known.id, known.player)
        await self._give(server, replace(known, name=person.name), to)
        return known.id, moves

    async def _give(self, server: int, sender: KnownSender, to: Player | None) -> int:
        """Make a sender's results a player's, or with None delete them. Returns how many.

        The sender changes hands last, so that asking again finishes what a restart cut short.
        """
        if to and to.id == sender.stand_in:
            to = replace(to, name=sender.name or "")
        total = 0
        while True:
            async with self._database.write() as db:
                entries = await results.of_sender(db, sender.id, to.id if to else None, BATCH)
                if not entries:
                    await _hand_over(db, server, sender, to)
                    return total
                if to:
                    total += await batches.move(db, server, entries, to, self._now())
                else:
                    await batches.delete(db, server, entries)
                    total += len(entries)

    async def _add(self, server: int, mend: int, batch: Sequence[Row], ids: Sequence[int]) -> int:
        """Store what is new in a batch, and return how much that was."""
        async with self._database.write() as db:
            # A member may have erased their data since the last batch.
            held = {each.id: each.player for each in (await senders.of_server(db, server)).values()}
            holders = {place: (player, each) for place, each in enumerate(ids) if (player := held.get(each))}
            entries = await batches.new_among(db, server, _entries(batch, mend, holders), self._now())
            if entries:
                await batches.add(db, server, entries, self._now())
                await log.count_imported(db, mend, len(entries))
            return len(entries)


def _entries(batch: Sequence[Row], mend: int, holders: Mapping[int, tuple[int, int]]) -> list[Entry]:
    """Return a batch's results for those who have a player. `holders` has each one's player and sender."""
    return [
        Entry(holders[person][0], result, mend, holders[person][1], sent)
        for person, result, sent in batch
        if person in holders
    ]


async def _hand_over(db: Session, server: int, sender: KnownSender, to: Player | None) -> None:
    """Store whose a sender is. One who is matched to a member who has erased their data is barred."""
    stored = await senders.get(db, server, sender.id)
    if stored is None or not (stored.player or stored.is_left_out):  # an erasure came first
        return
    if to is None and await is_barred(db, stored):
        return
    if to is None:
        await senders.forget_moves(db, sender=sender.id)
        await senders.save(db, replace(sender, name=None, player=None, is_left_out=True))
    elif (profile := await players.profile(db, to.id)).erased:
        await senders.save(db, replace(sender, name=None, player=None, is_left_out=False))
    else:
        await senders.save(db, replace(sender, player=to.id, is_left_out=False))
        if profile.tracked:
            await players.took_part(db, to, NOT_JOINED, rename=to.id == sender.stand_in)
    if sender.is_unclaimed and (to is None or to.id != sender.stand_in):
        await senders.dismiss(db, server, sender.stand_in)


async def _forget_empty(db: Session, server: int) -> None:
    """Forget the unclaimed senders who have no results."""
    for sender in (await senders.of_server(db, server)).values():
        if sender.is_unclaimed and not await results.of_sender(db, sender.id, None, 1):
            await senders.dismiss(db, server, sender.stand_in)
            await senders.delete(db, sender.id)
