"""Members paste and play in DMs, bring their results to a server, leave it and come back."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition

from tests.laws.cast import DM, OPENERS, QUEENS, TERMO, WORDLE
from tests.laws.messages import Form, claim_of
from tests.laws.rules.base import (
    Rules,
    back,
    days_ago,
    forms,
    members,
    mostly,
    openers,
    pick,
    scores,
    servers,
    step,
)


class Bringing(Rules):
    def _all_dailies(self):
        return [game for game in self.story.games.values() if game.key]

    def _bringers(self):
        return list(self.story.reach.bringing)

    @step(
        member=members,
        game=st.sampled_from([WORDLE, WORDLE, QUEENS, TERMO]),
        ago=days_ago,
        form=forms,
        score=scores,
        opener=openers,
    )
    def paste_in_a_dm(self, member, game, ago, form, score, opener):
        form = Form.OWN if game is TERMO else form
        self._share(DM, claim_of(member, game, self.story.today(DM) - ago, form, score, opener))

    @step(member=members, score=scores, guesses=st.sampled_from([6, 6, 1]))
    def play_daily_in_a_dm(self, member, score, guesses):
        self.group.play(member, DM, "daily", score, OPENERS[0], guesses)

    @precondition(lambda self: self._all_dailies())
    @step(back=back, server=servers)
    def open_daily_again(self, back, server):
        self.group.return_to_daily(pick(self._all_dailies(), back), server)

    @step(member=members, server=servers)
    def bring(self, member, server):
        self.group.bring(member, server)

    @precondition(lambda self: self._bringers())
    @step(back=back)
    def take_back(self, back):
        server, member = pick(self._bringers(), back)
        self.group.take_back(member, server)

    @precondition(lambda self: self.story.joined)
    @step(back=back, of_bringers=mostly, is_noticed=st.booleans())
    def leave(self, back, of_bringers, is_noticed):
        server, member = pick((of_bringers and self._bringers()) or list(self.story.joined), back)
        self.group.leave(server, member)
        if is_noticed:
            self.group.look_up(server, member)

    @precondition(lambda self: self.story.reach.away)
    @step(back=back)
    def rejoin(self, back):
        self.group.rejoin(*pick(sorted(self.story.reach.away, key=repr), back))

    @step(member=members, server=servers, score=scores)
    def bring_leave_and_paste(self, member, server, score):
        """The bot has to find out for itself that they have gone."""
        self.group.bring(member, server)
        self.group.leave(server, member)
        self._share(DM, claim_of(member, WORDLE, self.story.today(server), Form.OWN, score))
