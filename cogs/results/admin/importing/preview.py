"""A file's preview, the choice of who each of its people is, and the import itself."""

from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord

from bot.dates.puzzles import Clock
from bot.errors import Refusal
from bot.history import render
from bot.history.imports import Fate, Upload
from bot.history.services.history import History
from bot.language import tr, tr_as
from bot.ui.actions import Action
from bot.ui.delivery import show
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Host
from bot.ui.in_private import in_private
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, PRIMARY, Button, MemberSelect, Option, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.importing.download import downloaded
from cogs.results.admin.importing.drafts import ImportDrafts
from cogs.results.admin.mending.desk import UndoMend
from cogs.results.pastes.members import Members
from cogs.results.standings.stories import ShowStory

_PEOPLE_A_PAGE = 10
_MOST_LOOKED_UP = 25  # each name is a request to Discord
_BETWEEN_UPDATES = timedelta(seconds=3)


async def preview_file(
    request: Request, file: discord.Attachment, history: History, drafts: ImportDrafts, host: Host
) -> Screen:
    """Read an attached file, and show what importing it would do."""
    server = request.managed_server
    async with downloaded(file) as path:
        upload = await history.read(server, request.player.id, path)
    if not upload.results:
        raise Refusal(render.no_results_text(upload))
    preview = await history.preview(server, upload, await _namesakes(request, host, upload))
    return await request.show(ShowPreview(drafts.open(request, upload, preview).id))


async def _namesakes(request: Request, host: Host, upload: Upload) -> dict[int, str]:
    """Return the members who bear a file's busiest names, since they may not have played here yet."""
    members = Members(host, request.server)
    found: dict[int, str] = {}
    for person in upload.people[:_MOST_LOOKED_UP]:
        if person.name and not person.discord_id:
            found |= dict.fromkeys(await members.bearers(person.name, request.now) or (), person.name)
    return found


class ShowPreview(Action, name="file-preview"):
    """Shows what a file holds, and a page of its people."""

    draft: int
    page: int = 0

    async def run(self, request: Request, *, drafts: ImportDrafts) -> Screen:
        """Draw the page, with the ways to change a name and to agree."""
        draft = drafts.get(request, self.draft)
        page = page_of(list(enumerate(draft.preview.people)), self.page, _PEOPLE_A_PAGE)
        text = lines(
            render.preview_text(draft.preview, draft.choices),
            (render.person_line(person, draft.choices[place]) for place, person in page.items),
            page.label,
            f"-# {tr('Nothing is stored until you press **Import**, and then only names and results.')}",
        )
        options = [
            Option(person.name, ShowPerson(self.draft, place))
            for place, person in page.items
            if not person.is_barred
        ]
        return Screen(
            text,
            [
                Select(tr("Change who someone is"), options),
                page.buttons(partial(ShowPreview, self.draft)),
                [
                    Button(tr_as("a button", "Import"), ImportFile(self.draft), PRIMARY),
                    Button(tr("Cancel"), CancelImport(self.draft)),
                ],
            ],
        )


class _OnPerson(Action):
    """A control that concerns one person in a preview."""

    draft: int
    place: int

    @property
    def back(self) -> ShowPreview:
        """The page of the preview that lists them."""
        return ShowPreview(self.draft, self.place // _PEOPLE_A_PAGE)


class ShowPerson(_OnPerson, name="file-person"):
    """Asks who a person in a file is."""

    async def run(self, request: Request, *, drafts: ImportDrafts) -> Screen:
        """Offer the server's members, and the two other fates."""
        person = drafts.get(request, self.draft).preview.people[self.place]
        choose = partial(ChoosePerson, self.draft, self.place)
        buttons = [
            Button(tr("Keep the name"), choose(Fate.STAND)),
            Button(tr("Leave out"), choose(Fate.LEAVE_OUT), DANGER),
            Button(tr("Back"), self.back),
        ]
        return Screen(render.who_is_text(person), [MemberSelect(tr("Choose a member"), choose()), buttons])


class ChoosePerson(_OnPerson, name="file-choose"):
    """Notes who a person in a file is."""

    fate: Fate | None = None  # by default, the member who was chosen

    async def run(self, request: Request, *, drafts: ImportDrafts) -> Screen:
        """Change the draft, and go back to the preview."""
        drafts.get(request, self.draft).choices[self.place] = self.fate or request.chosen_member
        return await request.show(self.back)


class CancelImport(Action, name="file-cancel"):
    """Drops a preview."""

    draft: int

    async def run(self, request: Request, *, drafts: ImportDrafts) -> Screen:
        """Forget the file."""
        drafts.close(request, self.draft)
        return Screen(tr("Nothing was imported, and I have forgotten the file."))


class ImportFile(Action, name="file-import"):
    """Imports a file as its preview shows it."""

    draft: int

    async def run(self, request: Request, *, drafts: ImportDrafts, history: History, now: Clock) -> Screen:
        """Import it while showing how far that is, and then report."""
        draft = drafts.close(request, self.draft)
        progress = _Progress(request, now)
        await progress.show(0, draft.upload.results)
        imported = await history.carry_out(
            request.server, request.player.id, draft.upload, draft.choices, progress.show
        )
        buttons = [Button(tr("See our story"), in_private(ShowStory()), PRIMARY)] if imported.added else []
        if imported.mend:
            buttons.append(Button(tr("Undo"), UndoMend(imported.mend)))
        return Screen(render.report_text(imported, draft.upload.results), [buttons])


class _Progress:
    """Shows an admin how far their import is, every few seconds."""

    def __init__(self, request: Request, now: Clock) -> None:
        self._request = request
        self._now = now
        self._due = now()

    async def show(self, done: int, total: int) -> None:
        """Update the screen if that is due. The import goes on even if Discord fails."""
        if self._now() < self._due:
            return
        with suppress(*DISCORD_FAILURES):
            await show(self._request.interaction, Screen(render.progress_text(done, total)))
        self._due = self._now() + _BETWEEN_UPDATES


PART = Part(actions=[ShowPreview, ShowPerson, ChoosePerson, CancelImport, ImportFile])
