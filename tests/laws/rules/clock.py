"""Time passes, and the bot restarts."""

from datetime import timedelta

from hypothesis import strategies as st

from tests.laws import cast
from tests.laws.rules.base import Rules, servers, step


class Clock(Rules):
    @step(hours=st.sampled_from([1, 3, 8]))
    def wait(self, hours):
        self.group.wait_until(self.story.now + timedelta(hours=hours))

    @step(server=servers, days=st.sampled_from([1, 1, 1, 1, 3]))
    def midnight(self, server, days):
        self.group.wait_until(cast.moment_on(self.story.today(server) + days, server.zone, hour=0))

    @step()
    def learn(self):
        self.group.learn()

    @step()
    def restart(self):
        self.group.restart()
        self.group.catch_up()
