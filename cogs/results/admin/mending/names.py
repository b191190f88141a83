"""The names in the official app's summaries: give one to a member, or take it off them."""

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.mending.render import holder_text
from bot.mending.services import Mending
from bot.ui.actions import Action
from bot.ui.delivery import text_digest
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Button, MemberSelect, Option, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.mending.desk import ShowLogLink, mended, names_for

_GONE = translatable("The Wordle app's summaries no longer have that name.")


class ShowNames(Action, name="mend-names"):
    """Lists the names in the official app's summaries."""

    page: int = 0

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Offer a page of them, those that wait first."""
        holders = await mending.app_names(request.managed_server)
        if not holders:
            raise Refusal(tr("The Wordle app's summaries have no names to give here."))
        members = await names_for(request, mending)
        page = page_of(list(holders.items()), self.page, MOST_OPTIONS)
        options = [
            Option(
                name,
                ShowName(text_digest(name)),
                description=members.get(holder) if holder else tr("Unclaimed"),
            )
            for name, holder in page.items
        ]
        return Screen(
            lines(tr("Which name in the Wordle app's summaries needs mending?"), page.label),
            [
                Select(tr("Choose a name"), options),
                [*page.buttons(ShowNames), Button(tr("Back"), ShowLogLink())],
            ],
        )


class _OnName(Action):
    """A control that concerns one name."""

    digest: str  # a name might not fit an id

    async def find(self, request: Request, mending: Mending) -> tuple[str, int | None]:
        """Return the name, and whoever has it."""
        for name, holder in (await mending.app_names(request.managed_server)).items():
            if text_digest(name) == self.digest:
                return name, holder
        raise Refusal(tr(_GONE))


class ShowName(_OnName, name="mend-name"):
    """Shows whose a name is."""

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Offer to give it to a member, or to take it off the one who has it."""
        name, holder = await self.find(request, mending)
        text = lines(
            holder_text(name, holder, await names_for(request, mending)), tr("Its results go with it.")
        )
        take = [Button(tr("Take it off"), TakeName(self.digest))] if holder else []
        give = MemberSelect(tr("Give it to a member"), GiveName(self.digest))
        return Screen(text, [give, [*take, Button(tr("Back"), ShowNames())]])


class GiveName(_OnName, name="mend-give-name"):
    """Gives a name to the member who was chosen."""

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Give it, and offer to undo that."""
        name, _ = await self.find(request, mending)
        to = request.chosen_member
        mend = await mending.give_name(request.managed_server, request.player.id, name, to.id, to.name)
        return await mended(request, mending, mend)


class TakeName(_OnName, name="mend-take-name"):
    """Takes a name off whoever has it."""

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Take it off, and offer to undo that."""
        name, _ = await self.find(request, mending)
        mend = await mending.take_name(request.managed_server, request.player.id, name)
        return await mended(request, mending, mend)


PART = Part(actions=[ShowNames, ShowName, GiveName, TakeName])
