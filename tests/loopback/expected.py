"""What the database says that Discord should show, worked out without the outbox's tables."""

import sqlite3
from contextlib import asynccontextmanager, closing

from bot.render.challenges import challenge_text
from bot.render.races import daily_text
from bot.render.seasons import also_crowned, crowning_text, recap_text
from bot.render.text import lines
from bot.rules.errors import Refusal
from bot.rules.periods import Length, Span
from bot.rules.seasons import leaders
from bot.services.bundle import Services
from bot.settings import Settings
from cogs.play.races import race_screen
from cogs.play.screens import game_screen


@asynccontextmanager
async def expected(stage):
    """It reads a copy, since the bot holds the file."""
    copy = stage.database.with_name("copy.db")
    with closing(sqlite3.connect(stage.database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    services = Services(Settings(database=copy), stage.discord.clock.now)
    await services.database.open()
    try:
        yield Expected(services)
    finally:
        await services.close()


class Expected:
    def __init__(self, services):
        self._services = services

    async def has_scores(self, server, span):
        table = await self._services.tables.table(server, span, "wordle")
        return bool(table.entries)

    async def period_text(self, server, span):
        recaps = self._services.recaps
        if span.length is Length.DAY:
            return recap_text(span.last, await recaps.day_in_review(server, span.last))
        shorter = lines(also_crowned(await recaps.crowned_with(server, span)))
        return crowning_text(span, await recaps.crowning(server, span), shorter)

    async def race_text(self, race):
        return race_screen(await self._services.races.view(race)).text

    async def daily_text(self, server, puzzle):
        return daily_text(puzzle, await self._services.dailies.playing(server, puzzle))

    async def board_text(self, game):
        return game_screen(await self._services.games.on_post(game)).text

    async def challenge_text(self, challenge):
        try:
            scores = await self._services.challenges.scoreboard(challenge)
        except Refusal as gone:
            return str(gone)
        return challenge_text(scores.challenge, scores.games, scores.names)

    async def wearers(self, server):
        """Pairs of a role and a member."""
        settings = await self._services.servers.get(server)
        if not (settings.crown_role and settings.reigning_season):
            return set()
        length = settings.reigning_season
        season = Span.around(Length(length), settings.crowned[length])  # the one that was crowned last
        table = await self._services.tables.table(server, season, "wordle")
        return {(settings.crown_role, entry.player) for entry in leaders(table.entries)}
