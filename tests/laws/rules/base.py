"""What the rules share.

A rule that acts on something earlier takes `back`, which counts from the newest thing that it could act on.
"""

from functools import wraps

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from tests.laws import cast
from tests.laws.cast import MEMBERS, OPENERS
from tests.laws.messages import Form, share_text

# Ada does most, so that one member's actions meet.
members = st.sampled_from([cast.ADA, cast.ADA, cast.BEN, *MEMBERS])
servers = st.sampled_from([cast.EAST, *cast.SERVERS])
scores = st.sampled_from([3, 4, 2, 1, None])
openers = st.sampled_from(OPENERS)
forms = st.sampled_from([Form.OWN, Form.OWN, Form.COMMENTED, Form.QUOTED, Form.BARE])
days_ago = st.sampled_from([0, 0, 0, 0, 1, 1, 3])
back = st.sampled_from([0, 0, 1, 1, 2, 3, 5, 8, 13])
mostly = st.sampled_from([True, True, True, False])
seldom = st.sampled_from([False] * 7 + [True])


def pick(things, back):
    return things[-1 - back % len(things)]


def step(**strategies):
    """A rule that is counted when Hypothesis picks it, and not when another rule calls it."""

    def decorate(method):
        @wraps(method)
        def counted(self, *args, **drawn):
            if not args:
                self.counts[method.__name__] += 1
            method(self, *args, **drawn)

        return rule(**strategies)(counted)

    return decorate


class Rules(RuleBasedStateMachine):
    """The machine gives each set of rules its `group`, `story` and `counts`."""

    def _keys(self, *games):
        return [key for key in self.story.results if key.game in games]

    def _share(self, server, claim, is_missed=False):
        self.group.send(server, claim.key.member, [claim], share_text(claim), is_missed)
