"""`/stats` and `/history`"""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.dates.periods import Length, Span
from bot.dates.puzzles import date_of, day_text
from bot.recaps.render import honours_text
from bot.results.render import puzzle_name, puzzle_number, title_name
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.results import Result
from bot.stats.render.card import stats_picture
from bot.stats.render.history import (
    form_text,
    history_entry,
    left_out_notes,
    nothing_counted,
    nothing_yet,
    result_label,
    reviews_text,
    streak_notes,
)
from bot.stats.render.past_games import NO_GAMES, game_entry, games_stats_text
from bot.stats.services import History
from bot.titles import UNDATED, WORDLE, title_of
from bot.ui.actions import Action, Reply
from bot.ui.fields import SlugField
from bot.ui.handlers import private
from bot.ui.links import ReviewGameLink, ReviewPuzzleLink
from bot.ui.paging import Page, page_of
from bot.ui.parts import Part
from bot.ui.replies import signed
from bot.ui.request import Request
from bot.ui.screen import Button, Option, Row, Screen, Select
from bot.wordle.text import lines, name_text
from cogs.results.choosing import TITLE_HELP, own_titles, read_slug, title_rows
from cogs.results.pastes.submit import replace_button

PRESSER = 0  # as a member: whoever presses the button

_RESULTS_A_PAGE = 5
_REVIEW_SECONDS = 1
_LONGEST_WAIT = 5  # a slower review is left to the periodic job


@app_commands.command(description="Games, win rate, streaks, distribution and a calendar")
@app_commands.describe(member="Whose; your own by default", record=TITLE_HELP)
@app_commands.autocomplete(record=own_titles)
@private
async def stats(request: Request, member: discord.User | None = None, record: str | None = None) -> Screen:
    slug = await read_slug(request, record)
    return await request.show(ShowStats((member or request.interaction.user).id, slug))


@app_commands.command(description="Your results with their grids, newest first")
@app_commands.describe(record=TITLE_HELP, puzzle="Start at this puzzle number")
@app_commands.autocomplete(record=own_titles)
@private
async def history(request: Request, record: str | None = None, puzzle: int | None = None) -> Screen:
    slug = await read_slug(request, record)
    past = await request.services.records.history(request.player, slug)
    newer = 0 if puzzle is None else sum((puzzle_number(result) or 0) > puzzle for result in past.results)
    return await request.show(ShowHistory(past.title.slug, skip=min(newer, max(len(past.results) - 1, 0))))


class ShowStats(Action, name="stats"):
    member: int
    slug: SlugField | None = None

    async def run(self, request: Request) -> Screen:
        services = request.services
        member = self.member or request.player.id
        is_post = self.reply is Reply.POST
        if self.slug and title_of(self.slug) in UNDATED.values():
            return await _games_stats(request, self.slug, member, is_post)
        with suppress(TimeoutError):
            await asyncio.wait_for(services.backlog.work_for(member, _REVIEW_SECONDS), _LONGEST_WAIT)
        past = await services.records.history(request.player, self.slug, member, is_post)
        heading = f"### {name_text(member, past.name)} · {title_name(past.title.slug)}"
        form = form_text(past.form) if past.form else reviews_text(past.reviews)
        post = [Button("Post", PostStats(member, past.title.slug))] if past.stats.games else []
        rows = title_rows(past.title.slug, past.offered, lambda other: ShowStats(member, other), post)
        if not past.stats.games:
            return Screen(lines(heading, nothing_counted(past.title, past.judged), form), rows)
        picture = stats_picture(past.title, past.stats, _as_drawn(past), past.today, past.palette)
        return Screen(
            lines(
                heading,
                await _honours(request, member, past),
                form,
                streak_notes(past.stats),
                left_out_notes(past.judged),
            ),
            rows,
            picture,
        )


class PostStats(ShowStats, name="post-stats"):
    reply = Reply.POST

    async def run(self, request: Request) -> Screen:
        return signed(await super().run(request), request)


class ShowHistory(Action, name="history"):
    slug: SlugField
    page: int = 0
    skip: int = 0  # the newest results that are left out

    async def run(self, request: Request) -> Screen:
        return await self.screen(request)

    async def screen(self, request: Request, note: str | None = None) -> Screen:
        services = request.services
        player = request.player
        slug = self.slug
        if title_of(slug) in UNDATED.values():
            return await _games_history(request, self)
        past = await services.records.history(player, slug)
        page = _page(past, self.page, self.skip)
        body = lines(history_entry(each, past.palette) for each in page.items) or nothing_yet(slug)
        paging = page.buttons(lambda number: replace(self, page=number))
        if self.skip:
            paging.append(Button("Newest", ShowHistory(slug)))
        buttons = []
        if not past.title.is_hosted and page.items:
            rivals = await services.results.rivals(player, page.items[0].result)
            buttons = [replace_button(rival.result, rival.origin.id) for rival in rivals[-1:]]
            buttons.append(Button("Remove one…", AskRemove(page.number, slug, self.skip)))
        text = lines(f"### {title_name(slug)} history", note, body, page.label)
        reviewable = await services.words.with_words(player, [each.result for each in page.items])
        reviews = [
            Option(f"Review {_short_name(each)}", ReviewPuzzleLink(each.puzzle, slug)) for each in reviewable
        ]
        return Screen(
            text, [_review_row(reviews), paging, *title_rows(slug, past.offered, ShowHistory, buttons)]
        )


class AskRemove(Action, name="ask-remove"):
    page: int
    slug: SlugField = WORDLE.slug
    skip: int = 0

    async def run(self, request: Request) -> Screen:
        past = await request.services.records.history(request.player, self.slug)
        back = ShowHistory(self.slug, self.page, self.skip)
        shown = [each.result for each in _page(past, self.page, self.skip).items]
        if not shown:
            return await request.show(back)
        text = lines(
            "### Remove which result?",
            "It goes as soon as you choose it, and for good: that puzzle can't be entered or imported again, "
            "and counts as a missed day.",
            "-# To correct today's result instead, give the right share to `/submit`.",
        )
        options = [
            Option(
                f"Remove {_short_name(each)}",
                Remove(each.puzzle, self.page, self.slug, self.skip),
                description=result_label(each),
            )
            for each in shown
        ]
        return Screen(text, [Select("Choose a result", options), [Button("Keep them", back)]])


class Remove(Action, name="remove"):
    puzzle: int
    page: int
    slug: SlugField = WORDLE.slug
    skip: int = 0

    async def run(self, request: Request) -> Screen:
        removed = await request.services.results.remove(request.player, self.slug, self.puzzle)
        return await ShowHistory(self.slug, self.page, self.skip).screen(
            request, f"Removed {puzzle_name(removed)}."
        )


async def _games_stats(request: Request, slug: str, member: int, is_post: bool) -> Screen:
    played = await request.services.records.games_of(request.player, title_of(slug), member, is_post)
    post = [Button("Post", PostStats(member, slug))] if played.games else []
    text = lines(f"### {name_text(member, played.name)} · {title_name(slug)}", games_stats_text(played.games))
    return Screen(text, title_rows(slug, played.offered, lambda other: ShowStats(member, other), post))


async def _games_history(request: Request, shown: ShowHistory) -> Screen:
    player = request.player
    played = await request.services.records.games_of(player, title_of(shown.slug), player.id)
    page = page_of(played.games[::-1], shown.page, _RESULTS_A_PAGE)
    body = lines(game_entry(each, played.palette) for each in page.items) or NO_GAMES
    paging = page.buttons(lambda number: replace(shown, page=number))
    text = lines(f"### {title_name(shown.slug)}", body, page.label)
    reviews = [
        Option(f"Review {each.game.answer.upper()}", ReviewGameLink(each.game.id))
        for each in page.items
        if each.game.guesses and each.game.variant.boards == 1
    ]
    titles = title_rows(shown.slug, played.offered, ShowHistory, [])
    return Screen(text, [_review_row(reviews), paging, *titles])


def _review_row(options: list[Option]) -> Row:
    return Select("Review a game", options) if options else []


async def _honours(request: Request, member: int, past: History) -> str | None:
    server = request.player.server
    services = request.services
    if server is None or past.title.slug not in past.offered:
        return None
    month = await services.tables.table(server, Span.around(Length.MONTH, past.today), past.title.slug)
    return honours_text(month, member, await services.seasons.won_by(server, member, past.title))


def _as_drawn(past: History) -> list[Result]:
    """The calendar greys a struck result, as it does a late one."""
    return [replace(each.result, late=each.verdict in (Verdict.LATE, Verdict.STRUCK)) for each in past.judged]


def _page(past: History, number: int, skip: int) -> Page[Judged]:
    return page_of(past.judged[::-1][skip:], number, _RESULTS_A_PAGE)


def _short_name(result: Result) -> str:
    number = puzzle_number(result)
    return day_text(date_of(result.puzzle)) if number is None else f"{number:,}"


PART = Part(commands=[stats, history], actions=[ShowStats, PostStats, ShowHistory, AskRemove, Remove])
