"""Law 5. A finished season changes only for the few reasons that the law lists. Joining later isn't one."""

from tests.laws.cast import DAILY, GAMES, MEMBERS, day_at, live_days
from tests.laws.checks.law import Law
from tests.laws.story import Act

_ABOUT_A_MESSAGE = (Act.POST, Act.EDIT, Act.DELETE, Act.REPLACE)


class HistoryHolds(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._tables = {}  # by server, game and finished season, as they were last seen
        self._may_change = set()  # the lines that have had a reason to since then

    def after(self, step):
        for server, game, season in self._tables:
            for member in MEMBERS:
                if self._gives_a_reason(step, server, game, season, member):
                    self._may_change.add((server, game, season, member))

    def at_rest(self):
        finished = [
            (server, game, season)
            for game in GAMES
            for server in game.servers
            for season in self.story.finished_seasons(server, game)
        ]
        for each in dict.fromkeys([*self._tables, *finished]):
            table = {member: line[:2] for member, line in self.bot.table(*each).items()}
            self.only_those_who_had_joined_are_ranked(*each, table)
            self.no_line_changes_without_a_reason(*each, table)
            self._tables[each] = table
        self._may_change.clear()

    def only_those_who_had_joined_are_ranked(self, server, game, season, table):
        for member in table:
            assert self.story.joined[server, member] <= season.last, (server, game, season, member)

    def no_line_changes_without_a_reason(self, server, game, season, table):
        before = self._tables.get((server, game, season), table)
        for member in MEMBERS:
            if (server, game, season, member) in self._may_change:
                continue
            if game is DAILY and self._left_a_daily_unfinished(member, season):
                continue
            assert table.get(member) == before.get(member), (server, game, season, member)

    def _gives_a_reason(self, step, server, game, season, member):
        if step.act in (Act.TRACK, Act.ERASE):
            return step.member == member
        if step.act is Act.HIDE:
            return (step.server, step.member) == (server, member)
        # A message from that time may be its writer's first here.
        is_concerned = any(key.member == member for key in step.keys)
        if step.act is Act.POST and is_concerned and self._was_sent_in(step.message, server, season):
            return True
        results = [(key, each.get(key)) for key in step.keys for each in (step.before, self.story.results)]
        days = [
            each.day for key, each in results if each and key[:2] == (member, game) and season.holds(each.day)
        ]
        if step.act is Act.REMOVE or (step.act is Act.STRIKE and step.server is server):
            return bool(days)
        if step.act is Act.POST and not step.message.author:
            return bool(days)  # the app tells of games that were played in time
        if step.act in (*_ABOUT_A_MESSAGE, Act.PLAY):
            moment = step.message.sent if step.act is Act.POST else self.story.now
            return any(day in live_days(moment) for day in days)
        return False

    def _was_sent_in(self, message, server, season):
        days = [day_at(message.sent, message.server.zone)]
        if not message.author and message.server is server:
            days += [claim.day for claim in message.claims]
        return min(days) <= season.last

    def _left_a_daily_unfinished(self, member, season):
        """It became a loss when its date passed."""
        return any(
            key[:2] == (member, DAILY)
            and season.holds(result.day)
            and len(result.rows) < 6
            and not result.score
            for key, result in self.story.results.items()
        )
