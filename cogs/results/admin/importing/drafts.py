"""Files that have been read, and wait in memory for their admins to agree."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.history.imports import Choice, Preview, Upload
from bot.language import tr, translatable
from bot.ui.request import Request

_MOST_WAITING = 50
_LIFE = 30 * 60  # seconds after the last press
_GONE = translatable(
    "That preview is closed. One lasts for 30 minutes, or until you send another file or I restart. "
    "Run `/setup import` with the file again."
)


@dataclass(frozen=True)
class ImportDraft:
    """A file that has been read, with what its admin has chosen so far."""

    id: int
    upload: Upload
    preview: Preview
    choices: dict[int, Choice]  # for everyone, by their place in the preview


class ImportDrafts:
    """Keeps each admin's latest preview in a server for a while."""

    def __init__(self, *, now: Clock) -> None:
        self._waiting = TTLCache[tuple[int, int], ImportDraft, float](
            _MOST_WAITING, _LIFE, lambda: now().timestamp()
        )

    def open(self, request: Request, upload: Upload, preview: Preview) -> ImportDraft:
        """Start a draft with the proposed choices, in place of any that the admin had."""
        choices = {place: person.choice for place, person in enumerate(preview.people)}
        draft = self._waiting[_owner(request)] = ImportDraft(request.id, upload, preview, choices)
        return draft

    def get(self, request: Request, draft_id: int) -> ImportDraft:
        """Return an admin's draft and renew its life, or refuse if it is gone."""
        draft = self._waiting.get(_owner(request))
        if draft is None or draft.id != draft_id:
            raise Refusal(tr(_GONE))
        self._waiting[_owner(request)] = draft
        return draft

    def close(self, request: Request, draft_id: int) -> ImportDraft:
        """Return an admin's draft and forget it, or refuse if it is gone."""
        draft = self.get(request, draft_id)
        del self._waiting[_owner(request)]
        return draft


def _owner(request: Request) -> tuple[int, int]:
    """Return a request's server and admin, refusing anyone who may not manage it."""
    return request.managed_server, request.player.id
