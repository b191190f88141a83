"""Members' privacy, and admins' decisions."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition

from tests.laws import cast
from tests.laws.cast import DAILY, MEMBERS
from tests.laws.rules.base import Rules, back, members, pick, seldom, servers, step


class Settings(Rules):
    # Privacy

    @step(member=members)
    def export(self, member):
        self.group.export(member)

    @step(member=members, stays_off=seldom)
    def switch_tracking(self, member, stays_off):
        if member not in self.story.untracked:
            self.group.set_tracked(member, False)
        if not stays_off:
            self.group.set_tracked(member, True)

    @precondition(lambda self: len(self.story.erased) < 2)
    @step(member=st.sampled_from(MEMBERS))
    def erase(self, member):
        self.group.erase(member)

    # Admins

    @precondition(lambda self: self.story.results)
    @step(server=servers, back=back)
    def strike_or_restore(self, server, back):
        key = pick(self._keys(DAILY, *cast.PASTED), back)
        server = key.game.home or server
        self.group.strike(server, key, (server, key) not in self.story.struck)

    @step(server=servers, member=members)
    def hide_or_show(self, server, member):
        """At most one is hidden in a server, or its tables would soon be empty."""
        hidden = [each for each in MEMBERS if (server, each) in self.story.hidden]
        self.group.hide(server, hidden[0] if hidden else member, is_hidden=not hidden)

    @step(server=servers, ranks=st.sampled_from([False, False, True]))
    def switch_assisted_rule(self, server, ranks):
        self.group.rank_assisted(server, ranks)

    @step(server=servers, only=st.sampled_from([True, True, False]))
    def switch_weekdays(self, server, only):
        self.group.count_weekdays(server, only)
