"""The few facts that a restore must not undo, copied as they change to a small SQLite file in `backups/`.

They are members' erasures, choices of privacy and stopped DMs, the dailies' words, and the sent posts.
The database and the logbook each carry a revision. If the logbook's is higher, the database is from a
backup, and `app/catching_up.py` brings it into line. These functions block.
"""

import json
import logging
import os
import sqlite3
import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeAlias

from bot.database.changes import Lasting
from bot.database.copies import folder_of
from bot.database.damage import damage_in, is_good, read_only, uri_for_reading

_log = logging.getLogger(__name__)

Facts: TypeAlias = dict[str, list[dict[str, Any]]]  # by table

REVISION = "logbook"  # the key in `meta`; the logbook's own revision is its `user_version`


@dataclass(frozen=True)
class _Logged:
    """What is logged of one table: its key, and in SQL a row's fact and which rows have one."""

    key: tuple[str, ...]
    fact: str
    condition: str
    is_revocable: bool = False  # a choice, whose fact goes once the condition no longer holds


_TABLES = {
    "players": _Logged(
        ("player",),
        """json_object('player', player, 'tracked', tracked, 'erased', erased, 'barred_until', barred_until,
                       'helped', json(helped), 'shows_words', shows_words,
                       'unread', json((SELECT json_group_array(json_array(server, digest)) FROM unread_names
                                       WHERE player = players.player)))""",
        "(erased OR NOT tracked OR NOT shows_words)",
        is_revocable=True,
    ),
    "bringers": _Logged(
        ("player", "server"),
        "json_object('player', player, 'server', server)",
        "since IS NULL",
        is_revocable=True,
    ),
    "stopped_reminders": _Logged(("player",), "json_object('player', player)", "true", is_revocable=True),
    "reading_dms": _Logged(("player",), "json_object('player', player)", "NOT enabled", is_revocable=True),
    "dailies": _Logged(
        ("word_set", "puzzle"),
        "json_object('word_set', word_set, 'puzzle', puzzle, 'answer', answer)",
        "true",
    ),
    "posts": _Logged(
        ("kind", "subject"),
        """json_object('kind', kind, 'subject', subject, 'server', server, 'channel', channel,
                       'player', player, 'message', message, 'begun', begun, 'replaced', replaced,
                       'digest', iif(begun IS NULL, '', digest), 'first', first, 'last', last,
                       'game', game, 'challenge', challenge, 'race', race, 'expires', expires)""",
        "coalesce(message, begun) IS NOT NULL",
    ),
}


def path_of(database: Path) -> Path:
    """Return where a database's logbook is."""
    return folder_of(database) / f"{database.stem}.logbook"


def facts_missed_by(database: Path) -> tuple[int, Facts]:
    """Return the logbook's revision and its facts by table if the database is behind, or else 0 and none."""
    facts: Facts = {table: [] for table in _TABLES}
    if not path_of(database).exists():
        return 0, facts
    with _opened(database, checked=True) as book:
        revision = _revision(book)
        if revision <= _revision_of_database(book):
            return 0, facts
        for table, fact in book.execute("SELECT source, fact FROM facts"):
            facts[table].append(json.loads(fact))
    return revision, facts


class Recorder:
    """Copies rows as they change. It keeps the logbook open, since opening it costs more than a copy."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = path_of(database)
        self._book: sqlite3.Connection | None = None
        self._file: os.stat_result | None = None
        self._lock = threading.RLock()  # a copy runs on in its thread after its caller is cancelled

    def record(self, changes: Collection[Lasting]) -> None:
        """Copy the rows that have changed. A logbook that has gone missing is written anew."""
        with self._lock:
            try:
                with _transaction(self._connection()) as book:
                    if _revision(book):
                        for change in changes:
                            _copy(book, change.table, change.key)
                    else:
                        _copy_all(book)
                    _set_revision(book, _revision_of_database(book))
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        """Close the logbook, until the next copy."""
        with self._lock:
            if self._book:
                self._book.close()
            self._book = None

    def _connection(self) -> sqlite3.Connection:
        """Return the open logbook, and open it anew if its file has been deleted or replaced."""
        is_same = self._file and self._path.exists() and os.path.samestat(self._file, self._path.stat())
        if self._book is None or not is_same:
            self.close()
            self._book = _connect(self._database)
            self._file = self._path.stat()
        return self._book


def record_all(database: Path) -> None:
    """Copy every row that belongs in the logbook, unless the database is behind it."""
    with _opened(database, checked=True) as book:
        if (revision := _revision_of_database(book)) >= _revision(book):
            _copy_all(book)
            _set_revision(book, revision)


def tidy(database: Path, now: datetime) -> None:
    """Drop the posts that the database has forgotten, once no restore could send them again."""
    with _opened(database) as book:
        book.execute(
            """DELETE FROM facts WHERE source = 'posts'
               AND key NOT IN (SELECT json_array(kind, subject) FROM posts)
               AND (json_extract(fact, '$.expires') > :now
                    AND json_extract(fact, '$.server') IN (SELECT server FROM servers)) IS NOT true""",
            {"now": now.timestamp()},
        )


def adopt(database: Path, backup: Path) -> None:
    """Merge in the logbook that lies beside a backup from elsewhere. The later of the two prevails."""
    for other in backup.parent.glob("*.logbook"):
        is_ours = other.resolve() == path_of(database).resolve()
        if is_ours or not backup.name.startswith(f"{other.stem}-") or not is_good(other):
            continue
        with read_only(other) as source, _opened(database, checked=True) as book:
            verb = "REPLACE" if _revision(source) > _revision(book) else "IGNORE"
            facts = source.execute("SELECT * FROM facts")
            book.executemany(f"INSERT OR {verb} INTO facts VALUES (?, ?, ?)", facts)
            _set_revision(book, _revision(source))


@contextmanager
def _opened(database: Path, checked: bool = False) -> Iterator[sqlite3.Connection]:
    """Open one transaction on the logbook, in which the database's tables can be read too."""
    if checked:
        _discard_if_damaged(path_of(database))
    with closing(_connect(database)) as book, _transaction(book):
        yield book


def _connect(database: Path) -> sqlite3.Connection:
    """Connect to the logbook, making its file if need be, and attach the database for reading."""
    path = path_of(database)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.touch(0o600)  # it holds today's word
    book = sqlite3.connect(path.resolve().as_uri(), uri=True, isolation_level=None, check_same_thread=False)
    try:
        book.execute("PRAGMA secure_delete = ON")
        book.execute("ATTACH :uri AS live", {"uri": uri_for_reading(database)})
    except BaseException:
        book.close()
        raise
    return book


@contextmanager
def _transaction(book: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    with book:
        book.execute("BEGIN IMMEDIATE")
        book.execute(
            """CREATE TABLE IF NOT EXISTS facts (source TEXT, key TEXT, fact TEXT NOT NULL,
                                                 PRIMARY KEY (source, key)) STRICT, WITHOUT ROWID"""
        )
        yield book


def _discard_if_damaged(path: Path) -> None:
    if not path.exists():
        return
    with closing(sqlite3.connect(path)) as book, suppress(sqlite3.DatabaseError):
        book.execute("PRAGMA user_version")  # which rolls back a write that a crash cut short
    if damage := damage_in(path):
        _log.warning("%s is damaged (%s), so it is written anew from the database.", path, damage)
        path.unlink()


def _copy_all(book: sqlite3.Connection) -> None:
    """Copy each table that the logbook keeps into it from the database."""
    for table in _TABLES:
        _copy(book, table)


def _copy(book: sqlite3.Connection, table: str, key: tuple[int | str, ...] = ()) -> None:
    """Copy one row, or without a key all of them."""
    logged = _TABLES[table]
    columns = ", ".join(logged.key)
    places = ", ".join("?" * len(key))
    chosen = f"({columns}) = ({places})" if key else "true"
    if logged.is_revocable:
        same_key = f"key = json_array({places})" if key else "true"
        book.execute(f"DELETE FROM facts WHERE source = '{table}' AND {same_key}", key)
    book.execute(
        f"""INSERT OR REPLACE INTO facts SELECT '{table}', json_array({columns}), {logged.fact}
            FROM {table} WHERE {logged.condition} AND {chosen}""",
        key,
    )


def _revision(book: sqlite3.Connection) -> int:
    """Return the revision that the logbook has reached."""
    return int(book.execute("PRAGMA user_version").fetchone()[0])


def _revision_of_database(book: sqlite3.Connection) -> int:
    row = book.execute("SELECT value FROM meta WHERE key = :key", {"key": REVISION}).fetchone()
    return int(row[0]) if row else 0


def _set_revision(book: sqlite3.Connection, revision: int) -> None:
    """Raise the logbook's revision to this one.

    It never falls, and is above that of a database that has just been restored.
    """
    book.execute(f"PRAGMA user_version = {max(revision, _revision(book), 1)}")
