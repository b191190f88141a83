"""What members do. Each move goes to the bot and to the model, and what it shows is checked."""

import json
from contextlib import nullcontext, suppress
from datetime import timedelta
from functools import wraps

import pytest

from tests.laws.cast import EAST, colours
from tests.laws.play.checks import Checks
from tests.laws.play.driver import Board, PlayBot
from tests.laws.play.model import (
    CHALLENGES_LAST,
    CHANNELS,
    DM,
    HALL,
    MAX_GUESSES,
    MEMBERS,
    UNNAMED,
    Challenge,
    Game,
    Model,
    Race,
    Round,
    Variant,
)
from tests.laws.views import Refused

_TYPO = "zzzzz"
_A_MOVE_TAKES = timedelta(seconds=2)
_MEMBERS = {member.id: member for member in MEMBERS}
_CHANNELS = {place.channel: place for place in CHANNELS}


def _asks_for_another(race, minutes, variant):
    has_other_length = minutes and timedelta(minutes=minutes) != race.length
    return has_other_length or variant.over(race.variant) != race.variant


def _move(method):
    """The bot catches up after each move, and then a moment passes."""

    @wraps(method)
    def move(self, *args, **kwargs):
        outcome = method(self, *args, **kwargs)
        self._catch_up()
        self.wait(_A_MOVE_TAKES)
        return outcome

    return move


class Evening:
    def __init__(self, host, now):
        self.bot = PlayBot(host, now)
        self.model = Model(now)
        self.checks = Checks(self.model, self.bot)

    def end(self):
        """So that no table depends on an export or an erasure being drawn."""
        self.checks.at_rest()
        member = MEMBERS[len(self.model.games) % len(MEMBERS)]
        self.export(member)
        self.erase(member)

    # Boards

    @_move
    def open(self, member, place, mode, variant=UNNAMED):
        usual = self.model.usual_variant(place)
        there = self.model.shared_board_in(place)
        if mode == "together" and there:
            usual = there.variant
        with suppress(Refused):  # a daily that they played before an erasure
            game = self._see(member, place, self.bot.open(member, place, mode, variant))
            game.moved = self.model.now
            if mode == "together":
                game.starters.add(member)
                game.began_by = game.began_by if there else member
            is_too_late = mode == "together" and game.rows
            self.checks.it_is_the_variant_that_was_asked_for(game, UNNAMED if is_too_late else variant, usual)
            return game

    @_move
    def press(self, member, place, game):
        self._press(member, place, game)

    @_move
    def guess_by_button(self, member, place, game, kind="miss"):
        self._guess_in(member, place, game, self._word(kind, game, game.variant))

    @_move
    def guess(self, member, place, kind="miss", answer=None):
        """`/guess`. If the bot asks, the member presses that `answer`, or none."""
        sure = self.model.sure_game(member, place)
        meant = self.model.could_mean(member, place)
        in_mind = sure or next(reversed(meant), None)
        word = self._word(kind, sure, in_mind.variant if in_mind else self.model.usual_variant(place))
        meant = self.model.with_room_for(word, member, meant)
        try:
            reply = self.bot.play(member, place, word)
        except Refused:
            if word != _TYPO and word not in self.model.rude_words:
                self.checks.a_word_is_refused_only_for_want_of_a_game(sure, meant)
            self._note_refusal(member, place, sure, meant)
            return
        if isinstance(reply, Board):
            self._discover()
            went_to = self.model.games[reply.game]
            self.checks.a_guess_goes_where_the_player_last_acted(sure, went_to)
            self.checks.a_public_board_takes_a_word_only_from_its_player(member, went_to)
            if sure is None:
                self.checks.no_turn_is_spent_on_a_doubt(meant, went_to, place)
            self._spend(member, place, word, reply)
            return
        self.checks.a_question_is_a_real_one(sure, meant, reply)
        self.checks.turns_are_spent_only_where_they_were_played()
        if answer is not None:
            self._answer(member, place, word, reply[answer % len(reply)])

    @_move
    def say(self, member, game, kind="miss", as_reply=False):
        """A word in an open shared board's channel. Returns it if the board asks about it."""
        word = self._word(kind, game, game.variant)
        is_heard = as_reply or (word != _TYPO and self.model.takes_typed_words(member, game))
        is_last = len(game.rows) + 1 == MAX_GUESSES[game.variant.boards]
        is_fit = is_heard and word != _TYPO and word not in self.model.rude_words
        self.bot.say(member, game.place, word, game.id if as_reply else None)
        was_played = word in self.bot.state_of(game.id)[0]["guesses"]
        self.checks.a_typed_word_is_played_only_by_the_rule(is_fit and not is_last, was_played)
        if was_played:
            self._spend(member, game.place, word, Board(game.id, ""))
        elif is_heard:
            self.model.act(member, game.place, game)
            self.model.turn_away(member, game)
        if is_fit and is_last:
            game.asked_about.add(word)
            self._catch_up()
            self.checks.the_last_turn_is_asked_about(game, word)
            return word
        return None

    @_move
    def play_anyway(self, member, game, word):
        self._guess_in(member, game.place, game, word)

    @_move
    def say_in_a_dm(self, member, game, is_a_command):
        """A word under one of the member's own open boards."""
        word = self.bot.new_word(game.variant.word_set)
        board = self.bot.say_under(member, game.id, word, [word] if is_a_command else [])
        is_sure = not game.is_ranked or (self.model.is_in_play(game) and not is_a_command)
        is_due = is_sure and not self.model.is_only_looked_at(game, DM)
        self.checks.a_typed_word_is_played_only_by_the_rule(is_due, bool(board))
        if board:
            self._spend(member, DM, word, board)

    @_move
    def undo(self, member, game, seen=None):
        """`seen` is the turn and the count of undos on an older copy of the button."""
        current = (len(game.rows), game.undone)
        is_theirs = bool(game.rows) and member in (game.rows[-1][0], game.began_by)
        is_allowed = is_theirs and not game.is_over and seen in (None, current)
        self._press(member, game.place, game)
        board = None
        with suppress(Refused):
            board = self.bot.undo(member, game.place, game.id, *(seen or current))
        self.checks.undo_is_for_the_guesser_and_the_starter(is_allowed, bool(board))
        if board:
            guesser, _ = game.rows.pop()
            game.undone += 1
            game.moved = self.model.now
            self.model.turn_away(guesser, game)
            self.checks.it_keeps_the_secrets(member, board.content)
        return bool(board)

    def _press(self, member, place, game):
        self._see(member, place, self.bot.press(member, place, game.id))
        self.model.turn_away(member, game)

    @_move
    def give_up(self, member, place, game):
        self._press(member, place, game)
        with suppress(Refused):
            board = self.bot.give_up(member, place, game.id)
            self.model.make_move(game)
            game.gave_up = True
            self._see(member, place, board)

    @_move
    def hint(self, member, place, game, by_typing=False):
        """By its button, or by typing its rows into `/hint`, which isn't acting in it."""
        try:
            if by_typing:
                turns = [(word, colours(word, game.answers[-1])) for word in game.guesses[:1]]
                self.bot.help_with(member, place, turns=turns, words=game.variant.word_set)
            else:
                self._press(member, place, game)
                self.bot.help_with(member, place, game.id)
        except Refused:
            return
        self.checks.help_is_never_for_a_running_round(game)

    @_move
    def pry(self, member, place):
        """Every review and list of guesses that an id could ask for."""
        for game in [None, *self.model.games]:
            with suppress(Refused):
                self.checks.it_keeps_the_secrets(member, self.bot.reviewed_words(member, place, game))
        for each in self.model.rounds:
            guesses = self.bot.everyones_guesses(each.race.id, each.number)
            self.checks.it_keeps_the_secrets(member, guesses or "")

    def _word(self, kind, game, variant):
        if kind == "typo":
            return _TYPO
        if kind == "rude":
            word = self.bot.rude_word(variant.word_set)
            self.model.rude_words.add(word)
            return word
        if kind == "answer" and game and game.unfound:
            return game.unfound[0]
        return self.bot.new_word(variant.word_set)

    def _guess_in(self, member, place, game, word):
        is_unfit = game.mode == "together" and word in self.model.rude_words
        is_allowed = self.bot.is_listed(word, game.variant.word_set) and not is_unfit
        is_playable = self.model.is_open(game) and not game.is_in_lobby and is_allowed
        try:
            board = self.bot.play(member, place, word, game.id)
        except Refused:
            assert not is_playable
            self.model.act(member, place, game)
        else:
            assert is_playable
            self._spend(member, place, word, board)

    def _answer(self, member, place, word, answer):
        game = self.model.games.get(answer.game)
        game = game or self._see(member, place, self.bot.open(member, place, answer.new_mode, answer.variant))
        self._guess_in(member, place, game, word)

    def _note_refusal(self, member, place, sure, meant):
        """A refused guess is acting, if the bot didn't have to ask where."""
        self._discover()
        if sure:
            self.model.act(member, place, sure)
        elif len(meant) == 1:
            [only] = meant
            for game in self.model.boards_of(member):
                is_race_here = game.round and game.round.race.place == place
                if only in (game, game.round) and (is_race_here or game.mode == "practice"):
                    self.model.act(member, place, game)

    def _spend(self, member, place, word, board):
        game = self.model.games[board.game]
        self.model.act(member, place, game)
        self.model.make_move(game)
        game.rows.append((member, word))
        game.last_guessed = game.moved = self.model.now
        self._see(member, place, board)
        if word in self.model.rude_words:
            self.checks.no_tiles_spell_a_rude_word(self.bot.tiles(member, place, game.id))

    def _see(self, member, place, board):
        self._discover()
        game = self.model.games[board.game]
        self.model.act(member, place, game)
        self.model.settle()
        self.checks.it_keeps_the_secrets(member, board.content)
        return game

    # Challenges

    @_move
    def set_challenge(self, member, place=HALL, words="live"):
        word = self.bot.new_word(words)
        number = self.bot.set_challenge(member, place, word, words)
        self.model.challenges.append(Challenge(number, member, word, self.model.now + CHALLENGES_LAST))
        return self.model.challenges[-1]

    @_move
    def accept(self, member, challenge):
        with suppress(Refused):
            game = self.bot.accept(member, HALL, challenge.id)
            assert member not in {challenge.setter, *challenge.barred}, "they may know the word"
            return self._see(member, HALL, self.bot.show(member, HALL, game))

    @_move
    def close(self, member, challenge):
        with suppress(Refused):
            self.bot.close(member, HALL, challenge.id)
            assert member == challenge.setter
            challenge.is_closed = True

    # Races

    @_move
    def open_race(self, member, place, minutes=None, variant=UNNAMED):
        before = self.model.race_in(place)
        is_replaced = before and before.rounds[-1].started and _asks_for_another(before, minutes, variant)
        if is_replaced and (
            self.model.is_anyone_playing(before.rounds[-1], but_for=member)
            or self.model.is_too_early_to_win(before.rounds[-1])
        ):
            with pytest.raises(Refused):
                self.bot.open_race(member, place, minutes, variant)
            return before
        usual = before.variant if before and not is_replaced else self.model.usual_variant(place)
        number = self.bot.open_race(member, place, minutes, variant)
        if before:
            assert (number != before.id) == bool(is_replaced)
            before.rounds[-1].was_ended |= bool(is_replaced)
        race = self.model.races.setdefault(number, Race(number, place))
        self._discover()
        self.checks.it_is_the_variant_that_was_asked_for(race.rounds[-1], variant, usual)
        race.minutes = minutes or race.minutes
        if not race.rounds[-1].is_over:
            self._note_joined(member, race)
        return race

    @_move
    def join(self, member, race):
        """Once the round has begun, the post's buttons open the board too."""
        with suppress(Refused):
            game = self.bot.join(member, race.place, race.id)
            assert member not in race.rounds[-1].barred, "they may know the word"
            self._note_joined(member, race)
            if race.rounds[-1].started:
                self._see(member, race.place, self.bot.show(member, race.place, game))

    @_move
    def add_bot(self, race):
        with suppress(Refused):
            self.bot.add_bot(race.id)

    @_move
    def start(self, member, race):
        """Start, or Next word, whichever the post has."""
        latest = race.rounds[-1]
        if latest.is_running or race.is_closed:
            return
        if latest.is_over:
            self.bot.next_word(member, race.place, race.id, latest.number)
        else:
            self.bot.start_race(member, race.place, race.id)
        self._note_joined(member, race)
        self.model.begin(race.rounds[-1])

    @_move
    def end_round_or_race(self, member, race):
        """End round, or End race, whichever the post can have."""
        if race.is_closed:
            return
        latest = race.rounds[-1]
        if latest.is_running:
            has_finished = any(game.owner == member and game.is_over for game in self.model.games_in(latest))
            must_go_on = self.model.is_anyone_playing(latest) or self.model.is_too_early_to_win(latest)
            latest.was_ended = has_finished and not must_go_on
            with nullcontext() if latest.was_ended else pytest.raises(Refused):
                self.bot.end_round(member, race.place, race.id, latest.number)
            return
        is_in_it = any(game.owner == member for each in race.rounds for game in self.model.games_in(each))
        with nullcontext() if is_in_it else pytest.raises(Refused):
            self.bot.end_race(member, race.place, race.id)
        self._discover()
        assert race.is_closed == is_in_it

    def _note_joined(self, member, race):
        self._discover()
        for game in self.model.games_in(race.rounds[-1]):
            if game.owner == member:
                self.model.act(member, race.place, game, on_its_board=False)

    # Settings

    @_move
    def set_language(self, words):
        self.bot.set_language(words)
        self.model.language = words

    @_move
    def hide(self, member, is_hidden=True):
        if is_hidden != (member in self.model.hidden):  # the admin's screen offers only the change
            self.bot.hide(EAST, member, is_hidden)
        self.model.hidden.discard(member)
        if is_hidden:
            self.model.hidden.add(member)

    @_move
    def set_tracked(self, member, is_tracked):
        self.bot.set_tracked(member, is_tracked)
        self.model.untracked.discard(member)
        if not is_tracked:
            self.model.untracked.add(member)

    @_move
    def export(self, member):
        export = self.bot.export(member)
        self.checks.an_export_is_whole(member, export)
        self.checks.it_keeps_the_secrets(member, export.content)

    @_move
    def erase(self, member):
        self.bot.erase(member)
        self.model.erase(member)
        self._catch_up()
        self.checks.an_erasure_is_whole(member)
        self.checks.at_rest()

    # Time

    @_move
    def restart(self, outage=timedelta()):
        self.bot.stop()
        self.bot.now = self.model.now = self.model.now + outage
        for each in self.model.rounds:
            each.is_void |= each.is_running and each.deadline <= self.model.now
        self.bot.start()
        self.bot.come_back()

    def wait(self, time):
        """The bot is running, so it wakes at each round's deadline."""
        until = self.model.now + time
        deadlines = [each.deadline for each in self.model.rounds if each.is_running]
        for moment in sorted({until, *(deadline for deadline in deadlines if deadline < until)}):
            self.bot.now = self.model.now = moment
            self._catch_up()
        self.checks.after_a_step()

    def _catch_up(self):
        for server, member in self.bot.members_to_look_up():
            self.bot.note_member(server, member, is_there=True)
        self.bot.catch_up()
        self._discover()
        self.model.settle()

    def _discover(self):
        """What the bot chooses: ids, words, its own guesses, and when a race has been left alone."""
        model = self.model
        for row in self.bot.rows("SELECT * FROM rounds JOIN races ON id = race ORDER BY number"):
            race = model.races[row["race"]]
            race.is_closed = bool(row["closed"])
            race.variant = Variant(row["word_set"], row["boards"])
            if row["number"] > len(race.rounds):
                race.rounds.append(Round(race, row["number"]))
            race.rounds[row["number"] - 1].answers = tuple(row["answer"].split())
            seconds = json.loads(row["bot_seconds"])
            race.rounds[row["number"] - 1].bot_rows = tuple(
                zip(row["bot_guesses"].split(), seconds, strict=True)
            )
        for row in self.bot.rows("SELECT * FROM games"):
            if row["id"] not in model.games:
                model.games[row["id"]] = self._game(row)
            game = model.games[row["id"]]
            if not game.rows:  # until then, a shared board or a race can be dealt again
                game.answers = tuple(row["answer"].split())
                game.variant = Variant(row["word_set"], row["boards"])
        for game in model.games.values():
            # A daily that was begun and left counts as given up.
            game.gave_up |= bool(game.rows) and not game.is_over and not model.is_open(game)

    def _game(self, row):
        game = Game(row["id"], row["mode"], _MEMBERS.get(row["player"]), row["puzzle"])
        game.place = _CHANNELS.get(row["channel"])
        game.challenge = next((each for each in self.model.challenges if each.id == row["challenge"]), None)
        if row["race"]:
            game.round = self.model.races[row["race"]].rounds[row["round"] - 1]
        return game
