"""The changes that `bot.speaking` notes in a transaction."""

from dataclasses import dataclass

from bot.database.changes import Change
from bot.speaking.rules import Preference


@dataclass(frozen=True)
class PreferenceChanged(Change):
    """A member chose a language, was seen in another, or was erased."""

    player: int
    preference: Preference
