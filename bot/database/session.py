"""One connection, inside a transaction. Values are bound by name."""

import json
import sqlite3
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from bot.database.changes import Change
from bot.database.link import Link

_C = TypeVar("_C", bound=Change)


class Session:
    """Runs the queries of one transaction, and collects the changes that it makes."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self.changes: set[Change] = set()

    def note(self, change: Change) -> None:
        """Note a change, for the steps before the commit and the subscribers after it."""
        self.changes.add(change)

    def noted(self, kind: type[_C]) -> list[_C]:
        """Return the changes of one kind that have been noted so far."""
        return [change for change in self.changes if isinstance(change, kind)]

    async def all(self, sql: str, /, **values: object) -> list[sqlite3.Row]:
        """Return all rows of a query. A list is bound as JSON, for `json_each`."""
        return await self._link.fetch(sql, _bound(values))

    async def one(self, sql: str, /, **values: object) -> sqlite3.Row | None:
        """Return the first row of a query, or None."""
        return next(iter(await self.all(sql, **values)), None)

    async def value(self, sql: str, /, **values: object) -> Any:
        """Return the first column of a query's first row, or None."""
        row = await self.one(sql, **values)
        return row[0] if row else None

    async def column(self, sql: str, /, **values: object) -> list[Any]:
        """Return the first column of each row of a query."""
        return [row[0] for row in await self.all(sql, **values)]

    async def run(self, sql: str, /, **values: object) -> None:
        """Run a statement whose rows aren't needed."""
        await self.all(sql, **values)

    async def run_on_row(self, sql: str, /, **values: object) -> None:
        """Run a statement that changes one row, found by its key. That is quick, so it needs no thread."""
        await self._link.run_quick(sql, _bound(values))

    async def put(self, table: str, /, **row: object) -> None:
        """Insert a row, or update these columns of the one with the same key."""
        columns = ", ".join(row)
        parameters = ", ".join(f":{name}" for name in row)
        updates = ", ".join(f"{name} = excluded.{name}" for name in row)
        await self.run_on_row(
            f"INSERT INTO {table} ({columns}) VALUES ({parameters}) ON CONFLICT DO UPDATE SET {updates}",
            **row,
        )

    async def update(self, table: str, row_id: int, /, **columns: object) -> None:
        """Set these columns of the row with this id."""
        updates = ", ".join(f"{name} = :{name}" for name in columns)
        await self.run_on_row(f"UPDATE {table} SET {updates} WHERE id = :row_id", **columns, row_id=row_id)

    async def tables_with(self, column: str) -> list[str]:
        """Return the tables that have a column. The schema is asked, so none can be forgotten."""
        return await self.column(
            """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND columns.name = :column""",
            column=column,
        )


def moment_of(seconds: float | None) -> datetime | None:
    """Return the moment of a stored Unix time, or None for none."""
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


def seconds_of(moment: datetime | None) -> float | None:
    """Return a moment as Unix time, or None for none."""
    return moment.timestamp() if moment else None


def _bound(values: Mapping[str, object]) -> dict[str, object]:
    """Return values as SQL parameters, with lists as JSON."""
    return {name: json.dumps(value) if isinstance(value, list) else value for name, value in values.items()}
