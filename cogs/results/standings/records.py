"""`/stats` and `/history`: a member's record."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.coach.services.backlog import Backlog
from bot.cups.render import results_text
from bot.cups.services.cups import Cups
from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of
from bot.formats import day_text, number_text
from bot.intake.services.messages import Results
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.results.render import puzzle_name, puzzle_number, title_name
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.results import Result
from bot.review.services.played_games import PlayedGames
from bot.standings.champions.services import Seasons
from bot.standings.services.tables import Tables
from bot.stats.render.card import stats_picture
from bot.stats.render.history import history_entry, nothing_yet, result_label
from bot.stats.render.past_games import NO_GAMES, answer_text, game_entry, games_stats_text
from bot.stats.render.totals import (
    form_text,
    honours_text,
    left_out_notes,
    nothing_counted,
    reviews_text,
    streak_notes,
)
from bot.stats.services import GamesPlayed, History, Records
from bot.titles import UNDATED, title_of
from bot.ui.actions import Action, Reply
from bot.ui.fields import SlugField
from bot.ui.handlers import private
from bot.ui.links import ReviewGameLink, ReviewPuzzleLink
from bot.ui.paging import Page, page_of
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import Button, Option, Screen, Select
from bot.wordle.text import lines, name_text
from cogs.results.choosing import TITLE_HELP, own_titles, read_slug, title_rows
from cogs.results.pastes.submit import replace_button

PRESSER = 0  # as a member: whoever presses the button

_RESULTS_A_PAGE = 5
_REVIEW_SECONDS = 1


@app_commands.command(description=translatable("Games, win rate, streaks, distribution and a calendar"))
@app_commands.describe(member=translatable("Whose; your own by default"), record=TITLE_HELP)
@app_commands.autocomplete(record=own_titles)
@private
async def stats(
    request: Request, member: discord.User | None = None, record: str | None = None, *, records: Records
) -> Screen:
    """Show a member's stats, by default the player's own."""
    slug = await read_slug(records, request.player, record)
    return await request.show(ShowStats((member or request.player).id, slug))


@app_commands.command(description=translatable("Your results with their grids, newest first"))
@app_commands.describe(record=TITLE_HELP, puzzle=translatable("Start at this puzzle number"))
@app_commands.autocomplete(record=own_titles)
@private
async def history(
    request: Request, record: str | None = None, puzzle: int | None = None, *, records: Records
) -> Screen:
    """Show the player's results, from the newest or from a puzzle."""
    slug = await read_slug(records, request.player, record)
    past = await records.history(request.player, slug)
    newer = 0 if puzzle is None else sum((puzzle_number(result) or 0) > puzzle for result in past.results)
    return await request.show(ShowHistory(past.title.slug, skip=min(newer, max(len(past.results) - 1, 0))))


class ShowStats(Action, name="stats"):
    """Shows a member's stats in one title."""

    member: int
    slug: SlugField | None = None

    async def run(
        self,
        request: Request,
        *,
        records: Records,
        backlog: Backlog,
        tables: Tables,
        seasons: Seasons,
        cups: Cups,
    ) -> Screen:
        """Draw the stats, once the member's latest games have had a moment to be reviewed."""
        member = self.member or request.player.id
        is_post = self.reply is Reply.POST
        if self.slug and title_of(self.slug) in UNDATED.values():
            played = await records.games_of(request.player, title_of(self.slug), member, is_post)
            with request.for_audience():
                body = games_stats_text(played.games)
                screen = _stats_screen(member, self.slug, played, bool(played.games), body)
                return signed(screen, request) if is_post else screen
        await backlog.hurry(member, _REVIEW_SECONDS)
        past = await records.history(request.player, self.slug, member, is_post)
        honours = None
        if (server := request.player.server) and past.stats.games and past.title.slug in past.offered:
            month = await tables.table(server, Span.around(Length.MONTH, past.today), past.title.slug)
            won = await seasons.won_by(server, member, past.title)
            cups_played = await cups.played_by(server, member, past.title.slug)
            with request.for_audience():
                honours = lines(honours_text(month, member, won), results_text(cups_played, member))
        with request.for_audience():
            screen = _card_screen(member, past, honours)
            return signed(screen, request) if is_post else screen


class PostStats(ShowStats, name="post-stats"):
    """Posts a member's stats in the channel."""

    reply = Reply.POST


class ShowHistory(Action, name="history"):
    """Shows a page of the player's results in one title."""

    slug: SlugField
    page: int = 0
    skip: int = 0  # the newest results that are left out

    async def run(
        self,
        request: Request,
        note: str | None = None,
        *,
        records: Records,
        results: Results,
        words: PlayedGames,
    ) -> Screen:
        """Draw the page, under a note if one is given."""
        player = request.player
        slug = self.slug
        if title_of(slug) in UNDATED.values():
            return await _games_history(records, player, self)
        past = await records.history(player, slug)
        page = _page(past, self.page, self.skip)
        body = lines(history_entry(each, past.palette) for each in page.items) or nothing_yet(slug)
        paging = page.buttons(lambda number: replace(self, page=number))
        if self.skip:
            paging.append(Button(tr("Newest"), ShowHistory(slug)))
        buttons = []
        if not past.title.is_hosted and page.items:
            rivals = await results.rivals(player, page.items[0].result)
            buttons = [replace_button(rival.result, rival.origin.id) for rival in rivals[-1:]]
            buttons.append(Button(tr("Remove one…"), AskRemove(page.number, slug, self.skip)))
        text = lines("### " + tr("{game} history", game=title_name(slug)), note, body, page.label)
        reviewable = await words.with_words(player, [each.result for each in page.items])
        reviews = [
            Option(tr("Review {puzzle}", puzzle=_short_name(each)), ReviewPuzzleLink(each.puzzle, slug))
            for each in reviewable
        ]
        return Screen(
            text,
            [
                Select(tr("Review a game"), reviews),
                paging,
                *title_rows(slug, past.offered, ShowHistory, buttons),
            ],
        )


class AskRemove(Action, name="ask-remove"):
    """Asks which result on a page of history to remove."""

    page: int
    slug: SlugField
    skip: int = 0

    async def run(self, request: Request, *, records: Records) -> Screen:
        """List the page's results, with a warning that a removal is for good."""
        past = await records.history(request.player, self.slug)
        back = ShowHistory(self.slug, self.page, self.skip)
        shown = [each.result for each in _page(past, self.page, self.skip).items]
        if not shown:
            return await request.show(back)
        text = lines(
            "### " + tr("Remove which result?"),
            tr(
                "It goes as soon as you choose it, and for good: "
                "that puzzle can't be entered or imported again, and counts as a missed day."
            ),
            "-# " + tr("To correct today's result instead, give the right share to `/submit`."),
        )
        options = [
            Option(
                tr("Remove {puzzle}", puzzle=_short_name(each)),
                Remove(each.puzzle, self.page, self.slug, self.skip),
                description=result_label(each),
            )
            for each in shown
        ]
        return Screen(text, [Select(tr("Choose a result"), options), [Button(tr("Keep them"), back)]])


class Remove(Action, name="remove"):
    """Removes one of the player's results for good."""

    puzzle: int
    page: int
    slug: SlugField
    skip: int = 0

    async def run(
        self, request: Request, *, records: Records, results: Results, words: PlayedGames
    ) -> Screen:
        """Remove the result, and show its page of history again."""
        removed = await results.remove(request.player, self.slug, self.puzzle)
        shown = ShowHistory(self.slug, self.page, self.skip)
        note = tr("Removed {puzzle}.", puzzle=puzzle_name(removed))
        return await shown.run(request, note, records=records, results=results, words=words)


def _stats_screen(member: int, slug: str, record: History | GamesPlayed, can_post: bool, body: str) -> Screen:
    """Put a heading and controls around the text of a member's statistics."""
    post = [Button(tr("Post"), PostStats(member, slug))] if can_post else []
    text = lines(f"### {name_text(member, record.name)} · {title_name(slug)}", body)
    return Screen(text, title_rows(slug, record.offered, partial(ShowStats, member), post))


def _card_screen(member: int, past: History, honours: str | None) -> Screen:
    """Return a member's statistics for a title, with their picture if any game counts."""
    slug = past.title.slug
    form = form_text(past.form) if past.form else reviews_text(past.reviews)
    if not past.stats.games:
        return _stats_screen(member, slug, past, False, lines(nothing_counted(past.title, past.judged), form))
    body = lines(honours, form, streak_notes(past.stats), left_out_notes(past.judged, past.is_private))
    picture = stats_picture(past.title, past.stats, _as_drawn(past), past.today, past.palette)
    can_post = past.stats.played.best > 0  # a post leaves late results out
    return replace(_stats_screen(member, slug, past, can_post, body), picture=picture)


async def _games_history(records: Records, player: Player, shown: ShowHistory) -> Screen:
    """Return a page of the player's hosted games, newest first."""
    played = await records.games_of(player, title_of(shown.slug), player.id)
    page = page_of(played.games[::-1], shown.page, _RESULTS_A_PAGE)
    body = lines(game_entry(each, played.palette) for each in page.items) or tr(NO_GAMES)
    paging = page.buttons(lambda number: replace(shown, page=number))
    text = lines(f"### {title_name(shown.slug)}", body, page.label)
    reviews = [
        Option(tr("Review {puzzle}", puzzle=answer_text(each.game)), ReviewGameLink(each.game.id))
        for each in page.items
        if each.game.guesses and each.game.variant.boards == 1
    ]
    titles = title_rows(shown.slug, played.offered, ShowHistory, [])
    return Screen(text, [Select(tr("Review a game"), reviews), paging, *titles], word_set=None)


def _as_drawn(past: History) -> list[Result]:
    """Return the results for the calendar, which greys any that is left out as it does a late one."""
    greyed = (Verdict.LATE, Verdict.STRUCK, Verdict.WEEKEND)
    return [replace(each.result, late=each.verdict in greyed) for each in past.judged]


def _page(past: History, number: int, skip: int) -> Page[Judged]:
    """Return one page of a member's results, newest first."""
    return page_of(past.judged[::-1][skip:], number, _RESULTS_A_PAGE)


def _short_name(result: Result) -> str:
    """Name a result by its puzzle's number, or else by its date."""
    number = puzzle_number(result)
    return day_text(date_of(result.puzzle)) if number is None else number_text(number)


PART = Part(commands=[stats, history], actions=[ShowStats, PostStats, ShowHistory, AskRemove, Remove])
