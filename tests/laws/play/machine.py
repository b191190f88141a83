"""The state machine that makes up evenings of play.

Most rules end with a `/guess`, since that is what shows where the bot thinks a member last acted.
"""

import sys
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition

from tests.laws import cast
from tests.laws.machine import run_stories
from tests.laws.play.evening import Evening
from tests.laws.play.model import CHANNELS, DEN, DM, HALL, MAX_GUESSES, MEMBERS, UNNAMED, Variant
from tests.laws.rules.base import back, mostly, pick, seldom, step

LAWS = (1, 7, 9, 10, 12, 15)

members = st.sampled_from([cast.ADA, *MEMBERS])
channels = st.sampled_from([HALL, *CHANNELS])
places = st.sampled_from([HALL, HALL, HALL, DEN, DM])
kinds = st.sampled_from(["miss", "miss", "answer", "typo", "rude"])
languages = st.sampled_from(["es", "live", "de"])
word_sets = st.sampled_from(["live", "live", "es", "de", "en4", "en6", "en8"])
variants = st.just(UNNAMED) | st.builds(Variant, st.none() | word_sets, st.sampled_from([None, 1, 2, 4, 8]))
answers = st.sampled_from([0, 1, 2, None])
rests = st.sampled_from([0, 9, 10])  # minutes
# Where a `/guess` follows, if one does.
then = st.sampled_from([HALL, HALL, DEN, DM, None])
finishes = st.sampled_from(["answer", "miss answer", "miss", "", "give-up", "miss give-up", "rude answer"])

has_races = precondition(lambda self: self.model.races)
has_challenges = precondition(lambda self: self.model.challenges)
has_games = precondition(lambda self: self.model.games)


class Evenings(RuleBasedStateMachine):
    def __init__(self, host, counts, rules=None):
        super().__init__()
        self._host = host
        self.counts = counts
        self.evening = None
        # As in the other machine, no rule is switched off by chance.
        enabled = SimpleNamespace(is_enabled=lambda name: rules is None or name in rules)
        self._rules_strategy.enabled_rules_strategy = st.just(enabled)

    @initialize(start=st.sampled_from(cast.STARTS))
    def begin(self, start):
        self.evening = Evening(self._host, start)
        self.model = self.evening.model

    def teardown(self):
        if self.evening is None:
            return
        try:
            if sys.exception() is None:
                self.evening.end()
        finally:
            self.evening.bot.discard()

    def _then_guess(self, member, place):
        if place:
            self.evening.guess(member, place)

    def _board(self, member, place, back):
        """One of the member's, and where its buttons are."""
        boards = self.model.boards_of(member)
        game = pick(boards, back) if boards else self.evening.open(member, place, "practice")
        return game.place or place, game

    def _race(self, back):
        races = list(self.model.races.values())
        return pick([race for race in races if not race.is_closed] or races, back)

    # Boards

    @step(member=members, place=places, then=then)
    def open_daily(self, member, place, then):
        self.evening.open(member, place, "daily")
        self._then_guess(member, then)

    @step(member=members, place=places, variant=variants, then=then)
    def open_practice(self, member, place, variant, then):
        self.evening.open(member, place, "practice", variant)
        self._then_guess(member, then)

    @step(member=members, place=channels, variant=variants, then=then)
    def open_together(self, member, place, variant, then):
        self.evening.open(member, place, "together", variant)
        self._then_guess(member, then)

    @step(member=members, place=places, variant=variants, gives_up=st.booleans())
    def swear(self, member, place, variant, gives_up):
        game = self.evening.open(member, place, "practice", variant)
        self.evening.guess(member, place, "rude")
        if gives_up:
            self.evening.give_up(member, place, game)
            self.evening.checks.at_rest()

    @step(member=members, place=places, has_guessed=seldom, answer=answers)
    def open_daily_and_sleep(self, member, place, has_guessed, answer):
        self.evening.open(member, place, "daily")
        self._then_guess(member, place if has_guessed else None)
        self.evening.wait(timedelta(days=1))
        self.evening.guess(member, place, answer=answer)

    @step(member=members, place=places, kind=kinds, answer=answers)
    def guess(self, member, place, kind, answer):
        self.evening.guess(member, place, kind, answer)

    @step(member=members, place=places, back=back, kind=kinds, then=then)
    def guess_by_button(self, member, place, back, kind, then):
        self.evening.guess_by_button(member, *self._board(member, place, back), kind)
        self._then_guess(member, then)

    @step(member=members, place=places, back=back)
    def mistype(self, member, place, back):
        place, game = self._board(member, place, back)
        self.evening.guess_by_button(member, place, game, "typo")
        self.evening.guess(member, place)

    @step(member=members, place=places, back=back, then=then)
    def press(self, member, place, back, then):
        self.evening.press(member, *self._board(member, place, back))
        self._then_guess(member, then)

    @step(member=members, place=places, back=back, then=then)
    def give_up(self, member, place, back, then):
        self.evening.give_up(member, *self._board(member, place, back))
        self._then_guess(member, then)

    @step(member=members, place=places, back=back, by_typing=st.booleans(), then=then)
    def hint(self, member, place, back, by_typing, then):
        place, game = self._board(member, place, back)
        # With no row, the solver would search every word.
        if game.owner and game.rows:
            self.evening.hint(member, place, game, by_typing)
        self._then_guess(member, then)

    @has_games
    @step(member=members, place=places)
    def look_around(self, member, place):
        self.evening.pry(member, place)
        self.evening.export(member)
        self.evening.checks.at_rest()

    # Typed words, and Undo

    def _shared_board(self, member, place):
        return self.model.shared_board_in(place) or self.evening.open(member, place, "together")

    @step(starter=members, member=members, place=channels, kind=kinds, as_reply=st.booleans(), rest=rests)
    def say_a_word(self, starter, member, place, kind, as_reply, rest):
        game = self._shared_board(starter, place)
        self.evening.wait(timedelta(minutes=rest))
        self.evening.say(member, game, kind, as_reply)
        self.evening.guess(member, place)

    @step(people=st.permutations(MEMBERS), presser=members, place=channels, by_typing=st.booleans())
    def guess_and_undo(self, people, presser, place, by_typing):
        evening = self.evening
        starter, guesser, _ = people
        game = self._shared_board(starter, place)
        before, turn = evening.bot.state_of(game.id), len(game.rows)
        if by_typing:
            evening.say(guesser, game, as_reply=True)
        else:
            evening.guess_by_button(guesser, place, game)
        seen = (len(game.rows), game.undone)
        if len(game.rows) > turn and (evening.undo(presser, game) or evening.undo(guesser, game)):
            evening.checks.undo_is_exact(before, evening.bot.state_of(game.id))
            evening.undo(game.began_by or guesser, game, seen)
            evening.guess(guesser, place)

    @step(people=st.permutations(MEMBERS), place=channels, erased=members)
    def erase_and_undo(self, people, place, erased):
        game = self._shared_board(people[0], place)
        for member in people[1:]:
            self.evening.guess_by_button(member, place, game)
        self.evening.erase(erased)
        for member in reversed(people):
            self.evening.undo(member, game)
        self.evening.checks.it_names_nobody_erased(erased)

    @step(member=members, place=channels, kind=kinds, agrees=st.booleans())
    def type_to_the_last_turn(self, member, place, kind, agrees):
        game = self._shared_board(member, place)
        while len(game.rows) + 1 < MAX_GUESSES[game.variant.boards]:
            self.evening.say(member, game, as_reply=True)
        if (word := self.evening.say(member, game, kind, as_reply=True)) and agrees:
            self.evening.play_anyway(member, game, word)
            self.evening.undo(member, game)
            self.evening.checks.at_rest()

    @step(
        member=members, mode=st.sampled_from(["daily", "daily", "practice"]), rest=rests, is_a_command=seldom
    )
    def type_in_a_dm(self, member, mode, rest, is_a_command):
        """Under one board, and then under the daily's, where the last word comes too late."""
        self._type_under(member, mode, [(rest, is_a_command)])
        self._type_under(member, "daily", [(rest, not is_a_command), (10, False)])

    def _type_under(self, member, mode, words):
        game = self.evening.open(member, DM, mode)
        for rest, is_a_command in words:
            self.evening.wait(timedelta(minutes=rest))
            if game and self.model.is_open(game):
                self.evening.say_in_a_dm(member, game, is_a_command)

    # Challenges

    @step(setter=members, member=members, words=word_sets, then=then)
    def set_challenge(self, setter, member, words, then):
        self.evening.accept(member, self.evening.set_challenge(setter, words=words))
        self._then_guess(member, then)

    @has_challenges
    @step(member=members, back=back, then=then)
    def accept(self, member, back, then):
        self.evening.accept(member, pick(self.model.challenges, back))
        self._then_guess(member, then)

    @has_challenges
    @step(member=members, back=back, by_setter=mostly)
    def close_challenge(self, member, back, by_setter):
        challenge = pick(self.model.challenges, back)
        self.evening.close(challenge.setter if by_setter else member, challenge)

    # Races

    @step(
        member=members,
        place=channels,
        minutes=st.sampled_from([None, None, 1]),
        variant=variants,
        bot=seldom,
        starts=mostly,
    )
    def open_race(self, member, place, minutes, variant, bot, starts):
        race = self.evening.open_race(member, place, minutes, variant)
        if bot:
            self.evening.add_bot(race)
        if starts:
            self.evening.start(member, race)

    @has_races
    @step(member=members, back=back, then=then)
    def join(self, member, back, then):
        self.evening.join(member, self._race(back))
        self._then_guess(member, then)

    @has_races
    @step(member=members, back=back, racer=members, then=then)
    def start_or_next_word(self, member, back, racer, then):
        self.evening.start(member, self._race(back))
        self._then_guess(racer, then)

    @has_races
    @step(member=members, back=back, then=then)
    def end_round_or_race(self, member, back, then):
        self.evening.end_round_or_race(member, self._race(back))
        self._then_guess(member, then)
        self.evening.checks.at_rest()

    @step(
        place=channels,
        racers=st.permutations(MEMBERS),
        hidden=st.none() | members,
        ending=st.sampled_from(["button", "button", "deadline", "outage", "new race"]),
    )
    def race_with_a_no_show(self, place, racers, hidden, ending):
        """One racer opens a board at once, one comes later with `/guess`, and one never comes."""
        evening = self.evening
        early, late, _ = racers
        if hidden:
            evening.hide(hidden)
        race = evening.open_race(early, place)
        for racer in racers:
            evening.join(racer, race)
        evening.start(early, race)
        evening.join(early, race)
        evening.wait(timedelta(seconds=75))
        for racer in (early, late):
            evening.guess(racer, place, "answer")
        match ending:
            case "button":
                evening.end_round_or_race(late, race)
            case "deadline":
                evening.wait(race.length)
            case "outage":
                evening.restart(race.length)
            case "new race":
                evening.open_race(late, place, minutes=2)
        evening.checks.at_rest()

    @step(place=channels, racer=members, starter=members, back=back, answer=answers)
    def turn_away_before_the_start(self, place, racer, starter, back, answer):
        race = self.evening.open_race(racer, place)
        self.evening.press(racer, *self._board(racer, place, back))
        self.evening.start(starter, race)
        self.evening.guess(racer, place, answer=answer)

    @step(
        place=channels,
        racers=st.permutations(MEMBERS),
        finishes=st.tuples(*[finishes] * 3),
        variant=variants,
        bot=seldom,
    )
    def race_a_round(self, place, racers, finishes, variant, bot):
        evening = self.evening
        race = evening.open_race(racers[0], place, variant=variant)
        if bot:
            evening.add_bot(race)
        evening.start(racers[0], race)
        for racer in racers:
            evening.join(racer, race)
        for racer, finish in zip(racers, finishes, strict=True):
            for game in self.model.games_in(race.rounds[-1]):
                if game.owner == racer:
                    self._finish(racer, place, game, finish)
        evening.pry(racers[0], place)
        evening.export(racers[0])
        evening.checks.at_rest()

    def _finish(self, racer, place, game, finish):
        for move in finish.split():
            if move == "give-up":
                self.evening.give_up(racer, place, game)
            else:
                for _ in game.unfound if move == "answer" else [move]:
                    self.evening.guess_by_button(racer, place, game, move)
        if game.rows and game.round.is_running:
            self.evening.hint(racer, place, game, by_typing=True)

    # Settings and time

    @step(words=languages, member=members, place=places, then=then)
    def change_language(self, words, member, place, then):
        self.evening.set_language(words)
        self.evening.open(member, place, "daily")
        self._then_guess(member, then)

    @has_games
    @step(member=members, by_admin=st.booleans())
    def switch_standing(self, member, by_admin):
        if by_admin:
            self.evening.hide(member, member not in self.model.hidden)
        else:
            self.evening.set_tracked(member, member in self.model.untracked)
        self.evening.checks.at_rest()

    @has_games
    @step(member=members, then=then)
    def erase(self, member, then):
        self.evening.erase(member)
        self._then_guess(member, then)

    @has_games
    @step(
        minutes=st.sampled_from([1, 5, 5, 20, 120, 24 * 60, 7 * 24 * 60]),
        outage=st.sampled_from([None, None, 0, 1, 6]),
    )
    def wait(self, minutes, outage):
        if outage is not None:
            self.evening.restart(timedelta(minutes=outage))
        self.evening.wait(timedelta(minutes=minutes))
        self.evening.checks.at_rest()


def tell_evenings(host, stories, first_seed, shrinks=True, rules=None):
    """Returns how often each rule ran."""
    counts = Counter()
    run_stories(lambda: Evenings(host, counts, rules), stories, first_seed, shrinks)
    return counts
