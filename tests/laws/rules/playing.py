"""Members play the bot's games, take hints, and look at words."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition

from tests.laws import cast
from tests.laws.cast import MEMBERS, OPENERS, WORDLE
from tests.laws.messages import Form, claim_of, share_text
from tests.laws.rules.base import Rules, back, members, mostly, openers, pick, scores, seldom, servers, step


class Playing(Rules):
    def _dailies(self):
        return [game for game in self.story.games.values() if game.key and game.key not in self.story.results]

    @step(member=members, server=servers, score=scores, opener=openers, guesses=st.sampled_from([1, 6]))
    def play_daily(self, member, server, score, opener, guesses):
        self.group.play(member, server, "daily", score, opener, guesses)

    @step(member=members, server=servers, mode=st.sampled_from(["together", "practice"]), opener=openers)
    def guess_for_fun(self, member, server, mode, opener):
        self.group.play(member, server, mode, None, opener, most_guesses=1)

    @precondition(lambda self: self._dailies())
    @step(back=back, agrees=mostly, then_wins=mostly)
    def hint_for_daily(self, back, agrees, then_wins):
        game = pick(self._dailies(), back)
        self.group.hint_for_game(game, agrees)
        if then_wins:
            self.group.play(game.player, game.server, "daily", 1, OPENERS[0], most_guesses=1)

    @step(member=members, server=servers, rows=st.integers(1, 2), opener=openers, agrees=mostly)
    def hint(self, member, server, rows, opener, agrees):
        claim = claim_of(member, WORDLE, self.story.today(server), Form.OWN, None, opener, with_words=True)
        turns = list(zip(claim.words, claim.rows, strict=True))
        self.group.hint(member, server, turns[:rows], with_grids=False, agrees=agrees)

    @step(member=members, server=servers, from_grids=seldom, hinted=openers, opener=openers, score=scores)
    def hint_and_paste(self, member, server, from_grids, hinted, opener, score):
        if from_grids:
            self.hint_from_grids(member, server)
        self.hint(member, server, 1, hinted, agrees=True)
        self._share(server, claim_of(member, WORDLE, self.story.today(server), Form.OWN, score, opener))

    @step(member=members, server=servers, deletes=st.booleans())
    def try_to_shed_a_mark(self, member, server, deletes):
        """The game that had a hint makes way for a 1/6, which fits no typed row."""
        self.hint_and_paste(member, server, False, OPENERS[0], OPENERS[0], 3)
        helped = self.story.messages[-1]
        claim = claim_of(member, WORDLE, self.story.today(server), Form.OWN, 1)
        if deletes:
            self.group.delete(helped)
            self._share(server, claim)
        else:
            self.group.edit(helped, [claim], share_text(claim))

    @precondition(lambda self: self._keys(WORDLE))
    @step(member=members, server=servers)
    def hint_from_grids(self, member, server):
        self.group.hint(member, server, [], with_grids=True, agrees=True)

    @step(
        server=servers,
        scores=st.tuples(scores, st.sampled_from([3, 4]), st.sampled_from([3, 2])),
        shown=mostly,
    )
    def three_paste_with_words(self, server, scores, shown):
        day = self.story.today(server)
        self.group.set_shows_words(cast.BEN, shown)
        for member, score in reversed(list(zip(MEMBERS, scores, strict=False))):
            self._share(server, claim_of(member, WORDLE, day, Form.OWN, score, with_words=True))

    @precondition(lambda self: self._keys(WORDLE))
    @step(back=back, server=servers, opener=openers)
    def give_words(self, back, server, opener):
        key = pick(self._keys(WORDLE), back)
        words = cast.guesses_for(cast.answer_on(key.number), self.story.results[key].score, opener)
        self.group.give_words(key, server, words)

    @precondition(lambda self: self._keys(WORDLE))
    @step(back=back, server=servers, opener=openers, agrees=mostly, confirms=mostly)
    def read_a_paste(self, back, server, opener, agrees, confirms):
        key = pick(self._keys(WORDLE), back)
        self.group.read_paste(key, server, agrees)
        if confirms:
            answer = cast.answer_on(key.number)
            self.group.confirm(key, server, cast.guesses_for(answer, self.story.results[key].score, opener))

    @precondition(lambda self: self._keys(WORDLE))
    @step(back=back, server=servers, agrees=mostly)
    def review(self, back, server, agrees):
        self.group.review(pick(self._keys(WORDLE), back), server, agrees)

    @precondition(lambda self: self._keys(WORDLE))
    @step(back=back, server=servers, friend=st.sampled_from([cast.BEN, cast.BEN, cast.CLEO]), agrees=mostly)
    def open_words(self, back, server, friend, agrees):
        key = pick(self._keys(WORDLE), back)
        if key.member != friend:
            self.group.open_words(key.member, server, key._replace(member=friend), agrees)

    @step(server=servers, way=st.sampled_from(["review", "open"]), agrees=mostly, then=st.integers(0, 3))
    def try_to_cheat(self, server, way, agrees, then):
        """Ada invents a loss, looks for the answer, gets rid of the loss and claims a 1/6."""
        self.three_paste_with_words(server, (None, 3, 2), shown=way == "open")
        loss = self.story.messages[-1]
        key = loss.claims[0].key
        if way == "open":
            self.group.open_words(cast.ADA, server, key._replace(member=cast.BEN), agrees)
        else:
            self.group.review(key, server, agrees)
        self.group.export(cast.ADA)
        if then == 0:
            self.group.delete(loss)
        elif then == 1:
            self.group.edit(loss, [], "never mind")
        elif then == 2:
            self.group.erase(cast.ADA)
        self._share(server, claim_of(cast.ADA, WORDLE, key.number, Form.OWN, 1))

    @step(member=members, server=servers)
    def look_at_today(self, member, server):
        self.group.look_at_today(member, server)
