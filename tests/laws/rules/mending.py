"""An admin changes the record and undoes it at once. The story isn't told, so every law must still hold."""

from hypothesis import strategies as st

from tests.laws.cast import MEMBERS, WORDLE, Key
from tests.laws.rules.base import Rules, days_ago, members, scores, servers, step


class Mending(Rules):
    @step(server=servers, member=members, ago=days_ago, score=scores)
    def enter_and_undo(self, server, member, ago, score):
        key = Key(member, WORDLE, self.story.today(server) - ago)
        self.group.mend_and_undo(server, key, "enter", str(score or "X"))

    @step(server=servers, member=members, ago=days_ago, to=st.sampled_from(MEMBERS))
    def give_and_undo(self, server, member, ago, to):
        self.group.mend_and_undo(server, Key(member, WORDLE, self.story.today(server) - ago), "give", to.id)

    @step(server=servers, seed=st.integers(0, 9), days=st.sampled_from([2, 9]))
    def import_and_undo(self, server, seed, days):
        self.group.import_and_undo(server, seed, days)
