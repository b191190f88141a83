"""Law 1. Tables, /today, /compare, /stats, recaps, champions and reactions agree on what counts."""

import re
from itertools import combinations

import pytest

from tests.laws.cast import DM, GAMES, MEMBERS, SERVERS, seasons_of
from tests.laws.checks.law import Law
from tests.laws.driver import points
from tests.laws.story import Act
from tests.laws.views import Refused

_LOSS = float("inf")


class Agreement(Law):
    def after(self, step):
        for key in step.keys:
            if result := self.story.results.get(key) or step.before.get(key):
                for server in key.game.servers:
                    self.the_day_table_shows_what_counts(server, key.game, result.day)
                here = step.server if step.server in SERVERS else SERVERS[0]
                self.stats_add_up_what_counts(key.game.home or here, key.member, key.game)
        if step.act is Act.LOOK and not step.keys:
            self.today_shows_the_day_tables(step.server, step.member)
        self.reactions_say_what_counts(self._messages_about(step))

    def at_rest(self):
        self.only_a_day_that_counts_has_a_recap()
        for game in self._games_played():
            for server in game.servers:
                self.champions_lead_their_tables(server, game)
                for season in seasons_of(self.story.today(server))[:2]:
                    self.the_season_table_ranks_what_counts(server, game, season)

    def at_end(self):
        self.reactions_say_what_counts(self.story.messages)
        for game, day in sorted({(key.game, each.day) for key, each in self.story.results.items()}, key=repr):
            for server in game.servers:
                self.the_day_table_shows_what_counts(server, game, day)
        for game in self._games_played():
            for server in game.servers:
                for member in MEMBERS:
                    self.stats_add_up_what_counts(server, member, game)
                for one, other in combinations(self._listed(server), 2):
                    self.compare_gives_days_as_the_table_does(server, game, one, other)

    def the_day_table_shows_what_counts(self, server, game, day):
        shown = _without_places(self.bot.table(server, game, day))
        assert shown == self._day(server, game, day), (server, game, day)

    def today_shows_the_day_tables(self, server, viewer):
        tables, _ = self.bot.today(server, viewer)
        shown = {game: _without_places(table) for game, table in tables.items()}
        assert shown == self._days(server, self.story.today(server))

    def only_a_day_that_counts_has_a_recap(self):
        for server, day in self.bot.recaps_due():
            assert self._days(server, day), f"{server} is owed a recap of {day}, on which nothing counts"
            shown = {game: _without_places(table) for game, table in self.bot.recap(server, day).items()}
            assert shown == self._days(server, day, is_post=True), (server, day)

    def the_season_table_ranks_what_counts(self, server, game, season):
        table = self.bot.table(server, game, season)
        shown = {member: (line.figure, line.ranked) for member, line in table.items()}
        assert shown == self._season(server, game, season), (server, game, season)
        return table

    def champions_lead_their_tables(self, server, game):
        seasons = self.story.finished_seasons(server, game)
        if not seasons:
            return
        tables = {season: self.the_season_table_ranks_what_counts(server, game, season) for season in seasons}
        for member in MEMBERS:
            led = {season for season, table in tables.items() if member in _leaders(table)}
            assert self.bot.seasons_won(server, member, game) == led, (server, game, member)

    def stats_add_up_what_counts(self, server, member, game):
        story = self.story
        if (server, member) not in story.joined or member in story.untracked:
            return
        is_hidden = (server, member) in story.hidden
        for is_posted, results in ((False, story.results), (True, story.shown[server])):
            own = {key: result for key, result in results.items() if key[:2] == (member, game)}
            days_off = {key for key, each in own.items() if not story.is_a_day_that_counts(server, each.day)}
            late = [
                result.score
                for key, result in own.items()
                if result.is_late or (key in days_off and (server, key) not in story.struck)
            ]
            in_time = [
                result.score
                for key, result in own.items()
                if not result.is_late and key not in days_off and (server, key) not in story.struck
            ]
            scores = in_time if is_posted else in_time + late  # only their owner's totals have the rest
            stats = self.bot.stats(server, member, member, game, is_posted)
            assert stats.games == len(scores), (server, member, game)
            assert stats.wins == len(scores) - scores.count(None), (server, member, game)
            if in_time:
                assert stats.says_hidden == is_hidden, (server, member, game)
        if is_hidden:
            friend = next(each for each in MEMBERS if each != member)
            with pytest.raises(Refused):
                self.bot.stats(server, friend, member, game)

    def compare_gives_days_as_the_table_does(self, server, game, one, other):
        ours, theirs = self._ranked(server, game, one), self._ranked(server, game, other)
        pairs = [(ours[day] or _LOSS, theirs[day] or _LOSS) for day in ours.keys() & theirs.keys()]
        won, level = sum(a < b for a, b in pairs), sum(a == b for a, b in pairs)
        expected = (won, level, len(pairs) - won - level)
        assert self.bot.compare(server, one, other, game) == expected, (server, game, one, other)

    def reactions_say_what_counts(self, messages):
        for message in messages:
            if message.author and not message.is_deleted and message not in self.story.ignored:
                assert self.bot.reaction(message) == self._reaction_for(message), message

    def _messages_about(self, step):
        return [
            message
            for message in self.story.messages
            if message is step.message or any(claim.key in step.keys for claim in message.claims)
        ]

    def _reaction_for(self, message):
        story = self.story
        if message.author in story.untracked:
            return None
        if not message.claims:
            return "⚠️" if message.is_impossible else None
        # Of a friend's quoted share and the writer's own, the reaction is about the last.
        claim = message.claims[-1]
        if claim.key in story.removed:
            return "🔁"
        key = claim.key
        result = story.results_in(message.server)[key]
        is_another_grid = claim.rows and result.rows and claim.rows != result.rows
        if claim.score != result.score or is_another_grid:
            return "🔁"
        counts = not result.is_late if message.server is DM else story.is_counted(message.server, key)
        if message.text.startswith("Me:") and len(set(re.findall(r"./6", message.text))) > 1:
            return "☑️"  # the rest of the family's scores aren't read
        return "✅" if counts else "📜"

    def _games_played(self):
        return [game for game in GAMES if any(key.game is game for key in self.story.results)]

    def _listed(self, server):
        story = self.story
        present = [each for each in MEMBERS if (server, each) in story.joined and each not in story.untracked]
        return [each for each in present if (server, each) not in story.hidden]

    def _day(self, server, game, day, is_post=False):
        """A post doesn't name what was brought by someone who has left."""
        story = self.story
        return {
            key.member: (result.score, int(story.is_ranked(server, key)))
            for key, result in story.counted(server, game).items()
            if result.day == day
            and not (
                is_post and (server, key.member) in story.reach.away and story.is_only_brought(server, key)
            )
        }

    def _days(self, server, day, is_post=False):
        return {game: table for game in GAMES if (table := self._day(server, game, day, is_post))}

    def _ranked(self, server, game, member):
        return {
            result.day: result.score
            for key, result in self.story.counted(server, game).items()
            if key.member == member and self.story.is_ranked(server, key)
        }

    def _season(self, server, game, season):
        story = self.story
        days = range(season.first, min(season.last, story.today(server)) + 1)
        days = [day for day in days if story.is_a_day_that_counts(server, day)]
        counted = {key.member for key, result in story.counted(server, game).items() if result.day in days}
        lines = {}
        for member in counted:
            if story.joined[server, member] <= season.last:
                scores = [score for day, score in self._ranked(server, game, member).items() if day in days]
                best_first = sorted((points(game, score) for score in scores), reverse=True)
                lines[member] = (sum(best_first[: len(days) - len(days) // 7]), len(scores))
        return lines


def _without_places(table):
    return {member: (line.figure, line.ranked) for member, line in table.items()}


def _leaders(table):
    return {member for member, line in table.items() if line.place == 1 and line.figure}
