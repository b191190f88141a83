"""What has been played, in the laws' own terms. Nothing here knows the bot."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tests.laws import cast
from tests.laws.cast import EAST, Member, Named

MEMBERS = cast.MEMBERS[:3]
THE_BOT = Member("Tilewise", 0)
MAX_GUESSES = {1: 6, 2: 7, 4: 9, 8: 13}  # by the count of boards
ROUND_MINUTES = {1: 5, 2: 6, 4: 8, 8: 12}
IN_PLAY = timedelta(minutes=10)
CHALLENGES_LAST = timedelta(days=7)


@dataclass(frozen=True, repr=False)
class Place(Named):
    channel: int
    server: cast.Server | None = None

    def day_at(self, moment):
        return cast.day_at(moment, self.server.zone if self.server else UTC)


CHANNELS = HALL, DEN = Place("Hall", EAST.id + 1, EAST), Place("Den", EAST.id + 2, EAST)
DM = Place("Dm", 900_000_000_000)


class Variant(NamedTuple):
    """In what a member asks for, None leaves that part as it usually is."""

    word_set: str | None = None
    boards: int | None = None

    def over(self, usual):
        return Variant(self.word_set or usual.word_set, self.boards or usual.boards)


UNNAMED = Variant()
CLASSIC = Variant("live", 1)


@dataclass(eq=False)
class Challenge:
    id: int
    setter: Member
    word: str
    closes: datetime
    is_closed: bool = False
    is_erased: bool = False
    barred: set[Member] = field(default_factory=set)  # they have erased their data since


@dataclass(eq=False)
class Race:
    id: int
    place: Place
    variant: Variant = CLASSIC
    minutes: int | None = None  # if someone chose them
    rounds: list["Round"] = field(default_factory=list, repr=False)
    is_closed: bool = False

    @property
    def length(self):
        return timedelta(minutes=self.minutes or ROUND_MINUTES[self.variant.boards])


@dataclass(eq=False)
class Round:
    race: Race
    number: int
    answers: tuple[str, ...] = ()  # one for each board
    started: datetime | None = None
    is_over: bool = False
    barred: set[Member] = field(default_factory=set)
    bot_rows: tuple[tuple[str, int], ...] = ()  # each guess, and its seconds from the start
    had_company: bool = False  # two people guessed in it
    is_void: bool = False  # its time ran out during an outage
    was_ended: bool = False  # by someone, before its time

    @property
    def variant(self):
        return self.race.variant

    @property
    def deadline(self):
        return self.started + self.race.length

    @property
    def is_running(self):
        return self.started is not None and not self.is_over


@dataclass(eq=False)
class Game:
    id: int
    mode: str
    owner: Member | None = None  # a shared board has none
    day: int | None = None
    place: Place | None = None  # of a shared board
    round: Round | None = None
    challenge: Challenge | None = None
    rows: list[tuple[Member | None, str]] = field(default_factory=list)
    gave_up: bool = False
    is_cut_short: bool = False
    last_guessed: datetime | None = None
    answers: tuple[str, ...] = ()  # one for each board
    variant: Variant = CLASSIC
    opened_in_server: set[Member] = field(default_factory=set)  # by these, while it was current
    was_opened: bool = False  # since its round began
    has_followed: bool = False  # a daily that was begun in a DM, and counts where the last was played
    moved: datetime | None = None  # when it was last opened or played on
    starters: set[Member] = field(default_factory=set)  # who opened a shared board with /play
    began_by: Member | None = None
    undone: int = 0
    asked_about: set[str] = field(default_factory=set)  # typed in public, and repeated, right or wrong

    @property
    def guesses(self):
        return [word for _, word in self.rows]

    @property
    def unfound(self):
        return [word for word in self.answers if word not in self.guesses]

    @property
    def score(self):
        return None if self.unfound else len(self.rows)

    @property
    def is_ranked(self):
        return self.mode in ("daily", "challenge", "race")

    @property
    def is_begun(self):
        return bool(self.rows) or self.gave_up

    @property
    def is_over(self):
        is_full = len(self.rows) == MAX_GUESSES[self.variant.boards]
        return bool(self.score) or is_full or self.gave_up or self.is_cut_short

    @property
    def is_in_lobby(self):
        return self.round is not None and self.round.started is None

    def is_of(self, member):
        return self.owner == member or any(guesser == member for guesser, _ in self.rows)


class Model:
    def __init__(self, now):
        self.now = now
        self.games = {}  # by id
        self.races = {}
        self.challenges = []
        self.last = {}  # by member, the game that they last acted in
        self.called_away = set()  # a round of theirs began after they had turned to a ranked or public game
        self.hidden = set()
        self.untracked = set()
        self.seen_in_server = set()
        self.language = CLASSIC.word_set  # the server's
        self.rude_words = set()  # that members have tried

    @property
    def left_out(self):
        return self.hidden | self.untracked

    @property
    def rounds(self):
        return [each for race in self.races.values() for each in race.rounds]

    def usual_variant(self, place):
        return Variant(self.language, 1) if place.server else CLASSIC

    def shared_board_in(self, place):
        return next((game for game in self.games.values() if game.place == place and not game.is_over), None)

    def race_in(self, place):
        return next(
            (race for race in self.races.values() if race.place == place and not race.is_closed), None
        )

    def games_in(self, contest):
        """Of a round or a challenge."""
        return [game for game in self.games.values() if contest in (game.round, game.challenge)]

    def is_anyone_playing(self, round, but_for=None):
        unfinished = [game for game in self.games_in(round) if not game.is_over]
        return any(game.rows or (game.was_opened and game.owner != but_for) for game in unfinished)

    def is_too_early_to_win(self, round):
        has_a_finisher = any(game.is_over for game in self.games_in(round))
        return round.is_running and has_a_finisher and self.now < round.started + timedelta(minutes=1)

    def boards_of(self, member):
        """Those whose buttons the member can press."""
        return [game for game in self.games.values() if game.owner in (member, None)]

    def is_open(self, game):
        has_lapsed = game.day is not None and game.day < cast.live_days(self.now).start
        return not (game.is_over or has_lapsed)

    # What happens

    def act(self, member, place, game, on_its_board=True):
        game.was_opened |= on_its_board and not game.is_in_lobby
        self.last[member] = game
        self.called_away.discard(member)
        if place.server and game.is_ranked and not game.is_over:
            self.seen_in_server.add(member)
        is_current = self.is_open(game) if game.day is None else game.day in cast.live_days(self.now)
        if place.server and is_current:
            game.opened_in_server.add(member)

    def turn_away(self, member, game):
        """Any act on an open shared board, but to start it or guess on it, leaves `/guess` in doubt."""
        if game.mode == "together" and not game.is_over and self.last.get(member) is game:
            del self.last[member]

    def make_move(self, game):
        """A daily's first move, which is about to be made, takes it to where an earlier one was opened."""
        if game.day and not game.is_begun:
            alike = [each for each in self.games.values() if each.day and each.variant == game.variant]
            game.has_followed = any(game.owner in each.opened_in_server for each in alike)

    def begin(self, round):
        round.started = self.now
        for game in self.games_in(round):
            last = self.last.get(game.owner)
            if (
                last
                and last.round
                and last.round.race is round.race
                and last.round.number == round.number - 1
            ):
                self.last[game.owner] = game  # it is the same race
            elif last and last is not game and (last.is_ranked or last.mode == "together"):
                self.called_away.add(game.owner)

    def erase(self, member):
        self.games = {game.id: game for game in self.games.values() if game.owner != member}
        for game in self.games.values():
            game.rows = [(None if guesser == member else guesser, word) for guesser, word in game.rows]
            game.opened_in_server.discard(member)
            game.starters.discard(member)
            game.began_by = None if game.began_by == member else game.began_by
        for contest in [*self.challenges, *(each for each in self.rounds if each.started)]:
            contest.barred.add(member)
        for challenge in self.challenges:
            challenge.is_erased |= challenge.setter == member
        self.last.pop(member, None)
        self.called_away.discard(member)
        self.seen_in_server.discard(member)

    def settle(self):
        """End what has run its course."""
        for each in self.rounds:
            games = self.games_in(each)
            is_done = each.was_ended or all(game.is_over for game in games)
            if each.is_running and (is_done or self.now >= each.deadline):
                each.is_over = True
                each.had_company = sum(bool(game.rows) for game in games) > 1
            if each.is_over or each.race.is_closed:
                _cut_short(games)
        for challenge in self.challenges:
            challenge.is_closed |= self.now >= challenge.closes
            if challenge.is_closed:
                _cut_short(self.games_in(challenge))

    # Law 9

    def is_only_looked_at(self, game, place):
        """An earlier day's daily, which nobody would expect a guess to begin."""
        return game.day is not None and game.day < place.day_at(self.now) and not game.rows

    def sure_game(self, member, place):
        """Where a guess has to go, if the law leaves no doubt."""
        last = self.last.get(member)
        if last is None or not self.is_open(last) or member in self.called_away:
            return None
        is_out_of_sight = last.mode == "together" and last.place != place
        return None if is_out_of_sight or self.is_only_looked_at(last, place) else last

    def is_in_play(self, game):
        return self.now - game.moved < IN_PLAY

    def takes_typed_words(self, member, game):
        """Whether a shared board takes a word that is no reply to it."""
        is_racing = any(
            each.round and each.round.is_running and not each.is_over for each in self.boards_of(member)
        )
        return self.is_in_play(game) and (member in game.starters or game.is_of(member)) and not is_racing

    def could_mean(self, member, place):
        """The open games that a guess could be meant for, and a round that it would join."""
        last = None if member in self.called_away else self.last.get(member)
        games = [game for game in self.boards_of(member) if self.is_open(game)]
        meant = [game for game in games if game is last or self._is_at_hand(game, place)]
        race = self.race_in(place)
        if race is None or not race.rounds[-1].is_running or member in race.rounds[-1].barred:
            return meant
        has_joined = any(game.owner == member for game in self.games_in(race.rounds[-1]))
        return meant if has_joined else [*meant, race.rounds[-1]]

    def with_room_for(self, word, member, meant):
        """A word isn't meant for a game of another length, unless it is a slip in the last one."""
        last = None if member in self.called_away else self.last.get(member)
        return [each for each in meant if each is last or len(each.answers[0]) == len(word)] or meant

    def _is_at_hand(self, game, place):
        if game.mode == "together":
            return game.place == place
        return not (game.is_in_lobby or self.is_only_looked_at(game, place))

    # Law 1

    def winners(self, round):
        """Fewest guesses, and then the quickest from the start, of those who are in the tables."""
        if round.is_void:
            return set()
        solved = [game for game in self.games_in(round) if game.score and game.owner not in self.left_out]
        merits = {
            game.owner: (game.score, (game.last_guessed - round.started).total_seconds()) for game in solved
        }
        in_time = {word: at for word, at in round.bot_rows if at <= round.race.length.total_seconds()}
        if set(round.answers) <= set(in_time):
            merits[THE_BOT] = (len(in_time), max(in_time.values()))
        return {racer for racer, merit in merits.items() if merit == min(merits.values())}

    def tally(self, rounds):
        """By racer, the rounds won and the rounds played."""
        won = Counter()
        played = defaultdict(int)
        for each in (each for each in rounds if each.is_over and not each.is_void):
            won.update(self.winners(each))
            for game in self.games_in(each):
                played[game.owner] += bool(game.rows)
            played[THE_BOT] += bool(each.bot_rows)
        return {racer: (won[racer], times) for racer, times in played.items() if times}

    def finished(self, member, mode):
        """A round is in the records once it has ended, for those who guessed in it."""
        games = [game for game in self.games.values() if game.mode == mode and game.is_of(member)]
        if mode == "race":
            return [game for game in games if game.round.is_over and not game.round.is_void and game.rows]
        return [game for game in games if game.is_over and game.is_begun]

    # Law 7

    def secrets_from(self, member):
        """The words that a member may not be shown. With None, those that no post may show."""
        live_rounds = [each for each in self.rounds if not (each.is_over or each.race.is_closed)]
        secrets = {word for each in live_rounds for word in each.answers}
        secrets |= {each.word for each in self.challenges if not each.is_closed and each.setter != member}
        for game in self.games.values():
            if game.mode != "race" and self.is_open(game):
                secrets.update(set(game.unfound) - game.asked_about)
            is_own = game.owner is not None and game.owner == member
            if not is_own and self._can_be_played_on(game):
                secrets.update(game.guesses)
        for game in self.games.values():
            if game.owner is not None and game.owner == member:
                secrets -= set(game.guesses)
                secrets -= set(game.answers) if game.is_over and not game.round else set()
        return secrets - {each.word for each in self.challenges if each.setter == member}

    def _can_be_played_on(self, game):
        """Whether someone else may yet play its word."""
        if game.round:
            return not game.round.is_over
        if game.challenge:
            return not game.challenge.is_closed
        return game.day in cast.live_days(self.now)


def _cut_short(games):
    for game in games:
        game.is_cut_short |= not game.is_over
