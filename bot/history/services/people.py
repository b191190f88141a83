"""Who the people in a file may be."""

from collections.abc import Mapping

from bot.database.session import Session
from bot.history.imports import Choice, Fate, KnownSender, Person, Upload, guest_names, plain_matches
from bot.history.store import senders
from bot.members.rules import Player


async def is_barred(db: Session, sender: KnownSender) -> bool:
    """Return whether a sender was matched to a member who has erased their data or switched tracking off."""
    if sender.player is None:
        return not sender.is_left_out
    return bool(await senders.opted_out(db, [sender.player]))


async def propose(db: Session, server: int, upload: Upload, more: Mapping[int, str]) -> list[Person]:
    """Return a file's people, each with what was settled before, or else the member whom they plainly are."""
    known = await senders.of_server(db, server)
    members = await senders.members(db, server) | dict(more)
    names = [stranger.name for stranger in upload.people]
    matches = plain_matches(names, members)
    guests = guest_names({*names, *(sender.name for sender in known.values())})
    people = []
    for place, stranger in enumerate(upload.people):
        sender = known.get(stranger.digest)
        name = stranger.name or (sender and sender.name) or next(guests)
        member = sender.player if sender else stranger.discord_id or matches.get(place)
        barred = bool(sender and await is_barred(db, sender))
        if not barred and stranger.discord_id and await senders.opted_out(db, [stranger.discord_id]):
            member, barred = stranger.discord_id, True
        choice: Choice = Fate.STAND
        if member and member > 0:
            choice = Player(member, members.get(member) or name, server)
        elif sender and not member:
            choice = Fate.LEAVE_OUT
        people.append(Person(name, stranger.results, 0, choice, sender is not None, barred))
    return people
