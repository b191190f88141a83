"""Law 12. Erase and export are whole. The tables are found from the schema."""

from tests.laws.cast import DAILY, MEMBERS
from tests.laws.checks.law import Law
from tests.laws.story import Act

# What docs/privacy.md says outlasts an erasure.
KEPT = {"players", "strikes", "hidden", "ties", "unread_names", "wearers"}


class EraseAndExportAreWhole(Law):
    def after(self, step):
        if step.act is Act.ERASE:
            self.an_erasure_leaves_only_its_marker(step.member)
            self.an_erasure_takes_nothing_from_others(step)
        if step.act is Act.EXPORT:
            self.an_export_has_every_row(step.member, step.export)
            self.an_export_lists_every_result_with_its_words(step.member, step.export)

    def at_end(self):
        # Whatever the story has stored about somebody, so that no table depends on an erasure being drawn.
        member = MEMBERS[len(self.story.messages) % len(MEMBERS)]
        export = self.bot.export(member)
        self.an_export_has_every_row(member, export)
        self.an_export_lists_every_result_with_its_words(member, export)
        self.bot.erase(member)
        self.an_erasure_leaves_only_its_marker(member)

    def an_erasure_leaves_only_its_marker(self, member):
        assert set(rows_holding(self.bot, str(member.id))) <= KEPT
        assert not rows_holding(self.bot, member.name)

    def an_erasure_takes_nothing_from_others(self, step):
        others = [key for key in step.before if key.member != step.member]
        for key in others:
            assert self.story.results.get(key) == step.before[key], key
            for server, shown in self.story.shown.items():
                assert shown.get(key) == step.before_in[server].get(key), (server, key)

    def an_export_has_every_row(self, member, export):
        for table, rows in rows_holding(self.bot, str(member.id)).items():
            assert len(export.tables.get(table, ())) >= len(rows), f"the export lacks rows of {table}"
        for other in MEMBERS:
            if other != member:
                assert str(other.id) not in export.content

    def an_export_lists_every_result_with_its_words(self, member, export):
        listed = {(row["record"], int(row["puzzle"])): row for row in export.csv if row["puzzle"]}
        for key, result in self.story.results.items():
            if key.member == member:
                assert listed[key.game.slug, key.number]["score"] == str(result.score or ""), key
            if key[:2] == (member, DAILY):
                assert listed[DAILY.slug, key.number]["guesses"], key
        for row in rows_holding(self.bot, str(member.id)).get("words", ()):
            assert listed[row["title"], row["puzzle"]]["guesses"] == row["guesses"]


def table_names(connection):
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]


def rows_holding(bot, text):
    """By table, the rows that have this text in any column, even inside JSON."""
    with bot.connect() as connection:
        tables = {
            name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in table_names(connection)
        }
    found = {name: [row for row in rows if text in repr(tuple(row))] for name, rows in tables.items()}
    return {name: rows for name, rows in found.items() if rows}
