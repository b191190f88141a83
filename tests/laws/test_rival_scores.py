"""Law 7, on stories in which everything happens to one member's one puzzle. Others seldom get there."""

import random
from dataclasses import replace

import pytest

from tests.laws.cast import ADA, DM, EAST, SERVERS, WORDLE, moment_on
from tests.laws.group import Group
from tests.laws.machine import LAWS
from tests.laws.messages import Form, claim_of, share_text, summary_text
from tests.slow import slow

_DAY = 2037
_STEPS = 10
_STORIES = 20
_SCORES = (2, 3, 4)
_FORMS = (Form.OWN, Form.COMMENTED, Form.QUOTED, Form.BARE)


class Rivalry:
    def __init__(self, group, dice):
        self.group, self.dice = group, dice
        self.unsummarised = list(SERVERS)

    def claim(self, *forms):
        return claim_of(ADA, WORDLE, _DAY, self.dice.choice(forms), self.dice.choice(_SCORES))

    def any_paste(self):
        pastes = [each for each in self.group.story.messages if each.author and not each.is_deleted]
        return self.dice.choice(pastes or [None])

    def paste(self):
        claim = self.claim(*_FORMS)
        self.group.send(self.dice.choice([DM, *SERVERS]), ADA, [claim], share_text(claim))

    def edit(self):
        if message := self.any_paste():
            claim = self.claim(*_FORMS)
            self.group.edit(message, [claim], share_text(claim))

    def delete(self):
        if message := self.any_paste():
            self.group.delete(message)

    def choose(self):
        reports = [each for found in self.group.story.reports.values() for each in found]
        if own := [each for each in reports if each.message.author]:
            self.group.replace(self.dice.choice(own))

    def live_post(self):
        self.group.send(self.dice.choice(SERVERS), None, [self.claim(Form.LIVE_POST)], "")

    def summary(self):
        if self.unsummarised:
            server = self.unsummarised.pop(self.dice.randrange(len(self.unsummarised)))
            claim = self.claim(Form.SUMMARY_WIN)
            if self.group.story.today(server) == _DAY + 1:
                has_picture = bool(self.group.story.reports) or self.dice.random() < 0.5
                claims = [claim if has_picture else replace(claim, rows=())]
                self.group.send(server, None, claims, summary_text(claims, 9), has_picture=has_picture)

    def bring(self):
        self.group.bring(ADA, self.dice.choice(SERVERS))

    def take_back(self):
        self.group.take_back(ADA, self.dice.choice(SERVERS))


_ACTS = {
    "paste": 6,
    "edit": 3,
    "delete": 2,
    "choose": 2,
    "live_post": 2,
    "summary": 2,
    "bring": 2,
    "take_back": 2,
}


@pytest.mark.parametrize("seed", [0, *slow(1, 2, 3)])
def test_law_07_no_score_takes_the_place_of_ones_own_unmarked(host, seed):
    dice = random.Random(seed)
    for _ in range(_STORIES):
        group = Group(host, moment_on(_DAY + 1, EAST.zone, hour=dice.choice([1, 22])), [LAWS[7]])
        rivalry = Rivalry(group, dice)
        try:
            for act in dice.choices(list(_ACTS), list(_ACTS.values()), k=_STEPS):
                getattr(rivalry, act)()
        finally:
            group.bot.discard()
