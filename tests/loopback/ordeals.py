"""Readings, mends and imports under kill -9: what each was told, and what the file must then hold.

Each calls `reach` just before a step that writes, so that a kill can be aimed at it.
"""

import asyncio
import itertools

from bot.wordle.judge import turns_of
from tests.loopback import payloads
from tests.loopback.crowd import invented_games
from tests.loopback.journeys import DAYS_WITH_GRIDS, Admin, Member, group_chat, offers, today
from tests.loopback.process import query, until

CLUB = payloads.SERVER + 1  # its posts are in German
_GAMES = invented_games(50)
_LOCALES = ("en-US", "es-ES", "fr")
_PASTED, _CORRECTED = 4, 3


class Confirmations:
    STEPS = ("confirm",)

    def __init__(self, database, dice):
        self._database, self._dice = database, dice
        self._players = itertools.count(1_000_000)
        self.confirmed = {}  # each player's game

    async def run(self, discord, reach):
        while True:
            member = Member(discord, next(self._players), locale=self._dice.choice(_LOCALES))
            words = self._dice.choice(_GAMES)
            await member.paste(words)
            reading = await member.read(words)
            reach("confirm")
            await member.confirm(reading)
            self.confirmed[member.id] = words

    def check(self):
        for player, words in self.confirmed.items():
            [(guesses, answer)] = query(
                self._database, "SELECT guesses, answer FROM words WHERE player = ?", player
            )
            # A row that the bot didn't ask about is its own reading.
            assert (answer, _colours(guesses.split())) == (words[-1], _colours(words))


class Mends:
    STEPS = ("mend", "undo")

    def __init__(self, database, dice):
        self._database, self._dice = database, dice
        self._players = itertools.count(2_000_000)
        self._possible = {}  # by player, what their lines of the log may be: whether each is in force
        self.made = self.undone = 0

    async def run(self, discord, reach):
        while True:
            player = next(self._players)
            admin = Admin(discord, player + 500_000, locale=self._dice.choice(_LOCALES))
            await Member(discord, player).paste(self._dice.choice(_GAMES))
            card = await admin.card_of(player)
            reach("mend")
            self._possible[player] = [[], [True]]
            mended = await admin.correct(card, _CORRECTED)
            self._possible[player] = [[True]]
            self.made += 1
            if player % 2:
                reach("undo")
                self._possible[player] = [[True], [False]]
                await admin.undo(mended)
                self._possible[player] = [[False]]
                self.undone += 1
            await asyncio.sleep(0.1)  # or the solver, which gives way to the bot, would get no time

    def check(self):
        lines = {player: [] for player in self._possible}
        for player, in_force in query(
            self._database,
            "SELECT player, undone IS NULL FROM mends JOIN mended_results ON mend = id "
            "WHERE kind = 'correct' GROUP BY id",
        ):
            lines[player].append(bool(in_force))
        scores = dict(
            query(self._database, "SELECT player, score FROM server_results WHERE title = 'wordle'")
        )
        for player, possible in self._possible.items():
            assert lines[player] in possible, (player, lines[player])
            assert scores[player] == (_CORRECTED if any(lines[player]) else _PASTED), player
        assert query(self._database, "SELECT count(*) FROM mends WHERE kind = 'correct'") == [
            (sum(map(len, lines.values())),)
        ]


class Imports:
    """One admin imports a chat and undoes it, again and again. They finish or undo whatever was cut short."""

    STEPS = ("import", "learn", "undo import")

    def __init__(self, database, dice):
        self._database, self._dice = database, dice
        self._chat, self._size = group_chat(days=200)  # three transactions' worth
        self._state = "new"  # then empty, importing, whole or undoing: as far as the admin has been told
        self._has_retried = False
        self._decoded = None
        self.whole = self.undone = self.learned = self.cut_short = 0

    async def run(self, discord, reach):
        admin = Admin(discord, 3_000_000, CLUB, "de")
        if self._state == "new":
            await admin.slash("setup posts", language="de")
            assert self._ask("SELECT posts_language FROM servers WHERE server = ?") == [("de",)]
            self._state = "empty"
        while True:
            retries = self._state == "importing" and not self._has_retried and self._dice.random() < 0.6
            if self._state == "empty" or retries:
                await self._import(admin, reach)
            if self._state == "whole":
                await self._await_learning(reach)
            await self._undo(admin, reach)

    async def _import(self, admin, reach):
        preview = await admin.preview(self._chat)
        reach("import")
        self._has_retried, self._state = self._state == "importing", "importing"
        await admin.bring_in(preview)
        self._state = "whole"
        self.whole += 1
        assert self._results() == self._size

    async def _await_learning(self, reach):
        """However the import and the job were broken off, the same words come of them."""
        reach("learn")
        await until(lambda: self._learned_through() >= today() - 4, 120)
        decoded = self._ask("SELECT puzzle, word, round(chance, 3) FROM decoded_days WHERE server = ?")
        self._decoded = self._decoded or decoded
        assert len(decoded) == DAYS_WITH_GRIDS
        assert decoded == self._decoded
        self.learned += 1

    async def _undo(self, admin, reach):
        while offers(log := await admin.slash("setup mend"), "mend-undo"):
            reach("undo import")
            self._state = "undoing"
            await admin.undo_import(log)
        self._state = "empty"
        self.undone += 1
        assert self._results() == 0

    def check(self):
        results = self._results()
        [(logged,)] = self._ask(
            "SELECT total(results) FROM mends JOIN imports ON mend = id WHERE server = ? AND undone IS NULL"
        )
        self.cut_short += 0 < results < self._size
        assert results == {"whole": self._size, "empty": 0}.get(self._state, results)
        assert results <= logged if self._state == "undoing" else results == logged
        gridded = self._ask("SELECT DISTINCT puzzle FROM server_results WHERE server = ? AND grid != ''")
        decoded = self._ask("SELECT puzzle FROM decoded_days WHERE server = ?")
        through = self._learned_through()
        # A later day keeps its old reading until it is learned again, to be compared with the new one.
        assert {day for day in decoded if day[0] <= through} == {day for day in gridded if day[0] <= through}

    def _results(self):
        return self._ask("SELECT count(*) FROM server_results WHERE server = ?")[0][0]

    def _learned_through(self):
        return self._ask("SELECT coalesce(max(through), 0) FROM learned WHERE server = ?")[0][0]

    def _ask(self, statement):
        return query(self._database, statement, CLUB)


def _colours(words):
    return [turn.feedback for turn in turns_of(words, words[-1])]
