"""Who the people in a file may be."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count

from bot.database.session import Session
from bot.history.imports import Choice, Fate, KnownSender, Person, Upload, guest_names, plain_matches
from bot.history.store import results, senders
from bot.members.rules import Player, is_stand_in
from bot.results.rules.ledger import Key


async def is_barred(db: Session, sender: KnownSender) -> bool:
    """Return whether a sender was matched to a member who has erased their data or switched tracking off."""
    if sender.player is None:
        return not sender.is_left_out
    return bool(await senders.opted_out(db, [sender.player]))


async def recognised(db: Session, server: int, upload: Upload) -> Upload:
    """Return an upload whose people are known again if a file of another kind brought their names."""
    known = await senders.of_server(db, server)
    names = await senders.name_digests(db, server)
    digests = {stranger.digest for stranger in upload.people}
    absent = {digest: sender for digest, sender in known.items() if digest not in digests}
    times = Counter((stranger.name or "").casefold() for stranger in upload.people)
    people = list(upload.people)
    for place, stranger in enumerate(upload.people):
        name = (stranger.name or "").casefold()
        if not name or times[name] > 1 or stranger.discord_id or stranger.digest in known:
            continue
        same = [
            digest
            for digest, sender in absent.items()
            if (sender.id, stranger.name_digest) in names or (sender.name or "").casefold() == name
        ]
        # A name that may be a barred member's is barred, whoever else has had it.
        same = [digest for digest in same if await is_barred(db, absent[digest])][:1] or same
        if len(same) != 1:
            continue
        # Every server numbers its own guests, so only their results tell whether two are one.
        is_guest = re.fullmatch(r"guest \d+", name)
        if is_guest and not await _has_first(db, server, absent[same[0]], upload, place):
            continue
        people[place] = stranger._replace(digest=same[0])
        del absent[same[0]]
    return replace(upload, people=people)


async def _has_first(db: Session, server: int, sender: KnownSender, upload: Upload, place: int) -> bool:
    """Return whether a sender already has the first result of a person in a file."""
    first = next(row.result for batch in upload.batches() for row in batch if row.person == place)
    key = Key.of(sender.player or 0, first)
    held = (await results.standing(db, server, [key])).get(key)
    return held is not None and (held.score, held.rows) == (first.score, first.rows)


async def propose(db: Session, server: int, upload: Upload, more: Mapping[int, str]) -> list[Person]:
    """Return a file's people, each with what was settled before, or else the member whom they plainly are."""
    known = await senders.of_server(db, server)
    members = await senders.members(db, server) | dict(more)
    names = [stranger.name for stranger in upload.people]
    times = Counter(names)
    matches = plain_matches(names, members)
    guests = guest_names({*names, *(sender.name for sender in known.values())})
    taken = {sender.name for sender in known.values()}
    people = []
    for place, stranger in enumerate(upload.people):
        sender = known.get(stranger.digest)
        name = stranger.name or (sender and sender.name) or next(guests)
        if times[name] > 1:  # namesakes are numbered, so that each can be told and claimed
            numbered = chain([name], (f"{name} ({number})" for number in count(2)))
            name = (sender and sender.name) or next(each for each in numbered if each not in taken)
            taken.add(name)
        member = sender.player if sender else stranger.discord_id or matches.get(place)
        barred = bool(sender and await is_barred(db, sender))
        if not barred and stranger.discord_id and await senders.opted_out(db, [stranger.discord_id]):
            member, barred = stranger.discord_id, True
        choice: Choice = Fate.STAND
        if member and not is_stand_in(member):
            choice = Player(member, members.get(member) or name, server)
        elif sender and not member:
            choice = Fate.LEAVE_OUT
        people.append(Person(name, stranger.results, 0, choice, sender is not None, barred))
    return people
