"""`/cup`, and the post that keeps a cup's table."""

from dataclasses import replace

from discord import app_commands

from bot.cups import errands
from bot.cups.render import cup_text, ending_text, no_cup_text, post_text, rules_text
from bot.cups.rules.cups import Stage, Standing
from bot.cups.services.cups import Cups
from bot.cups.services.organising import Organising
from bot.language import tr, translatable
from bot.ui.actions import Action
from bot.ui.errands import KeptPost
from bot.ui.handlers import private
from bot.ui.in_private import in_private
from bot.ui.links import HomeLink, NewCupLink, ShowCupLink
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, PRIMARY, Button, Layout, Screen
from bot.wordle.text import lines

_ROWS_A_PAGE = 10


@app_commands.command(description=translatable("This server's cup. An admin can start one"))
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def cup(request: Request) -> Screen:
    """Show the server's cup, or the last one that it finished."""
    return await request.show(ShowCup())


class ShowCup(ShowCupLink):
    """A page of a cup's table."""

    async def run(self, request: Request, *, cups: Cups) -> Screen:
        """Draw the page, with an admin's controls for an admin."""
        server = request.server
        standing = await cups.named(server, self.cup) if self.cup else await cups.latest(server)
        controls = _admins_controls(standing) if request.may_manage else []
        if standing is None:
            return Screen(no_cup_text(), [controls])
        shown = replace(self, cup=standing.cup.id)
        page = page_of(standing.entries, self.page, _ROWS_A_PAGE)
        buttons = page.buttons(lambda number: replace(shown, page=number))
        rules = rules_text(standing)
        if rules and not self.in_full:
            buttons.append(Button(tr("Rules"), replace(shown, in_full=True)))
        table = cup_text(standing, page.items, request.player.id)
        return Screen(lines(table, rules if self.in_full else None, page.label), [buttons, controls])


def _admins_controls(standing: Standing | None) -> list[Button]:
    """Return the buttons that start a cup, or that manage an open one."""
    if standing is None or standing.cup.stage is not Stage.OPEN:
        return [Button(tr("New cup"), NewCupLink(), PRIMARY)]
    shown = standing.cup
    repeating = Button(
        tr("Stop repeating") if shown.repeats else tr("Repeat it"), SetRepeating(shown.id, not shown.repeats)
    )
    return [repeating, Button(tr("End it…"), AskToEnd(shown.id))]


class SetRepeating(Action, name="cup-repeating"):
    """Says whether an open cup begins again when it ends."""

    cup: int
    repeats: bool

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Change it, and show the cup."""
        await organising.set_repeating(request.managed_server, self.cup, self.repeats)
        return await request.show(ShowCup(self.cup))


class AskToEnd(Action, name="cup-ask-end"):
    """Asks whether to end a cup early."""

    cup: int

    async def run(self, request: Request, *, cups: Cups) -> Screen:
        """Say what ending it would do."""
        standing = await cups.named(request.managed_server, self.cup)
        buttons = [
            Button(tr("End it"), EndCup(self.cup), DANGER),
            Button(tr("Keep playing"), ShowCup(self.cup)),
        ]
        return Screen(ending_text(standing), [buttons])


class EndCup(Action, name="cup-end"):
    """Ends a cup early."""

    cup: int

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """End it, and show its result."""
        await organising.end(request.managed_server, self.cup)
        return await request.show(ShowCup(self.cup))


class CupPost(errands.CupPost, KeptPost):
    """Draws the post that keeps a cup's table."""

    what = translatable("The cup's post")

    async def draw(self, *, cups: Cups) -> Screen:
        """Draw the cup's teams and the top of its table."""
        standing = await cups.named(self.server, self.cup)
        buttons = [Button(tr("The cup"), in_private(ShowCup(self.cup))), Button(tr("More"), HomeLink())]
        return Screen(post_text(standing), [buttons], layout=Layout.PLAIN)


PART = Part(commands=[cup], actions=[ShowCup, SetRepeating, AskToEnd, EndCup], errands=[CupPost])
