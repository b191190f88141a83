"""One member's puzzle, as a server has it, and the controls that mend it."""

from dataclasses import replace

from bot.admin.services.settings import Servers
from bot.dates.puzzles import date_of
from bot.dates.typed import read_day
from bot.intake.services.calendars import Calendars
from bot.language import tr, tr_as
from bot.mending.render import day_label, standing_text
from bot.mending.rules import Standing
from bot.mending.services import Mending
from bot.results.rules.ledger import Key
from bot.servers.rules import Server
from bot.standings.services.tables import Tables
from bot.titles import Title, shown_name, title_of
from bot.titles.title import Unit
from bot.ui.actions import Action, Reply
from bot.ui.delivery import text_digest
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, Button, MemberSelect, Option, Prompt, Row, Screen, Select
from bot.wordle.text import lines
from cogs.results.admin.mending.desk import Aimed, ShowCardLink, ShowLogLink, UndoMend, mended, name_of

_DAYS_LISTED = 14
_MOST_TURNS_ON_BUTTONS = 6
_SCORES_A_ROW = 4


class ShowCard(ShowCardLink):
    """Shows what the server has for a member's puzzle, with every way to mend it."""

    async def run(
        self, request: Request, *, mending: Mending, servers: Servers, calendars: Calendars, tables: Tables
    ) -> Screen:
        """Draw the card."""
        server = await servers.get(request.managed_server)
        key = self.key_in(server)
        name = await name_of(request, mending, key.player)
        standing = await mending.standing(server.id, key)
        today = calendars.day_at(server, request.now)
        calendar = calendars.numbering(server, key.title)
        number = calendar.number_on(date_of(key.puzzle)) if calendar else None
        advice = f"-# {tr('Tap the right score.')}" if _has_score_buttons(title_of(key.title)) else None
        text = lines(standing_text(key, name, standing, number, today), standing.obstacle or advice)
        rows = [
            *self._scores(title_of(key.title), standing),
            self._days(today),
            self._games(server, key, await tables.offered(server.id)),
            self._for_result(standing),
            self._for_member(standing),
        ]
        return Screen(text, rows)

    def _scores(self, title: Title, standing: Standing) -> list[Row]:
        """Return the buttons for entering or correcting a score, if that can be done."""
        if standing.obstacle:
            return []
        if not _has_score_buttons(title):
            return [
                [Button(tr("Correct score") if standing.result else tr("Enter score"), AskScore(*self.aim))]
            ]
        scores = [*map(str, range(1, (title.out_of or 0) + 1)), "X"]
        buttons = [Button(f"{score}/{title.out_of}", EnterScore(*self.aim, score)) for score in scores]
        return [buttons[:_SCORES_A_ROW], buttons[_SCORES_A_ROW:]]

    def _days(self, today: int) -> Select:
        """Return the menu of recent days."""
        days = sorted({*range(today, today - _DAYS_LISTED, -1), self.puzzle}, reverse=True)
        options = [
            Option(day_label(day, today), replace(self, puzzle=day), day == self.puzzle) for day in days
        ]
        return Select(tr("Another day"), [*options, Option(tr("Another day…"), AskDay(*self.aim))])

    def _games(self, server: Server, key: Key, played: list[str]) -> Select:
        """Return the menu of the server's titles.

        Those that are played here come first, since not all may fit.
        """
        titles = sorted(
            {*server.tracked, title_of(key.title)},
            key=lambda title: (title.slug != key.title, title.slug not in played, shown_name(title)),
        )
        options = [
            Option(shown_name(title), replace(self, game=text_digest(title.slug)), title.slug == key.title)
            for title in titles[:MOST_OPTIONS]
        ]
        return Select(tr("Another game"), options)

    def _for_result(self, standing: Standing) -> list[Button]:
        """Return the buttons that act on the card's result, such as Admit and Strike."""
        buttons = []
        if standing.result and standing.result.late and not standing.obstacle:
            buttons.append(Button(tr_as("let a late result count", "Admit"), Admit(*self.aim)))
        if standing.strike:
            buttons.append(Button(tr("Undo strike"), UndoMend(standing.strike)))
        elif standing.result:
            buttons.append(Button(tr_as("leave a result out of the tables", "Strike"), Strike(*self.aim)))
        if standing.result and not title_of(standing.result.title).is_hosted:
            buttons.append(Button(tr("Give to…"), AskWhose(*self.aim)))
        return buttons

    def _for_member(self, standing: Standing) -> list[Button]:
        """Return the buttons to hide or show the member, and to go back."""
        hiding = Button(tr("Hide member"), Hide(self.player))
        if standing.hide:
            hiding = Button(tr("Show member"), UndoMend(standing.hide))
        return [hiding, Button(tr("Back"), ShowLogLink(0, self.game, self.puzzle))]


def _has_score_buttons(title: Title) -> bool:
    is_counted = title.unit is Unit.GUESSES and title.out_of is not None
    return is_counted and (title.out_of or 0) <= _MOST_TURNS_ON_BUTTONS


class AskDay(Aimed, name="mend-ask-day"):
    """Asks for a day that the list lacks."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        _ = request.managed_server
        # Translators: the examples are typed in, so they must be ones that the bot can read.
        note = tr("Such as last Tuesday, 25 Dec, or the puzzle's number")
        return Prompt(tr("Another day"), GoToDay(*self.aim), label=tr("Which day?"), note=note)


class GoToDay(Aimed, name="mend-day"):
    """Turns the card to a typed day."""

    async def run(self, request: Request, *, servers: Servers, calendars: Calendars) -> Screen:
        """Read the day by the game's own calendar, and show its card."""
        server = await servers.get(request.managed_server)
        calendar = calendars.numbering(server, self.key_in(server).title)
        day = read_day(request.typed_word, calendars.day_at(server, request.now), calendar)
        return await request.show(ShowCard(self.player, self.game, day))


class AskScore(Aimed, name="mend-ask-score"):
    """Asks for a score that has no button."""

    reply = Reply.FORM

    async def run(self, request: Request, *, servers: Servers) -> Prompt:
        """Open the form."""
        title = title_of(self.key_in(await servers.get(request.managed_server)).title)
        note = tr("Such as 1:12, or X for a loss") if title.unit.is_time else tr("A number, or X for a loss")
        label = tr("Mistakes") if title.unit is Unit.MISTAKES else tr("The score, as the game prints it")
        return Prompt(tr("The right score"), EnterScore(*self.aim), label=label, note=note)


class EnterScore(Aimed, name="mend-score"):
    """Enters a missing result, or corrects a score."""

    score: str | None = None  # typed, by default

    async def run(self, request: Request, *, mending: Mending, servers: Servers) -> Screen:
        """Enter it, and offer to undo that."""
        server = await servers.get(request.managed_server)
        name = await name_of(request, mending, self.player)
        score = self.score or request.typed_word
        mend = await mending.enter(server.id, request.player.id, self.key_in(server), score, name)
        return await mended(request, mending, mend)


class Admit(Aimed, name="mend-admit"):
    """Lets a late result count."""

    async def run(self, request: Request, *, mending: Mending, servers: Servers) -> Screen:
        """Admit it, and offer to undo that."""
        server = await servers.get(request.managed_server)
        mend = await mending.admit(server.id, request.player.id, self.key_in(server))
        return await mended(request, mending, mend)


class Strike(Aimed, name="mend-strike"):
    """Leaves a result out of the server's tables."""

    async def run(self, request: Request, *, mending: Mending, servers: Servers) -> Screen:
        """Strike it, and offer to undo that."""
        server = await servers.get(request.managed_server)
        mend = await mending.strike(server.id, request.player.id, self.key_in(server))
        return await mended(request, mending, mend)


class AskWhose(Aimed, name="mend-whose"):
    """Asks whom a result should go to."""

    async def run(self, request: Request) -> Screen:
        """Offer the server's members."""
        _ = request.managed_server
        rows: list[Row] = [
            MemberSelect(tr("Choose a member"), Give(*self.aim)),
            [Button(tr("Back"), ShowCard(*self.aim))],
        ]
        return Screen(tr("Whose result is it? They get its score and grid, but not its words."), rows)


class Give(Aimed, name="mend-give"):
    """Gives a result to the member who was chosen."""

    async def run(self, request: Request, *, mending: Mending, servers: Servers) -> Screen:
        """Give it, and offer to undo that."""
        server = await servers.get(request.managed_server)
        to = request.chosen_member
        mend = await mending.give(server.id, request.player.id, self.key_in(server), to.id, to.name)
        return await mended(request, mending, mend)


class Hide(Action, name="mend-hide"):
    """Leaves a member out of the server's tables and posts."""

    player: int

    async def run(self, request: Request, *, mending: Mending) -> Screen:
        """Hide them, and offer to undo that."""
        mend = await mending.hide(request.managed_server, request.player.id, self.player)
        return await mended(request, mending, mend)


PART = Part(actions=[ShowCard, AskDay, GoToDay, AskScore, EnterScore, Admit, Strike, AskWhose, Give, Hide])
