"""Stories in which East's admin mends while members play. A twin bot hears the same, but is never mended."""

from collections import Counter
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from bot.members.rules import Player
from bot.mending.rules import Kind
from tests.laws import cast
from tests.laws.cast import DAILY, EAST, MEMBERS, SERVERS, WEST, WORDLE, Key
from tests.laws.checks import mending as laws
from tests.laws.driver import ADMIN, Bot, stored_key
from tests.laws.messages import Form, Message, claim_of, headline, share_text, summary_text
from tests.laws.views import Refused

_STEPS = 45
_SCORES = (2, 3, 4, None)
_NAME = "Zed"
_SATURDAY = 2016


class Story:
    def __init__(self, host, seed):
        self.random = Random(seed)
        start = cast.moment_on(_SATURDAY, EAST.zone, hour=22)
        self.bot, self.twin = self.bots = Bot(host, start), Bot(host, start)
        self.days = range(_SATURDAY - 3, _SATURDAY + 3)  # a week ends among them
        self.messages, self.untracked, self.erased = [], set(), {}
        self.made, self.joined = Counter(), {}
        self._ids, self._summarised = count(1_000_000), set()
        for member in MEMBERS:
            for bot in self.bots:
                bot.bring(member, WEST)
        self.look()

    @property
    def today(self):
        return cast.day_at(self.bot.now, EAST.zone)

    def player(self, member):
        return Player(member.id, member.name, EAST.id)

    def log(self):
        pages = range(self.bot.call("mending", "log", EAST.id).pages)
        return [line for page in pages for line in self.bot.call("mending", "log", EAST.id, page).mends]

    def look(self):
        for bot in self.bots:
            bot.now += timedelta(seconds=1)
            for server, member in bot.members_to_look_up():
                bot.note_member(server, member, True)
        self.seen = laws.seen_in(self.bot, EAST, self.days, self.messages)
        self.in_force = [line for line in self.log() if not line.undone]
        self.struck = {key for line in self.in_force if line.kind is Kind.STRIKE for key in _keys(line)}
        self.hidden = {_member(line.player) for line in self.in_force if line.kind is Kind.HIDE}
        laws.law_01_every_screen_follows(self)

    def is_in(self, member, game, week):
        """They had pasted here by its end, or an admin has entered a result of theirs in it."""
        keys = [stored_key(key) for key in self.seen["results", game, member] if week.holds(key.number)]
        return self.joined.get(member, self.today) <= week.last or any(
            self.bot.call("mending", "standing", EAST.id, key).result.entered for key in keys
        )

    def entered(self):
        """The results whose latest line entered a score."""
        last = {key: line for line in reversed(self.in_force) if line.after for key in _keys(line)}
        return [
            key for key, line in last.items() if line.kind is not Kind.ADMIT and line.player == key.member.id
        ]

    # Members

    def paste(self):
        member, server = self.random.choice(MEMBERS), self.random.choice([EAST, *SERVERS])
        day = self.today - self.random.choice([0, 0, 1, 3])
        if entered := [key for key in self.entered() if key.game is WORDLE and self.random.random() < 0.4]:
            member, _, day = entered[0]
        form = self.random.choice([Form.OWN, Form.OWN, Form.BARE])
        claim = claim_of(member, WORDLE, day, form, self.random.choice(_SCORES), with_words=True)
        text = share_text(claim) if self.random.random() < 0.85 else f"did you really get {headline(claim)}?"
        self.messages.append(Message(next(self._ids), server, self.bot.now, member, (claim,), text))
        if server is EAST and text == share_text(claim) and member not in self.untracked:
            self.joined.setdefault(member, self.today)
        for bot in self.bots:
            bot.read(self.messages[-1])
        before = self.seen | {("reaction", self.messages[-1].id): None}
        self.look()
        laws.law_03_no_message_displaces_an_entered_score(self, before)

    def summary(self):
        day = self.today - 1
        if day not in self._summarised:
            self._summarised.add(day)
            claim = claim_of(cast.ADA, WORDLE, day, Form.SUMMARY_WIN, self.random.choice([2, 3]))
            text = summary_text([claim], day - 2000).replace(f"<@{cast.ADA.id}>", f"@{_NAME}")
            message = Message(next(self._ids), EAST, self.bot.now, None, (claim,), text)
            for bot in self.bots:
                bot.read_named_summary(message)
            self.look()

    def midnight(self):
        for bot in self.bots:
            bot.now += timedelta(days=1)
            bot.run_jobs()
        self.look()

    def switch_tracking(self):
        member = next(iter(self.untracked), self.random.choice(MEMBERS))
        self.untracked ^= {member}
        for bot in self.bots:
            bot.set_tracked(member, member not in self.untracked)
        self.look()

    def erase(self, member):
        laws.law_12_export_and_erasure_are_whole(self, member)
        self.twin.erase(member)
        self.joined.pop(member, None)
        self.erased[member] = self.today
        self.look()

    # The admin

    def mend(self):
        choice, before = self.random.choice, self.seen
        anew = Key(choice(MEMBERS), choice([WORDLE, WORDLE, DAILY]), choice(self.days))
        had = {key: each for member in MEMBERS for key, each in before["results", WORDLE, member].items()}
        key = stored_key(choice([*had] or [anew]))
        late = stored_key(choice([each for each in had if had[each].is_late] or [anew]))
        score, other = str(choice(_SCORES) or "X"), choice(MEMBERS).id
        orders = [
            ("enter", stored_key(anew), score),
            ("enter", stored_key(anew), f"{score}/6"),
            ("enter", key, score),
            ("admit", late),
            ("give", key, other),
            ("give_name", _NAME, other),
            ("take_name", _NAME),
            ("strike", key),
            ("hide", other),
        ]
        method, *arguments = choice(orders)
        try:
            line = self.bot.call("mending", method, EAST.id, ADMIN, *arguments)
        except Refused:
            self.look()
            assert self.seen == before, "a refused mend changed something"
            return
        self.made[line.kind] += 1
        self.look()
        self._check(line, before)
        if line.kind is Kind.HIDE or self.random.random() < 0.4:
            if line.name and self.untracked:
                return  # no name goes back to a member whose tracking is off
            self.undo(line)
            laws.law_15_undo_gives_the_state_before(self, before)

    def _check(self, line, before):
        if line.name:
            return
        laws.law_05_only_the_results_named_change(self, before, _keys(line))
        if line.after:
            key = _keys(line)[0]
            laws.law_12_nothing_is_entered_against_a_members_wish(self, key)
            laws.law_07_an_entry_opens_nothing(self, key)
            laws.law_07_no_words_are_shown_for_another_score(self, key)
            laws.law_01_its_member_sees_it(self, key)

    def undo(self, line):
        self.bot.call("mending", "undo", EAST.id, ADMIN, line.id)
        self.look()

    def undo_any(self):
        if lines := [line for line in self.in_force if line.can_be_undone and not line.name]:
            line, before = self.random.choice(lines), self.seen
            self.undo(line)
            laws.law_05_only_the_results_named_change(self, before, _keys(line))

    def tell(self, erases):
        acts = [self.paste] * 5 + [self.mend] * 9 + [self.summary, self.undo_any]
        self.summary()
        for step in range(1, _STEPS):
            if step % 15 == 0:
                self.midnight()
            if step in (33, 37):
                self.switch_tracking()
            if erases and step == 25:
                self.erase(_member(next((each.player for each in self.in_force), cast.ADA.id)))
            self.random.choice(acts)()
        laws.law_13_nothing_leaves_the_server(self)
        if not erases:
            while self.in_force:
                self.undo(self.in_force[0])
            laws.law_15_with_all_undone_it_is_as_if_nothing_was_mended(self)


def _member(player):
    return next((each for each in MEMBERS if each.id == player), None)


def _keys(line):
    game = DAILY if line.title == DAILY.slug else WORDLE
    return [Key(_member(each), game, line.puzzle) for each in (line.player, line.giver) if each]


def tell_mendings(host, seeds):
    """Returns how often each kind of mend was made."""
    made = Counter()
    for seed in seeds:
        story = Story(host, seed)
        try:
            story.tell(erases=seed % 2)
        finally:
            for bot in story.bots:
                bot.discard()
        made += story.made
    return made


@pytest.mark.slow
def test_no_mending_breaks(host):
    assert set(tell_mendings(host, range(4))) == set(Kind) - {Kind.IMPORT}  # test_imports.py has that


@pytest.mark.slow
def test_no_longer_run_of_mending_breaks(host):
    tell_mendings(host, range(4, 30))
