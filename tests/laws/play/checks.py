"""Laws 1, 7, 9, 10, 12 and 15 over the games that the bot hosts."""

import re

import pytest

from tests.laws.checks.privacy import KEPT, rows_holding
from tests.laws.play.model import MEMBERS, THE_BOT, Game, Round
from tests.laws.views import Refused

_UNDATED = ("practice", "together", "challenge", "race")


def _words_in(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


class Checks:
    def __init__(self, model, bot):
        self.model = model
        self.bot = bot

    def after_a_step(self):
        self.turns_are_spent_only_where_they_were_played()
        self.rounds_end_when_all_have_finished_or_time_is_up()
        for content in self.bot.posts.values():
            self.it_keeps_the_secrets(None, content)
        self.all_that_was_shown_is_fit_to_show()

    def at_rest(self):
        self.no_post_is_out_of_date()
        self.a_finished_board_counts_its_undos()
        self.the_races_table_counts_rounds_with_company()
        self.the_dailys_post_shows_those_who_count()
        for race in self.model.races.values():
            self.a_races_post_keeps_the_score(race)
            self.a_round_has_one_clock(race.rounds[-1])
        for member in MEMBERS:
            self.a_record_has_every_finished_game(member)

    def it_is_the_variant_that_was_asked_for(self, made, asked, usual):
        assert made.variant == asked.over(usual)
        assert len(set(made.answers)) == made.variant.boards

    # Law 9

    def a_guess_goes_where_the_player_last_acted(self, sure, went_to):
        assert sure is None or went_to is sure

    def no_turn_is_spent_on_a_doubt(self, meant, went_to, place):
        """Without a question, it goes only to the one game at hand, and of ranked ones to the race here."""
        assert len(meant) == 1, "it could have meant another game"
        assert meant[0] in (went_to, went_to.round)
        if went_to.is_ranked:
            assert went_to.round, "a ranked turn was spent on a doubt"
            assert went_to.round.race.place == place, "a turn was spent in another channel's race"

    def a_public_board_takes_a_word_only_from_its_player(self, member, went_to):
        if went_to.mode == "together":
            assert self.model.last.get(member) is went_to, "their last act wasn't to start it or guess on it"
            assert member not in self.model.called_away

    def a_question_is_a_real_one(self, sure, meant, answers):
        assert sure is None, "it asked, though the player had last acted in an open game"
        assert len(answers) > 1
        assert len({answer.label for answer in answers}) == len(answers)
        assert {answer.game for answer in answers if answer.game} == {
            game.id for game in meant if isinstance(game, Game)
        }
        offers_to_join = any(answer.new_mode == "race" for answer in answers)
        assert offers_to_join == any(isinstance(each, Round) for each in meant)

    def a_word_is_refused_only_for_want_of_a_game(self, sure, meant):
        assert sure.is_in_lobby if sure else not meant

    def turns_are_spent_only_where_they_were_played(self):
        stored = {
            (game, turn): word
            for game, turn, word in self.bot.rows("SELECT game_id, turn, word FROM guesses")
        }
        games = self.model.games.values()
        assert stored == {
            (game.id, turn): word for game in games for turn, word in enumerate(game.guesses, 1)
        }

    def a_typed_word_is_played_only_by_the_rule(self, is_due, was_played):
        assert was_played == is_due

    # Law 15

    def undo_is_for_the_guesser_and_the_starter(self, is_allowed, was_undone):
        assert was_undone == is_allowed

    def undo_is_exact(self, before, after):
        assert after == before

    def it_names_nobody_erased(self, member):
        assert not rows_holding(self.bot, member.name).keys() & {"guesses", "games"}
        for (kind, _), content in self.bot.posts.items():
            assert kind != "board" or member.name not in content

    def the_last_turn_is_asked_about(self, game, word):
        assert f"Play {word.upper()}" in self.bot.posts["board", str(game.id)]

    def a_finished_board_counts_its_undos(self):
        for game in self.model.games.values():
            if game.mode == "together" and game.is_over:
                said = re.search(r"(\d+) guess\w* \w+ taken back", self.bot.posts["board", str(game.id)])
                assert (int(said[1]) if said else 0) == game.undone

    # Law 1

    def rounds_end_when_all_have_finished_or_time_is_up(self):
        ended = set(map(tuple, self.bot.rows("SELECT race, number FROM rounds WHERE ended")))
        assert ended == {(each.race.id, each.number) for each in self.model.rounds if each.is_over}

    def no_post_is_out_of_date(self):
        for (kind, subject), content in self.bot.posts.items():
            assert content == self.bot.draw(kind, subject)

    def a_races_post_keeps_the_score(self, race):
        evening = self.bot.race_view(race.id).evening
        score = {entry.player: (entry.figure, entry.games) for entry in evening}
        assert score == self._shown(self.model.tally(race.rounds))
        if race.rounds[-1].is_over and not race.is_closed:
            verdict = self.bot.posts["race", str(race.id)].splitlines()[1]
            crowned = {racer for racer in (*MEMBERS, THE_BOT) if racer.name in verdict}
            assert crowned == self.model.winners(race.rounds[-1])

    def a_round_has_one_clock(self, round):
        people = [runner for runner in self.bot.race_view(round.race.id).runners if runner.player]
        assert {runner.player: runner.seconds for runner in people if runner.score} == {
            game.owner.id: (game.last_guessed - round.started).total_seconds()
            for game in self.model.games_in(round)
            if game.score
        }

    def the_races_table_counts_rounds_with_company(self):
        tally = self.model.tally(each for each in self.model.rounds if each.had_company)
        tally.pop(THE_BOT, None)
        assert self.bot.races_table() == self._shown(tally)

    def the_dailys_post_shows_those_who_count(self):
        model = self.model
        dailies = [game for game in model.games.values() if game.day]
        for day, variant in {(game.day, game.variant) for game in dailies}:
            begun = [game for game in dailies if (game.day, game.variant) == (day, variant) and game.is_begun]
            counted = [game for game in begun if game.opened_in_server or game.has_followed]
            assert self.bot.on_daily_post(day, variant.word_set) == self._shown(
                {game.owner: (len(game.rows), game.score) for game in counted}
            )

    def a_record_has_every_finished_game(self, member):
        model = self.model
        friend = MEMBERS[MEMBERS.index(member) - 1]
        for mode in _UNDATED:
            games, content = self.bot.record(member, member, mode)
            assert games == {
                game.id: (game.score, bool(game.round) and member in model.winners(game.round))
                for game in model.finished(member, mode)
            }
            self.it_keeps_the_secrets(member, content)
            if member in model.left_out:
                with pytest.raises(Refused):
                    self.bot.record(friend, member, mode)
            elif member in model.seen_in_server:
                as_a_friend_sees, content = self.bot.record(friend, member, mode)
                here = {id: line for id, line in games.items() if member in model.games[id].opened_in_server}
                assert as_a_friend_sees == here
                self.it_keeps_the_secrets(friend, content)

    def _shown(self, by_member):
        return {member.id: line for member, line in by_member.items() if member not in self.model.left_out}

    # Law 7

    def it_keeps_the_secrets(self, member, content):
        assert not _words_in(content) & self.model.secrets_from(member), content

    def help_is_never_for_a_running_round(self, helped):
        if helped.round and helped.rows:
            assert not helped.round.is_running

    # Law 10

    def all_that_was_shown_is_fit_to_show(self):
        while self.bot.shown:
            text = self.bot.shown.pop()
            assert not _words_in(text) & self.model.rude_words, text

    def no_tiles_spell_a_rude_word(self, tiles):
        assert not [word for word in self.model.rude_words if word in tiles]

    # Law 12

    def an_export_is_whole(self, member, export):
        for table, rows in rows_holding(self.bot, str(member.id)).items():
            assert len(export.tables.get(table, ())) >= len(rows), f"the export lacks rows of {table}"
        for game in self.model.games.values():
            for word in (word for guesser, word in game.rows if guesser == member):
                assert word in export.content
        for other in set(MEMBERS) - {member}:
            assert str(other.id) not in export.content

    def an_erasure_is_whole(self, member):
        assert set(rows_holding(self.bot, str(member.id))) <= KEPT
        assert not rows_holding(self.bot, member.name)
        for content in self.bot.posts.values():
            assert member.name not in content
            assert str(member.id) not in content
