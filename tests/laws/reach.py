"""Which servers each share and each daily has reached, and who is in them."""

from typing import NamedTuple

from tests.laws.cast import DM, SERVERS, Key, Member, Server
from tests.laws.messages import Message


class Parcel(NamedTuple):
    """Something from elsewhere that its owner brings to a server."""

    server: Server
    key: Key
    day: int
    message: Message | None  # a daily has none

    @property
    def bringer(self):
        return self.server, self.key.member


class Reach:
    def __init__(self):
        self.away: set[tuple[Server, Member]] = set()  # they have left, whether or not the bot knows
        self.bringing: dict[tuple[Server, Member], int] = {}  # from which day on
        self.waiting: set[Parcel] = set()  # for Discord's word on their owners
        self.brought: set[Parcel] = set()
        self.opened: list[tuple[Server, Key]] = []  # dailies, in order

    def is_brought(self, server, key, day, message):
        return Parcel(server, key, day, message) in self.brought

    def open(self, place, key):
        if place is not DM:
            self.opened.append((place, key))

    def carry(self, place, key, day, message):
        """Send it to every other server that its owner brings results to."""
        for server in SERVERS:
            self.send_if_wanted(server, place, key, day, message)

    def send_if_wanted(self, server, place, key, day, message):
        since = self.bringing.get((server, key.member))
        if server is not place and since is not None and day >= since:
            self._send(Parcel(server, key, day, message))

    def begin_daily(self, key):
        """One that was opened in no server goes where its player last opened one."""
        own = [(server, each) for server, each in self.opened if each.member == key.member]
        if own and all(each != key for _, each in own):
            self._send(Parcel(own[-1][0], key, key.number, None))

    def look_up(self, server, member, today):
        """Discord says whether they are a member. Returns the results that this is about."""
        if (server, member) in self.away:
            return self.stop(server, member, today)
        arrived = {each for each in self.waiting if each.bringer == (server, member)}
        self.waiting -= arrived
        self.brought |= arrived
        return _keys(arrived)

    def stop(self, server, member, today):
        """Past days stay. Returns the results that go."""
        self.bringing.pop((server, member), None)
        taken = {each for each in self.brought if each.bringer == (server, member) and each.day >= today}
        self.waiting = {each for each in self.waiting if each.bringer != (server, member)}
        self.brought -= taken
        return _keys(taken)

    def forget(self, is_gone):
        self.waiting = {each for each in self.waiting if not is_gone(each)}
        self.brought = {each for each in self.brought if not is_gone(each)}

    def erase(self, member):
        self.forget(lambda parcel: parcel.key.member == member)
        self.bringing = {each: day for each, day in self.bringing.items() if member not in each}
        self.opened = [(server, key) for server, key in self.opened if key.member != member]

    def _send(self, parcel):
        if parcel not in self.brought:
            self.waiting.add(parcel)


def _keys(parcels):
    return tuple(sorted({each.key for each in parcels}, key=repr))
