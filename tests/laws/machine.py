"""The state machine that makes up stories, and the laws that it checks."""

import sys
from collections import Counter
from types import SimpleNamespace

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    initialize,
    run_state_machine_as_test,
)

from tests.laws import cast
from tests.laws.checks.agreement import Agreement
from tests.laws.checks.answers import NoWayToTheAnswer
from tests.laws.checks.apart import ServersAreApart
from tests.laws.checks.calendars import OneNumberOneDay
from tests.laws.checks.help import HelpSticks
from tests.laws.checks.history import HistoryHolds
from tests.laws.checks.order import Order
from tests.laws.checks.privacy import EraseAndExportAreWhole
from tests.laws.checks.talk import TalkTakesNothing
from tests.laws.group import Group
from tests.laws.rules.app import App
from tests.laws.rules.bringing import Bringing
from tests.laws.rules.clock import Clock
from tests.laws.rules.mending import Mending
from tests.laws.rules.pasting import Pasting
from tests.laws.rules.playing import Playing
from tests.laws.rules.settings import Settings

# Law 12 comes last, because it ends by erasing somebody.
LAWS = {
    1: Agreement,
    2: Order,
    3: TalkTakesNothing,
    4: OneNumberOneDay,
    5: HistoryHolds,
    6: HelpSticks,
    7: NoWayToTheAnswer,
    13: ServersAreApart,
    12: EraseAndExportAreWhole,
}
STEPS_A_STORY = 60


class Stories(Pasting, App, Playing, Bringing, Settings, Mending, Clock):
    def __init__(self, host, laws, counts, rules=None):
        super().__init__()
        self._host, self._laws, self.counts = host, laws, counts
        self.group = None
        # Hypothesis would switch most rules off in each story, and many would be little but restarts.
        switches = SimpleNamespace(is_enabled=lambda name: rules is None or name in rules)
        self._rules_strategy.enabled_rules_strategy = st.just(switches)

    @initialize(start=st.sampled_from(cast.STARTS))
    def begin(self, start):
        self.group = Group(self._host, start, self._laws)
        self.story = self.group.story

    def teardown(self):
        if self.group is None:
            return
        try:
            if sys.exception() is None:  # a story that broke off isn't judged again
                self.group.end()
        finally:
            self.group.bot.discard()


def tell_stories(host, laws, stories, first_seed, shrinks=True, rules=None):
    """From the `rules` named, or from all. Returns how often each rule ran."""
    counts = Counter()
    checked = [LAWS[law] for law in laws]
    run_stories(lambda: Stories(host, checked, counts, rules), stories, first_seed, shrinks)
    return counts


def run_stories(machine, stories, first_seed, shrinks):
    options = settings(
        max_examples=stories,
        stateful_step_count=STEPS_A_STORY,
        phases=[Phase.generate, Phase.shrink] if shrinks else [Phase.generate],
        derandomize=False,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first_seed)(machine), settings=options)
