"""What the bot knows of a member's language."""

from dataclasses import dataclass

from bot.language import Language


@dataclass(frozen=True, slots=True)
class Preference:
    """The language that a member chose, if any, and the one in which their Discord was last seen."""

    chosen: Language | None = None
    seen: Language = Language.ENGLISH
