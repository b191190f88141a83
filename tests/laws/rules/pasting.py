"""Members paste, chat, edit, delete, replace and remove."""

from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import precondition

from tests.laws import cast
from tests.laws.cast import OPENERS, QUEENS, TERMO, WORDLE
from tests.laws.messages import TALK, Form, claim_of, headline, share_text
from tests.laws.rules.base import (
    Rules,
    back,
    days_ago,
    forms,
    members,
    openers,
    pick,
    scores,
    seldom,
    servers,
    step,
)


def _game_in(server, is_taught):
    return cast.TAUGHT[server] if is_taught else TERMO


class Pasting(Rules):
    def _pastes(self):
        return [each for each in self.story.messages if each.author and not each.is_deleted]

    def _rivals(self):
        return [
            report
            for reports in self.story.reports.values()
            for report in reports
            if len(reports) > 1 and report.message.author and not report.message.is_deleted
        ]

    @step(
        member=members, server=servers, ago=days_ago, form=forms, score=scores, opener=openers, missed=seldom
    )
    def paste_wordle(self, member, server, ago, form, score, opener, missed):
        day = self.story.today(server) - ago
        self._share(server, claim_of(member, WORDLE, day, form, score, opener), missed)

    @precondition(lambda self: self._keys(WORDLE))
    @step(back=back, server=servers, form=forms, score=scores, opener=openers, with_words=st.booleans())
    def paste_again(self, back, server, form, score, opener, with_words):
        member, _, day = pick(self._keys(WORDLE), back)
        self._share(server, claim_of(member, WORDLE, day, form, score, opener, with_words))

    @step(
        member=members,
        server=servers,
        score=scores,
        friends=scores,
        form=st.sampled_from([Form.OWN, Form.COMMENTED]),
    )
    def paste_under_a_quote(self, member, server, score, friends, form):
        day = self.story.today(server)
        quoted = claim_of(member, WORDLE, day, Form.QUOTED, friends, OPENERS[1])
        own = claim_of(member, WORDLE, day, form, score)
        text = f"{share_text(quoted)}\n{share_text(own)}"
        # Words between two shares may be about the first, so they don't weaken the second.
        self.group.send(server, member, [replace(own, form=Form.OWN)], text)

    @step(member=members, server=servers, score=scores, others=st.lists(scores, min_size=1, max_size=2))
    def paste_for_the_family(self, member, server, score, others):
        day = self.story.today(server)
        claims = [claim_of(member, WORDLE, day, Form.OWN, each) for each in (score, *others)]
        named = zip(("Me", "Dad", "Gran"), claims, strict=False)
        text = "\n".join(f"{name}:\n{share_text(claim)}" for name, claim in named)
        self.group.send(server, member, [replace(claims[0], form=Form.COMMENTED)], text)

    @step(member=members, server=servers, ago=days_ago, form=forms, score=scores)
    def paste_queens(self, member, server, ago, form, score):
        self._share(server, claim_of(member, QUEENS, self.story.today(server) - ago, form, score))

    @step(
        players=st.lists(members, min_size=1, max_size=2, unique=True),
        server=servers,
        is_taught=st.booleans(),
        ago=days_ago,
        score=scores,
        missed=seldom,
    )
    def paste_other_game(self, players, server, is_taught, ago, score, missed):
        game = _game_in(server, is_taught)
        for member in players:
            self._share(
                server, claim_of(member, game, self.story.today(server) - ago, Form.OWN, score), missed
            )

    @step(member=members, other=members, server=servers, is_taught=st.booleans(), score=scores)
    def paste_two_days_at_once(self, member, other, server, is_taught, score):
        game = _game_in(server, is_taught)
        today = self.story.today(server)
        self._share(server, claim_of(member, game, today - 1, Form.OWN, score))
        self._share(server, claim_of(other, game, today, Form.OWN, score))

    @step(
        member=members, server=servers, is_taught=st.booleans(), off=st.sampled_from([-400, -100, 3, 7, 5000])
    )
    def paste_wild_number(self, member, server, is_taught, off):
        day = self.story.today(server) + off
        claim = claim_of(member, _game_in(server, is_taught), day, Form.OWN, 3)
        if off < 0:
            self._share(server, claim)
        else:
            self.group.send(server, member, [], share_text(claim), is_impossible=True)

    @step(
        member=members,
        server=servers,
        game=st.sampled_from([WORDLE, *cast.PASTED]),
        way=st.integers(0, len(TALK) - 1),
    )
    def talk(self, member, server, game, way):
        game = cast.TAUGHT[server] if game.home else game
        score = headline(claim_of(member, game, self.story.today(server), Form.BARE, 2))
        self.group.send(server, member, [], pick(TALK, way).format(score))

    @precondition(lambda self: self._pastes())
    @step(back=back, form=st.none() | forms, score=scores, opener=openers, to_today=seldom)
    def edit(self, back, form, score, opener, to_today):
        """With no form, it becomes chat."""
        message = pick(self._pastes(), back)
        if form is None:
            self.group.edit(message, [], "never mind")
            return
        game, day = WORDLE, self.story.today(message.server)
        if message.claims:
            game = message.claims[0].key.game
            day = day if to_today else message.claims[0].day
        claim = claim_of(message.author, game, day, form, score, opener)
        self.group.edit(message, [claim], share_text(claim))

    @precondition(lambda self: self._pastes())
    @step(back=back)
    def delete(self, back):
        self.group.delete(pick(self._pastes(), back))

    @precondition(lambda self: self._rivals())
    @step(back=back)
    def press_replace(self, back):
        self.group.replace(pick(self._rivals(), back))

    @precondition(lambda self: self._keys(*cast.PASTED))
    @step(back=back)
    def press_remove(self, back):
        self.group.remove(pick(self._keys(*cast.PASTED), back))
