"""The screen on which an admin sets a cup up. Every control checks Manage Server."""

from itertools import product

from bot.cups.render import draft_text, scoring_name, team_name, teams_text
from bot.cups.rules.cups import Cup, cup_name, usual_days
from bot.cups.rules.teams import MOST_TEAMS
from bot.cups.services.cups import Cups
from bot.cups.services.organising import Organising
from bot.dates.periods import Length, Span
from bot.dates.typed import read_range
from bot.errors import Refusal
from bot.language import tr, tr_as, tr_count
from bot.results.render import title_name
from bot.standings.render import span_name
from bot.standings.rules.ranking import OVERALL, RACES
from bot.standings.services.tables import Tables
from bot.ui.actions import Action, Reply
from bot.ui.fields import SlugField, SpanField
from bot.ui.host import Host
from bot.ui.links import NewCupLink
from bot.ui.parts import Part
from bot.ui.permissions import permissions_in
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, PRIMARY, Button, MemberSelect, Option, Prompt, Row, Screen, Select
from bot.wordle.text import lines
from cogs.results.cups.showing import ShowCup


class NewCup(NewCupLink):
    """Opens the server's draft of a cup."""

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Show the draft, which is ready to start."""
        return await request.show(ShowDraft((await organising.draft(request.managed_server)).id))


class ShowDraft(Action, name="cup-draft"):
    """Shows a cup as it would start, with a control for each of its terms."""

    cup: int

    async def run(self, request: Request, *, cups: Cups, tables: Tables) -> Screen:
        """Draw the draft."""
        standing = await cups.named(request.managed_server, self.cup)
        cup = standing.cup
        slugs = [slug for slug in await tables.offered(cup.server) if slug not in (OVERALL, RACES)]
        buttons = [
            Button(tr("Start"), StartCup(cup.id), PRIMARY),
            Button(tr_as("of a cup", "Name"), AskCupName(cup.id)),
            Button(
                tr("Don't repeat") if cup.repeats else tr("Repeat it"), SetRepeats(cup.id, not cup.repeats)
            ),
        ]
        if cup.teams:
            buttons.append(Button(tr("Pick teams"), ShowTeams(cup.id)))
        return Screen(draft_text(standing), [*_selects(cup, slugs, standing.today), buttons])


def _selects(cup: Cup, slugs: list[str], today: int) -> list[Row]:
    """Return a draft's menus of games, days, scoring and teams."""
    games = [Option(title_name(slug), SetGame(cup.id, slug), slug == cup.title) for slug in slugs]
    spans = {(span.first, span.last): span for span in [cup.span, *usual_days(today)]}
    days = [
        Option(_days_label(span, today), SetDays(cup.id, span), ends == (cup.first, cup.last))
        for ends, span in spans.items()
    ]
    scoring = [
        Option(scoring_name(*way), SetScoring(cup.id, *way), way == (cup.golf, cup.handicaps))
        for way in product((False, True), repeat=2)
    ]
    teams = [
        Option(
            tr_count("{count} team", "{count} teams", number) if number else tr("No teams"),
            SetTeams(cup.id, number),
            number == cup.teams,
        )
        for number in (0, *range(2, MOST_TEAMS + 1))
    ]
    return [
        Select(tr("Game"), games[:MOST_OPTIONS]),
        Select(tr("Days"), [*days, Option(tr("Other days…"), AskDays(cup.id))]),
        Select(tr("Scoring"), scoring),
        Select(tr("Teams"), teams),
    ]


def _days_label(span: Span, today: int) -> str:
    """Name a stretch of days that a cup could have."""
    if span.length is Length.WEEK:
        return tr("Next week")
    if span.first == today:
        return tr_count("{count} day from today", "{count} days from today", span.last - span.first + 1)
    return span_name(span)


class SetGame(Action, name="cup-game"):
    """Chooses a draft's game."""

    cup: int
    slug: SlugField

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Change it, and show the draft."""
        await organising.change(request.managed_server, self.cup, title=self.slug)
        return await request.show(ShowDraft(self.cup))


class SetScoring(Action, name="cup-scoring"):
    """Chooses how a draft is scored."""

    cup: int
    golf: bool
    handicaps: bool

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Change it, and show the draft."""
        await organising.change(request.managed_server, self.cup, golf=self.golf, handicaps=self.handicaps)
        return await request.show(ShowDraft(self.cup))


class SetTeams(Action, name="cup-teams"):
    """Deals a draft's members into so many teams, or into none."""

    cup: int
    teams: int

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Deal them, and show the draft."""
        await organising.change(request.managed_server, self.cup, teams=self.teams)
        return await request.show(ShowDraft(self.cup))


class SetRepeats(Action, name="cup-repeats"):
    """Says whether a draft will begin again when it ends."""

    cup: int
    repeats: bool

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Change it, and show the draft."""
        await organising.change(request.managed_server, self.cup, repeats=self.repeats)
        return await request.show(ShowDraft(self.cup))


class SetDays(Action, name="cup-days"):
    """Gives a draft the days that were chosen, or else those that were typed."""

    cup: int
    days: SpanField | None = None

    async def run(self, request: Request, *, organising: Organising, tables: Tables) -> Screen:
        """Change them, and show the draft."""
        server = request.managed_server
        days = self.days or read_range(request.typed_word, await tables.today(server), None, upcoming=True)
        await organising.set_days(server, self.cup, days)
        return await request.show(ShowDraft(self.cup))


class AskDays(Action, name="cup-ask-days"):
    """Asks for a draft's first and last day."""

    reply = Reply.FORM

    cup: int

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        request.check_may_manage()
        # Translators: the examples are typed in, so they must be ones that the bot can read.
        note = tr("Such as: 1-24 Dec, or Monday to Friday")
        return Prompt(tr("The cup's days"), SetDays(self.cup), label=tr("Its first and last day"), note=note)


class AskCupName(Action, name="cup-ask-name"):
    """Asks for a draft's name."""

    reply = Reply.FORM

    cup: int

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        request.check_may_manage()
        return Prompt(
            tr("Name the cup"), SetName(self.cup), label=tr("Its name"), note=tr("Such as: Winter Cup")
        )


class SetName(Action, name="cup-name"):
    """Gives a draft the name that was typed."""

    cup: int

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Change it, and show the draft."""
        await organising.change(request.managed_server, self.cup, name=cup_name(request.typed_word))
        return await request.show(ShowDraft(self.cup))


class ShowTeams(Action, name="cup-sides"):
    """Shows a draft's teams, each with a list of members to move into it."""

    cup: int

    async def run(self, request: Request, *, cups: Cups) -> Screen:
        """Draw the teams."""
        standing = await cups.named(request.managed_server, self.cup)
        teams = standing.cup.teams
        lists = [
            MemberSelect(tr("Move someone to team {team}", team=team_name(team)), Pick(self.cup, team))
            for team in range(teams)
        ]
        buttons = [
            Button(tr("Done"), ShowDraft(self.cup), PRIMARY),
            Button(tr_as("members into teams", "Deal evenly"), SetTeams(self.cup, teams)),
        ]
        return Screen(lines("### " + tr("Pick the teams"), teams_text(standing)), [*lists, buttons])


class Pick(Action, name="cup-pick"):
    """Moves the chosen member into one of a draft's teams."""

    cup: int
    team: int

    async def run(self, request: Request, *, organising: Organising) -> Screen:
        """Move them, and show the teams."""
        await organising.pick(request.managed_server, self.cup, request.chosen_member, self.team)
        return await request.show(ShowTeams(self.cup))


class StartCup(Action, name="cup-start"):
    """Starts a draft, with its post in this channel."""

    cup: int

    async def run(self, request: Request, *, organising: Organising, host: Host) -> Screen:
        """Start it, and show it."""
        server = request.managed_server
        allowed = permissions_in(host, request.channel)
        if not (allowed.view_channel and allowed.send_messages):
            raise Refusal(
                tr("I can't post in this channel. Use `/cup` in one where I can: your choices are kept.")
            )
        await organising.start(server, self.cup, request.channel)
        return await request.show(ShowCup(self.cup))


PART = Part(
    actions=[
        NewCup,
        ShowDraft,
        SetGame,
        SetScoring,
        SetTeams,
        SetRepeats,
        SetDays,
        AskDays,
        AskCupName,
        SetName,
        ShowTeams,
        Pick,
        StartCup,
    ]
)
