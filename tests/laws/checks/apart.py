"""Law 13. A server shows only what was posted, played or brought there, and no other server changes it."""

from tests.laws.cast import DAILY, GAMES, SERVERS, Key, seasons_of
from tests.laws.checks.law import Law


class ServersAreApart(Law):
    def __init__(self, story, bot):
        super().__init__(story, bot)
        self._tables_elsewhere = {}  # as they stood before an admin's decision

    def before_an_admin_decides(self, server):
        played = {(key.game, result.day) for key, result in self.story.results.items()}
        played |= {(game, seasons_of(day)[0]) for game, day in played}
        self._tables_elsewhere = {
            (other, game, when): self.bot.table(other, game, when)
            for game, when in played
            for other in game.servers
            if other is not server
        }

    def after(self, step):
        self.an_admin_changes_no_other_server()
        self.a_server_has_what_reached_it()
        self.only_its_owner_changes_a_result_elsewhere(step)
        for key in step.keys:
            if result := self.story.results.get(key) or step.before.get(key):
                self.a_table_names_only_what_reached_it(key.game, result.day)
        if step.friend and step.screen:
            assert self.story.has(step.server, step.keys[0]._replace(member=step.friend))

    def at_rest(self):
        self.a_server_has_what_reached_it()

    def at_end(self):
        for game in GAMES:
            for day in {result.day for key, result in self.story.results.items() if key.game is game}:
                self.a_table_names_only_what_reached_it(game, day)

    def an_admin_changes_no_other_server(self):
        while self._tables_elsewhere:
            which, table = self._tables_elsewhere.popitem()
            assert self.bot.table(*which) == table, which

    def a_server_has_what_reached_it(self):
        story = self.story
        for server, shown in story.shown.items():
            assert shown.keys() == {key for key in story.results if story.has(server, key)}, server
            for key, result in shown.items():
                if key.game is DAILY:
                    assert result == story.results[key], (server, key)
                else:
                    told = [report.claim for report in story.reports_for(server, key)]
                    assert (result.score, result.rows) in [(each.score, each.rows) for each in told], (
                        server,
                        key,
                    )

    def only_its_owner_changes_a_result_elsewhere(self, step):
        """The app speaks for those whom it names."""
        acting = {step.member} if step.member else {key.member for key in step.keys if step.message}
        for server in SERVERS:
            if server is not step.server:
                changed = step.before_in[server].items() ^ self.story.shown[server].items()
                assert {key.member for key, _ in changed} <= acting, server

    def a_table_names_only_what_reached_it(self, game, day):
        for server in game.servers:
            for member in self.bot.table(server, game, day):
                assert self.story.has(server, Key(member, game, game.number_on(day))), (
                    server,
                    member,
                    game,
                    day,
                )
