"""The official app's summaries and live posts."""

from collections import Counter
from dataclasses import replace

from hypothesis import strategies as st

from tests.laws import cast
from tests.laws.cast import WORDLE
from tests.laws.messages import Form, claim_of, summary_text
from tests.laws.rules.base import Rules, members, mostly, openers, scores, servers, step

_STREAK_BEGAN = 2000
# In a server. If three all had the scores of the day before, the bot would rightly take them for that day's.
_MOST_WITHOUT_A_PICTURE = 2


class App(Rules):
    def __init__(self):
        super().__init__()
        self._summarised = set()
        self._unpictured = Counter()

    @step(server=servers, played=st.dictionaries(members, scores, min_size=1, max_size=3), pictured=mostly)
    def summary(self, server, played, pictured):
        day = self.story.today(server) - 1
        if (server, day) in self._summarised:
            return
        self._summarised.add((server, day))
        claims = [
            claim_of(member, WORDLE, day, Form.SUMMARY_WIN if score else Form.SUMMARY_LOSS, score)
            for member, score in sorted(played.items(), key=lambda each: each[1] or 7)
        ]
        # Only a picture can date a summary that its players' pastes put in doubt.
        pictured = pictured or self._is_in_doubt(claims[0])
        pictured = pictured or self._unpictured[server] == _MOST_WITHOUT_A_PICTURE
        if not pictured:
            self._unpictured[server] += 1
            claims = [replace(claims[0], rows=())]
        self.group.send(server, None, claims, summary_text(claims, day - _STREAK_BEGAN), has_picture=pictured)

    def _is_in_doubt(self, claim):
        """Another score was told for its day, or this one for the next, as by a group that plays ahead."""
        told = [report.claim for reports in self.story.reports.values() for report in reports]
        told += [each for message in self.story.messages + self.group.missed for each in message.claims]
        own = [each for each in told if each.key[:2] == claim.key[:2]]
        is_contradicted = any(each.day == claim.day and each.score != claim.score for each in own)
        return is_contradicted or any(each.day > claim.day and each.score == claim.score for each in own)

    @step(member=members, server=servers, score=scores)
    def same_score_two_days_running(self, member, server, score):
        """Pasted on the first, and told on the second by a summary that has no picture."""
        self._share(server, claim_of(member, WORDLE, self.story.today(server), Form.OWN, score))
        self.group.wait_until(cast.moment_on(self.story.today(server) + 2, server.zone, hour=8))
        self.summary(server, {member: score}, pictured=False)

    @step(server=servers, played=st.dictionaries(members, scores, min_size=1, max_size=2), opener=openers)
    def live_post(self, server, played, opener):
        form = Form.LIVE_POST if len(played) == 1 else Form.AVATAR
        day = self.story.today(server)
        claims = [claim_of(member, WORDLE, day, form, score, opener) for member, score in played.items()]
        self.group.send(server, None, claims, "")
