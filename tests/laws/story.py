"""What has happened so far, as the members would tell it. The laws judge the bot by this."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from tests.laws.cast import DAILY, DM, SERVERS, Key, Member, Server, day_at, live_days, seasons_of
from tests.laws.messages import Claim, Form, Message
from tests.laws.reach import Reach
from tests.laws.views import Export, Result, Screen


class Act(Enum):
    POST = auto()
    EDIT = auto()
    DELETE = auto()
    REPLACE = auto()
    REMOVE = auto()
    PLAY = auto()
    HINT = auto()
    LOOK = auto()  # a review, a friend's words or `/today`
    EXPORT = auto()
    TRACK = auto()
    ERASE = auto()
    STRIKE = auto()
    HIDE = auto()
    BRING = auto()  # or take back, or be looked up
    OTHER = auto()


@dataclass
class Step:
    """One thing that someone did."""

    act: Act
    member: Member | None = None
    server: Server | None = None
    keys: tuple[Key, ...] = ()  # the results that it is about
    message: Message | None = None
    screen: Screen | None = None
    export: Export | None = None
    friend: Member | None = None  # whose words were opened
    before: dict[Key, Result] = field(default_factory=dict, repr=False)  # everyone's results
    before_in: dict[Server, dict[Key, Result]] = field(default_factory=dict, repr=False)  # and each server's


@dataclass(frozen=True)
class Report:
    """A claim that the bot should be holding."""

    claim: Claim
    message: Message
    since: datetime  # its place in line, which a correction keeps
    written: datetime
    is_late: bool
    is_chosen: bool = False


@dataclass(frozen=True)
class Hint:
    """One whose screen said that the Wordle would show as assisted."""

    member: Member
    day: int
    rows: tuple[str, ...]  # none for a hint from the grids, which fits any game
    taken: datetime


@dataclass
class HostedGame:
    id: int
    player: Member  # of a shared one, whoever opened it
    server: Server
    answer: str
    key: Key | None  # only a daily has one
    is_shared: bool
    is_marked: bool = False  # a screen has said so
    is_begun: bool = False


class Story:
    def __init__(self, now):
        self.now = now
        self.results: dict[Key, Result] = {}  # as the bot last showed them to their owners
        self.shown: dict[Server, dict[Key, Result]] = {server: {} for server in SERVERS}  # and to each server
        self.reach = Reach()
        self.messages: list[Message] = []  # that the bot has read
        self.reports: dict[Key, list[Report]] = defaultdict(list)
        self.ignored: set[Message] = set()  # some of what they say, the bot isn't meant to hold
        self.removed: set[Key] = set()
        self.hints: list[Hint] = []
        self.games: dict[int, HostedGame] = {}
        self.typed: dict[Member, set[str]] = defaultdict(set)  # the words that each gave the bot
        self.joined: dict[tuple[Server, Member], int] = {}
        self.untracked: set[Member] = set()
        self.erased: dict[Member, datetime] = {}
        self.showing_words: set[Member] = set()
        self.hidden: set[tuple[Server, Member]] = set()
        self.struck: set[tuple[Server, Key]] = set()
        self._assisted_rules: dict[Server, list[tuple[int, bool]]] = defaultdict(list)
        self._day_rules: dict[Server, list[tuple[int, bool]]] = defaultdict(list)

    def today(self, server):
        return day_at(self.now, server.zone)

    def is_live(self, day):
        return day in live_days(self.now)

    # What each server has. In a DM, a member has all of their own.

    def results_in(self, place):
        return self.results if place is DM else self.shown[place]

    def reports_for(self, place, key):
        return [
            each
            for each in self.reports.get(key, ())
            if place in (DM, each.message.server)
            or self.reach.is_brought(place, key, each.claim.day, each.message)
        ]

    def has(self, server, key):
        """Whether a server should have a result, going only by what the members did."""
        if key.game is DAILY:
            is_here = (server, key) in self.reach.opened
            return key in self.results and (is_here or self.reach.is_brought(server, key, key.number, None))
        return server in key.game.servers and bool(self.reports_for(server, key))

    def is_only_brought(self, server, key):
        is_posted = any(each.message.server is server for each in self.reports.get(key, ()))
        return not is_posted and (server, key) not in self.reach.opened

    # Whether a result counts

    def counted(self, server, game):
        keys = [key for key in self.results if key.game is game and self.is_counted(server, key)]
        return {key: self.shown[server][key] for key in keys}

    def is_counted(self, server, key):
        return (
            self.has(server, key)
            and (server, key.member) in self.joined
            and not self.shown[server][key].is_late
            and self.is_a_day_that_counts(server, self.shown[server][key].day)
            and (server, key) not in self.struck
            and (server, key.member) not in self.hidden
            and key.member not in self.untracked
        )

    def is_a_day_that_counts(self, server, day):
        weekdays_only = next((only for made, only in reversed(self._day_rules[server]) if made < day), False)
        week, _, _ = seasons_of(day)
        return day - week.first < 5 or not weekdays_only

    def is_ranked(self, server, key):
        if not self.is_counted(server, key):
            return False
        result = self.shown[server][key]
        if not result.is_assisted or result.score is None:
            return True
        return key.game is not DAILY and self._ranks_assisted(server, result.day)

    def _ranks_assisted(self, server, day):
        return next((ranks for first, ranks in reversed(self._assisted_rules[server]) if first <= day), True)

    def finished_seasons(self, server, game):
        """Those in which anyone has a result."""
        days = {result.day for key, result in self.results.items() if key.game is game}
        seasons = {season for day in days for season in seasons_of(day)}
        return sorted(season for season in seasons if season.last < self.today(server))

    # What happens

    def post(self, message):
        self.messages.append(message)
        if message.is_impossible and not self._is_heard(message.author, message):
            self.ignored.add(message)
        for claim in message.claims:
            self._report(claim, message, message.sent)

    def edit(self, message, old_keys):
        if self.removed.intersection(old_keys):
            self.ignored.add(message)  # what was removed stays so, and the reaction still says it
        if not self._is_heard(message.author, message):
            self.ignored.add(message)
            return
        earlier = {report.claim.key: report for report in self._reports_in(message)}
        self._withdraw(message)
        for claim in message.claims:
            old = earlier.get(claim.key)
            if old is None:
                self._report(claim, message, message.edited)
            elif old not in self.reports[claim.key]:
                self._report(claim, message, old.since, old.is_chosen)
        self._forget_what_was_withdrawn(message)

    def delete(self, message):
        self._withdraw(message)
        self._forget_what_was_withdrawn(message)

    def choose(self, key, message):
        """An earlier choice of the same game stands, since another server may have only that."""
        [chosen] = [each for each in self.reports[key] if each.message is message]
        game = chosen.claim.score, chosen.claim.rows
        self.reports[key] = [
            replace(
                each,
                is_chosen=each is chosen or (each.is_chosen and (each.claim.score, each.claim.rows) == game),
            )
            for each in self.reports[key]
        ]

    def open_daily(self, place, key):
        self.join(place, key.member, self.today(place))
        self.reach.open(place, key)

    def guess_in_daily(self, place, game):
        self.reach.carry(place, game.key, game.key.number, None)
        if not game.is_begun:
            self.reach.begin_daily(game.key)
        game.is_begun = True

    def bring(self, server, member):
        """It reaches back as far as no season has finished. Returns the results that it brings."""
        today = self.today(server)
        self.join(server, member, today)
        self.reach.bringing[server, member] = max(season.first for season in seasons_of(today))
        for key in [key for key in self.reports if key.member == member]:
            for report in self.reports[key]:
                self.reach.send_if_wanted(
                    server, report.message.server, key, report.claim.day, report.message
                )
        for game in self.games.values():
            if game.is_begun and game.player == member:
                self.reach.send_if_wanted(server, DM, game.key, game.key.number, None)
        return self.reach.look_up(server, member, today)

    def remove(self, key):
        self.removed.add(key)
        self.reports[key] = []
        self.reach.forget(lambda parcel: parcel.key == key)

    def erase(self, member):
        self.erased[member] = self.now
        self.showing_words.discard(member)
        self.reach.erase(member)
        self.removed = {key for key in self.removed if key.member != member}
        self.joined = {each: day for each, day in self.joined.items() if member not in each}
        self.games = {id: game for id, game in self.games.items() if game.is_shared or game.player != member}
        self.ignored |= {each for each in self.messages if any(c.key.member == member for c in each.claims)}
        self.ignored |= {each for each in self.messages if each.is_impossible and each.author == member}
        for key in [key for key in self.reports if key.member == member]:
            del self.reports[key]

    def join(self, server, member, day):
        if server is not DM:
            self.joined[server, member] = min(day, self.joined.get((server, member), day))

    def switch_weekdays(self, server, only):
        self._day_rules[server].append((self.today(server), only))

    def switch_assisted_rule(self, server, ranks):
        week, month, _ = seasons_of(self.today(server))
        self._assisted_rules[server].append((max(week.first, month.first), ranks))

    def _is_heard(self, member, message):
        was_erased = member in self.erased and message.sent <= self.erased[member]
        return member not in self.untracked and not was_erased

    def _was_played_before_erasure(self, claim, message):
        """The app tells of a game up to a day later, so its post's time doesn't say."""
        erased = self.erased.get(claim.key.member)
        return not message.author and erased and claim.day <= day_at(erased, message.server.zone)

    def _report(self, claim, message, since, is_chosen=False):
        key, server = claim.key, message.server
        if not self._is_heard(key.member, message) or self._was_played_before_erasure(claim, message):
            self.ignored.add(message)
            return
        is_summary = claim.form in (Form.SUMMARY_WIN, Form.SUMMARY_LOSS)
        is_late = not is_summary and claim.day not in live_days(message.written)
        if key not in self.removed:
            report = Report(claim, message, since, message.written, is_late, is_chosen)
            self.reports[key].append(report)
            self.reach.carry(server, key, claim.day, message)
        self.join(server, key.member, claim.day if is_summary else day_at(message.written, server.zone))

    def _reports_in(self, message):
        return [each for reports in self.reports.values() for each in reports if each.message is message]

    def _forget_what_was_withdrawn(self, message):
        kept = {report.claim.key for report in self._reports_in(message)}
        self.reach.forget(lambda parcel: parcel.message is message and parcel.key not in kept)

    def _withdraw(self, message):
        for report in self._reports_in(message):
            if self.is_live(report.claim.day):
                self.reports[report.claim.key].remove(report)
            else:
                self.ignored.add(message)
