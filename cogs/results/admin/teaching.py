"""Teach the bot a game from one of its shares, and have it forget one."""

import re
from dataclasses import astuple, replace
from datetime import datetime

import discord
from discord import app_commands

from bot.admin.rules import (
    Interpretation,
    check_is_new,
    choices,
    example_from,
    likeliest,
    likeliest_name,
    typed_name,
)
from bot.admin.services.settings import Servers
from bot.dates.puzzles import date_of, puzzle_on
from bot.errors import Refusal
from bot.formats import day_text, number_text
from bot.intake.services.calendars import Calendars
from bot.language import tr, translatable
from bot.results.render import puzzle_name, result_score, title_name
from bot.results.rules.shares import Share
from bot.servers.rules import Server
from bot.titles import title_of
from bot.ui.actions import Action, Reply
from bot.ui.fields import SlugField
from bot.ui.handlers import private
from bot.ui.links import CancelLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Prompt, Screen, Select
from bot.wordle.text import lines
from cogs.results.scans.imports import StartImport

_EXAMPLE = re.compile(r"```\n(.*)\n```", re.S)
_HIGHEST_NUMBER = 50_000
_START_AGAIN = translatable("I have lost that share. Choose **Track this game** on it again.")


@app_commands.context_menu(name="Track this game")
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
@app_commands.guild_install()
@private
async def track_this_game(
    request: Request, message: discord.Message, *, servers: Servers, calendars: Calendars
) -> Screen:
    """Offer to learn the game whose share is in a message."""
    server = await servers.get(request.managed_server)
    example = example_from(message.content)
    name = likeliest_name(example, request.now, server.titles)
    posted = calendars.day_at(server, message.created_at)
    return _question(server, example, ReadExample(name, posted, day=posted), request.now)


class _Reading(Action):
    """A control that carries one way to read an example share."""

    game: str
    posted: int  # the day of the example's message
    day: int | None = None  # the day of its puzzle; None if the game goes by the day posted
    place: int | None = None  # of the score, among the choices
    more_is_better: bool | None = None


class ReadExample(_Reading, name="example"):
    """Shows one way to read an example share, for an admin to confirm."""

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Ask again, with the score, the direction or the day that was chosen."""
        return _question(await servers.get(request.managed_server), _example_on(request), self, request.now)


class AskName(_Reading, name="ask-name"):
    """Asks for the name of the game that is being taught."""

    reply = Reply.FORM

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        return Prompt(
            tr("Edit the name"),
            Rename(*astuple(self)),
            label=tr("The game's name"),
            note=tr("As its share prints it"),
        )


class Rename(_Reading, name="rename"):
    """Gives the game that is being taught a typed name, and keeps its score, direction and day."""

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Read the example again by the new name."""
        example = _example_on(request)
        name = typed_name(request.typed_word, example, request.now)
        server = await servers.get(request.managed_server)
        before = [_label(each) for each in choices(example, self.game, request.now)]
        after = [_label(each) for each in choices(example, name, request.now)]
        score = before[self.place] if self.place is not None and self.place < len(before) else None
        asked = ReadExample(name, self.posted, self.day)
        if score in after:  # a new name may take in a number, or let one go
            asked = replace(asked, place=after.index(score), more_is_better=self.more_is_better)
        return _question(server, example, asked, request.now)


class Teach(Action, name="teach"):
    """Starts tracking a taught game in this server."""

    slug: SlugField
    day_zero: int | None = None  # the day of its puzzle 0; None is by the day posted

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Store the game, and offer to import its past."""
        day_zero = None if self.day_zero is None else date_of(self.day_zero)
        slug = await servers.teach(request.managed_server, self.slug, day_zero)
        text = tr(
            "{game} is tracked here from now on. An import adds the shares already posted.",
            game=title_name(slug),
        )
        read_past = Button(tr("Import this channel"), StartImport(request.channel), PRIMARY)
        return Screen(text, [[read_past, Button(tr("Forget it"), Forget(slug))]])


class Forget(Action, name="forget-game"):
    """Stops tracking a taught game in this server."""

    slug: SlugField

    async def run(self, request: Request, *, servers: Servers) -> Screen:
        """Forget the game, and offer to undo that."""
        server = await servers.get(request.managed_server)
        await servers.forget(server.id, self.slug)
        day_zero = server.day_zeros.get(self.slug)
        text = tr(
            "I no longer read or show {game} here. Members keep their results.", game=title_name(self.slug)
        )
        return Screen(
            text, [[Button(tr("Undo"), Teach(self.slug, puzzle_on(day_zero) if day_zero else None))]]
        )


def _example_on(request: Request) -> str:
    """Return the example that the question shows. None is stored, so the buttons outlive a restart."""
    shown = _EXAMPLE.search(request.screen_text)
    if shown is None:
        raise Refusal(tr(_START_AGAIN))
    return shown[1]


def _question(server: Server, example: str, asked: ReadExample, now: datetime) -> Screen:
    """Return the screen that asks an admin to confirm how an example share is read."""
    found = choices(example, asked.game, now)
    if not found or (asked.place or 0) >= len(found):
        raise Refusal(tr(_START_AGAIN))
    place = found.index(likeliest(found)) if asked.place is None else asked.place
    figure = found[place].figure
    as_asked = choices(example, asked.game, now, asked.more_is_better)
    choice = next((each for each in as_asked if each.figure == figure), None)
    if choice is None:
        raise Refusal(tr("I can't read this game that way round. A shorter name may help."))
    check_is_new(choice.share.title, server.titles)

    options = [
        Option(_label(each), replace(asked, place=index, more_is_better=None), chosen=index == place)
        for index, each in enumerate(found)
    ]
    other_way = replace(asked, place=place, more_is_better=not choice.more_is_better)
    number = _puzzle_number(choice.share)
    day_zero = None if number is None or asked.day is None else asked.day - number
    buttons = [
        Button(tr("Track it"), Teach(choice.share.title, day_zero), PRIMARY),
        Button(tr("Less is better") if choice.more_is_better else tr("More is better"), other_way),
        Button(tr("Edit name"), AskName(asked.game, asked.posted, asked.day, place, choice.more_is_better)),
        Button(tr("Cancel"), CancelLink()),
    ]
    selects = [Select(tr("Which number is the score?"), options)] if len(options) > 1 else []
    text = _question_text(example, choice, asked.day, has_others=bool(selects))
    if number is not None:
        selects.append(_day_select(asked, number))
    return Screen(text, [*selects, buttons])


def _puzzle_number(share: Share) -> int | None:
    """Return the share's number, unless it is too high to be a count of days."""
    return share.number if share.number is not None and share.number <= _HIGHEST_NUMBER else None


def _day_select(asked: ReadExample, number: int) -> Select:
    """Return the menu that asks which day the example's puzzle is of.

    The example may have been posted after midnight, or from another time zone.
    """
    days = range(asked.posted - 1, asked.posted + 2)
    labels: dict[int | None, str] = {
        day: tr("{number} is the puzzle of {date}", number=number_text(number), date=day_text(date_of(day)))
        for day in days
    }
    labels[None] = tr("By the day posted: it skips days")
    options = [
        Option(label, replace(asked, day=day), chosen=day == asked.day) for day, label in labels.items()
    ]
    return Select(tr("Which day is this puzzle?"), options)


def _label(choice: Interpretation) -> str:
    """Name a figure that could be the score, as the share prints it."""
    figure = choice.figure
    label = " ".join(filter(None, [figure.label, figure.printed, figure.unit]))
    if figure.as_decimal is None:
        return label
    if figure.score == figure.as_decimal:
        return tr("{number} (with decimals)", number=label)
    return tr("{number} (in thousands)", number=label)


def _question_text(example: str, choice: Interpretation, day: int | None, has_others: bool) -> str:
    """Say how an example share was read, for an admin to confirm."""
    share = choice.share
    puzzle, score = puzzle_name(share.result), result_score(share.result)
    if choice.more_is_better:
        reading = tr(
            "I read that as **{puzzle}**, with **{score}**, where **more is better**.",
            puzzle=puzzle,
            score=score,
        )
    else:
        reading = tr(
            "I read that as **{puzzle}**, with **{score}**, where **less is better**.",
            puzzle=puzzle,
            score=score,
        )
    notes = []
    if title_of(share.title).out_of:
        notes.append(tr("X is a loss."))
    if share.number is None:
        notes.append(tr("A share is of the date that it prints, or else of the day that it is posted."))
    elif day is None or _puzzle_number(share) is None:
        notes.append(tr("A share counts for the day that it is posted."))
    else:
        notes.append(
            tr("I expect one puzzle a day. If it skips days, or the date below is wrong, change it.")
        )
    return lines(
        "### " + tr("Track {game}?", game=title_name(share.title)),
        reading,
        tr("If another number is the score, choose it below.") if has_others else None,
        f"```\n{example}\n```",
        f"-# {' '.join(notes)}",
    )


PART = Part(menus=[track_this_game], actions=[ReadExample, AskName, Rename, Teach, Forget])
