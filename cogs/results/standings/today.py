"""`/today`: the day in one screen, and friends' boards."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.dates.puzzles import date_of
from bot.decoding.days.services import Days
from bot.formats import day_text
from bot.language import tr, tr_as, translatable
from bot.members.rules import Palette
from bot.recaps.render import today_text
from bot.recaps.today.services import DayViews, FriendsBoard
from bot.results.render import result_score, title_name
from bot.results.rules.ledger import Verdict, first_open_day
from bot.results.services import Reactions
from bot.titles import shown_name, title_of
from bot.ui.actions import Action
from bot.ui.fields import SlugField
from bot.ui.handlers import private
from bot.ui.links import BringLink, PlayLink, ReviewFriendLink
from bot.ui.membership import Membership
from bot.ui.paging import page_of
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import MOST_OPTIONS, PRIMARY, Button, Option, Screen, Select
from bot.wordle.text import dotted, lines, name_text, squares
from cogs.results.pastes.reasons import replace_buttons
from cogs.results.personal.bringing import StopBringing

_BOARDS_A_PAGE = 5  # clients stop drawing a message at about 200 emoji and bits of markdown


@app_commands.command(description=translatable("Who has played what today, and what you have left"))
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def today(request: Request) -> Screen:
    """Show who has played what today."""
    return await request.show(ShowDay())


class ShowDay(Action, name="today"):
    """Shows a server's day: every title's scores, and what the player has left."""

    puzzle: int | None = None

    async def _with_bots_game(self, request: Request, days: Days, puzzle: int) -> Screen:
        """Have the bot play the day's puzzle, and then show the day again."""
        await days.play_along(request.server, puzzle)
        return await request.show(ShowDay(puzzle))

    async def run(
        self,
        request: Request,
        *,
        day_views: DayViews,
        days: Days,
        membership: Membership,
        reactions: Reactions,
    ) -> Screen:
        """Draw the day, and again later if the bot has its own game to play."""
        server = request.server
        viewer = request.player.id
        await membership.glance_at_bringers(server, self.puzzle)
        day = await day_views.day_view(server, viewer, self.puzzle)
        puzzle = day.puzzle
        explanations = await reactions.explain(request.player, puzzle)
        text = today_text(day, await day_views.palette(request.player), explanations)
        company = [table.slug for table in day.tables if any(each.player != viewer for each in table.entries)]
        options = [
            Option(shown_name(title_of(slug)), ShowBoards(puzzle, slug))
            for slug in company
            if slug in day.verdicts
        ]
        buttons = [Button(f"◀ {day_text(date_of(puzzle - 1))}", ShowDay(puzzle - 1))]
        if puzzle < day.today:
            buttons.append(Button(tr("Today"), ShowDay()))
        elif day.daily.slug in {table.slug for table in day.tables} - day.verdicts.keys():
            buttons.append(Button(tr("Play my daily"), PlayLink(), PRIMARY))
        if day.is_bringing:
            buttons.append(Button(tr("Stop bringing my results"), StopBringing(server)))
        elif Verdict.ELSEWHERE in day.verdicts.values() and puzzle >= first_open_day(day.today):
            since = day_text(date_of(first_open_day(day.today)))
            seen = tr("If you bring your results, this server sees all of them from {date} on.", date=since)
            text = lines(text, f"-# {seen}")
            buttons.append(Button(tr("Bring my results here"), BringLink(server)))
        if company and not options:
            text = lines(text, "-# " + tr("Finish a puzzle that friends have played to see their boards."))
        return Screen(
            text,
            [
                Select(tr("Friends' boards"), options[:MOST_OPTIONS]),
                replace_buttons(explanations),
                buttons,
            ],
            later=partial(self._with_bots_game, request, days, puzzle) if day.bot.is_outdated else None,
        )


class ShowBoards(Action, name="boards"):
    """Shows a page of friends' boards for one puzzle."""

    puzzle: int
    slug: SlugField
    page: int = 0

    async def run(self, request: Request, *, day_views: DayViews) -> Screen:
        """Draw the boards, or first ask whether the player shows their own words."""
        slug = self.slug
        puzzle = self.puzzle
        boards = await day_views.boards(request.server, request.player.id, slug, puzzle)
        profile = await day_views.profile(request.player)
        if profile.shows_words is None and title_of(slug).has_words:
            answers = [
                Button(label, ChooseToShow(shows, puzzle, slug))
                for label, shows in ((tr("Show them"), True), (tr("Keep them private"), False))
            ]
            return Screen(_question(), [answers])
        page = page_of(boards, self.page, _BOARDS_A_PAGE)
        text = lines(
            f"### {title_name(slug)} · {day_text(date_of(puzzle))}",
            [_board_text(board, profile.palette) for board in page.items] or tr("Nobody else has played it."),
            page.label,
        )
        options = [
            Option(board.entry.name or tr("A member"), ReviewFriendLink(board.entry.player, slug, puzzle))
            for board in page.items
            if board.has_words
        ]
        buttons = [
            *page.buttons(lambda number: replace(self, page=number)),
            Button(tr("Back"), ShowDay(puzzle)),
        ]
        return Screen(text, [Select(tr("See their words"), options), buttons])


class ChooseToShow(Action, name="show-words"):
    """Answers whether the player shows their words to friends."""

    shows: bool
    puzzle: int
    slug: SlugField

    async def run(self, request: Request, *, day_views: DayViews) -> Screen:
        """Store the answer, and go on to the boards."""
        await day_views.set_shows_words(request.player, self.shows)
        return await request.show(ShowBoards(self.puzzle, self.slug))


def _question() -> str:
    """Ask whether the player shows their words to friends."""
    return lines(
        "### " + tr("Show your words to friends?"),
        tr("Friends who have finished the same puzzle could see your guesses and your review."),
        tr("Everyone sees your colours either way."),
        "-# " + tr("I ask only once. `/me words` changes it."),
    )


def _board_text(board: FriendsBoard, palette: Palette) -> str:
    """Write a player's name and score above their grid."""
    result = board.result
    header = dotted(
        name_text(board.entry.player, board.entry.name),
        f"**{result_score(result)}**",
        tr_as("a result", "assisted") if result.assisted else None,
    )
    return lines(header, (f"-# {squares(row, palette)}" for row in result.rows))


PART = Part(commands=[today], actions=[ShowDay, ShowBoards, ChooseToShow])
