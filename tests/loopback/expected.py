"""What the database says that Discord should show, worked out without the outbox's tables."""

import sqlite3
from contextlib import asynccontextmanager, closing

from bot.app.services import Services
from bot.dates.periods import Length, Span
from bot.dates.puzzles import Clock
from bot.settings import Settings
from bot.standings.rules.ranking import leaders
from bot.ui.dependencies import Dependencies
from bot.wordle.text import lines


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
        self._dependencies = Dependencies()
        for service in vars(services).values():
            self._dependencies.add(service)
        self._dependencies.add(services.now, Clock)

    async def has_scores(self, server, span):
        table = await self._services.tables.table(server, span, "wordle")
        return bool(table.entries)

    async def texts_of(self, post):
        """As it would be drawn afresh, and as it would be if Discord refused its picture."""
        screen = await self._dependencies.bind(post.draw)()
        in_words = screen.picture.fallback if screen.picture else None
        return screen.text.strip(), lines(screen.text, in_words).strip()

    async def wearers(self, server):
        """Pairs of a role and a member."""
        settings = await self._services.servers.get(server)
        if not (settings.crown_role and settings.reigning_season):
            return set()
        length = settings.reigning_season
        season = Span.around(Length(length), settings.crowned[length])  # the one that was crowned last
        table = await self._services.tables.table(server, season, "wordle")
        return {(settings.crown_role, entry.player) for entry in leaders(table.entries)}
