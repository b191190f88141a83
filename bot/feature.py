"""What a feature declares about itself, so that no shared code has to know it. `bot/app` lists them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.database.session import Session

Rows: TypeAlias = dict[str, list[dict[str, Any]]]  # by table


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A feature's part in the work that all share: commits, erasures and exports.

    Every table with a `player` column is exported, and is erased unless a feature keeps it.
    """

    # Stores what follows from the transaction's changes.
    before_commit: Callable[[Session], Awaitable[None]] | None = None
    # Returns the rowids of its posts that show what the transaction changed.
    outdated_posts: Callable[[Session], Awaitable[list[int]]] | None = None
    kept_tables: Sequence[str] = ()
    # By table, the columns that an erasure empties in place of deleting the row.
    anonymised: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Entered before a player's rows are erased, and left afterwards.
    erasing: Callable[[Session, int], AbstractAsyncContextManager[None]] | None = None
    # Takes out of a player's export what they may not see yet.
    redact_export: Callable[[Session, int, Rows], Awaitable[None]] | None = None
