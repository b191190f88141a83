"""The names that imports brought: give one to a member, take it off them, or leave it out."""

from bot.errors import Refusal
from bot.history import render
from bot.history.services.history import History
from bot.language import tr, tr_as
from bot.mending.services import Mending
from bot.ui.actions import Action
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, MOST_OPTIONS, Button, MemberSelect, Option, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.mending.desk import ShowLogLink, names_for


class ShowImportedNames(Action, name="mend-senders"):
    """Lists the names that imports brought."""

    page: int = 0

    async def run(self, request: Request, *, history: History, mending: Mending) -> Screen:
        """Offer a page of them, those that wait first."""
        senders = await history.names(request.managed_server)
        if not senders:
            raise Refusal(tr("No imported name is in this server's tables."))
        members = await names_for(request, mending)
        senders.sort(key=lambda each: (not each.is_unclaimed, (each.name or "").casefold()))
        page = page_of(senders, self.page, MOST_OPTIONS)
        options = [
            Option(
                each.name or tr("A member"),
                ShowImportedName(each.id),
                description=tr("Unclaimed") if each.is_unclaimed else members.get(each.player or 0),
            )
            for each in page.items
        ]
        buttons = [*page.buttons(ShowImportedNames), Button(tr("Back"), ShowLogLink())]
        return Screen(
            lines(tr("Which imported name needs mending?"), page.label),
            [Select(tr("Choose a name"), options), buttons],
        )


class ShowImportedName(Action, name="mend-sender"):
    """Shows whose an imported name is."""

    sender: int

    async def run(self, request: Request, *, history: History, mending: Mending) -> Screen:
        """Offer to give it to a member, to take it off one, or to leave it out."""
        sender = await history.sender(request.managed_server, self.sender)
        buttons = [] if sender.is_unclaimed else [Button(tr("Take it off"), TakeImportedName(self.sender))]
        buttons += [
            Button(tr("Leave out…"), AskToLeaveOut(self.sender)),
            Button(tr("Back"), ShowImportedNames()),
        ]
        return Screen(
            render.sender_text(sender, await names_for(request, mending)),
            [MemberSelect(tr("Give it to a member"), GiveImportedName(self.sender)), buttons],
        )


class GiveImportedName(Action, name="mend-give-sender"):
    """Gives an imported name to the member who was chosen."""

    sender: int

    async def run(self, request: Request, *, history: History) -> Screen:
        """Give it, and show whose it now is."""
        await history.give(request.managed_server, self.sender, request.chosen_member)
        return await request.show(ShowImportedName(self.sender))


class TakeImportedName(Action, name="mend-take-sender"):
    """Takes an imported name off the member who has it."""

    sender: int

    async def run(self, request: Request, *, history: History) -> Screen:
        """Let it stand unclaimed, and show that."""
        await history.give(request.managed_server, self.sender, None)
        return await request.show(ShowImportedName(self.sender))


class AskToLeaveOut(Action, name="mend-ask-leave-out"):
    """Asks before an imported name's results are deleted."""

    sender: int

    async def run(self, request: Request, *, history: History) -> Screen:
        """Say what would be lost."""
        sender = await history.sender(request.managed_server, self.sender)
        delete = Button(tr("Delete its results"), LeaveOut(self.sender), DANGER)
        return Screen(
            render.leave_out_question(sender), [[delete, Button(tr("Back"), ShowImportedName(self.sender))]]
        )


class LeaveOut(Action, name="mend-leave-out"):
    """Leaves an imported name out."""

    sender: int

    async def run(self, request: Request, *, history: History) -> Screen:
        """Delete its results, and say how many they were."""
        deleted = await history.leave_out(request.managed_server, self.sender)
        return Screen(
            render.left_out_text(deleted), [[Button(tr_as("a list of mends", "Log"), ShowLogLink())]]
        )


PART = Part(
    actions=[ShowImportedNames, ShowImportedName, GiveImportedName, TakeImportedName, AskToLeaveOut, LeaveOut]
)
