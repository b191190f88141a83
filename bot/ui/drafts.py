"""What a member typed into a form that was refused, so that the form opens with it again."""

from cachetools import TTLCache

from bot.ui.actions import Action

_MEMBERS_REMEMBERED = 2000
_LIFETIME = 15 * 60  # seconds


class Drafts:
    """Keeps each member's last refused text, in memory, until they do something else."""

    def __init__(self) -> None:
        self._kept: TTLCache[int, tuple[Action, str]] = TTLCache(_MEMBERS_REMEMBERED, _LIFETIME)

    def keep(self, member: int, form: Action, text: str) -> None:
        """Remember the text that a form's action refused."""
        self._kept[member] = (form, text)

    def drop(self, member: int) -> None:
        """Forget a member's text."""
        self._kept.pop(member, None)

    def text_for(self, member: int, form: Action) -> str | None:
        """Return the text that this very form refused. Another form never gets it, since it may be secret."""
        refused_by, text = self._kept.get(member, (None, None))
        return text if refused_by == form else None
