"""What can happen to a database file, and how an operator mends it."""

import re
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.cli import tilewise


def zero_a_page(path, dice):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        pages = [1] + [page for (page,) in connection.execute("SELECT rootpage FROM sqlite_master") if page]
        [(size,)] = connection.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((dice.choice(pages) - 1) * size)
        file.write(bytes(size))


def cut_in_half(path, dice):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def empty(path, dice):
    path.write_bytes(b"")


def delete(path, dice):
    path.unlink()


DAMAGES = (zero_a_page, cut_in_half, empty, delete)


def backup_named_in(advice):
    [command] = re.findall(r"`tilewise restore ([^`]+)`", advice)
    [path] = shlex.split(command)
    return Path(path)


def restore(backup):
    outcome = tilewise("restore", backup)
    assert outcome.code == 0, outcome.err
    return outcome.out
