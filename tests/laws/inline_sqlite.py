"""aiosqlite's connection without its thread.

A story has one caller at a time, and handing each query to a thread and back takes longer than the query.
The file, its SQL and its transactions stay real.
"""

import sqlite3
from contextlib import asynccontextmanager, closing


class _Connection(sqlite3.Connection):
    async def execute_fetchall(self, sql, values=()):
        return self.execute(sql, values).fetchall()

    async def executescript(self, script):
        super().executescript(script)

    async def commit(self):
        super().commit()

    async def rollback(self):
        super().rollback()


@asynccontextmanager
async def connect(path, **options):
    with closing(sqlite3.connect(path, factory=_Connection, cached_statements=512, **options)) as connection:
        yield connection
