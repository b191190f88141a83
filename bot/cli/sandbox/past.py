"""A few months of generated results, so that every table and card has something to show."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

import discord
from simcord.backend.models import User

from bot.cli.sandbox.members import ADMIN, MEMBERS, Member, other_shares, score_of, share_of, trap_game
from bot.cli.sandbox.server import SandboxServer
from bot.database.session import Session
from bot.dates.periods import SEASONS
from bot.intake.official_app.rules import WORDLE_APP
from bot.intake.rules import ShareMessage
from bot.intake.services import intake
from bot.members import store as players
from bot.play.daily.store import daily_answer
from bot.play.rules.games import Game, Mode
from bot.play.store import games, played_in
from bot.results.rules.reports import Origin
from bot.results.rules.shares import read_shares
from bot.titles import TITLES, WORDLE
from solver import Turn, WordSet

_DAYS_STORED = 90
_DAYS_ARCHIVED = 14
_DAYS_IN_WHATSAPP = 60
_DAYS_OF_DAILIES = 7
_DAYS_INTO_THE_CUP = 4
_DAYS_WITH_MORE = 21  # on which shares carry their words, and other games are played
_IN_THE_APP = MEMBERS[-1]


async def live_in(server: SandboxServer) -> None:
    """Give the server its past, oldest first, since the clock only goes forward."""
    yesterday = server.today - 1
    first_stored = server.today - _DAYS_STORED
    _fill_archive(server, range(first_stored - _DAYS_ARCHIVED, first_stored))
    async with server.bot.services.database.write() as db:
        for member in MEMBERS:
            if member is not ADMIN:  # the visitor is asked
                await players.update(db, server.actors[member].id, shows_words=True)
            for puzzle in filter(member.plays, range(first_stored, yesterday)):
                await _store_result(db, server, member, puzzle)
            for puzzle in _daily_puzzles(server, member):
                await _store_daily(db, server, member, puzzle)
    server.move_clock(server.morning_of(yesterday))
    with server.env.time_context():
        await server.bot.services.servers.set_recap(server.guild.id, server.wordle.id, hour=0)
        seasons = dict.fromkeys(SEASONS, True)
        await server.bot.services.servers.set_champions(server.guild.id, seasons, server.wordle.id, role=None)
    await _paste(server, yesterday, [member for member in MEMBERS if member is not _IN_THE_APP])
    server.move_clock(datetime.now(UTC))
    await _summarise(server, yesterday)
    early_birds = MEMBERS[2:-1]  # the first two are left for the visitor to play
    await _paste(server, server.today, [member for member in early_birds if member.plays(server.today)])
    with server.env.time_context():
        await _start_cup(server)


async def _start_cup(server: SandboxServer) -> None:
    """Start a cup in two teams, which is already some days old."""
    organising = server.bot.services.organising
    guild = server.guild.id
    cup = await organising.draft(guild)
    first, last = server.today - _DAYS_INTO_THE_CUP, server.today + _DAYS_INTO_THE_CUP
    await organising.change(
        guild, cup.id, name="Sandbox Cup", title=WORDLE.slug, first=first, last=last, teams=2
    )
    await organising.start(guild, cup.id, server.wordle.id)


def whatsapp_days(server: SandboxServer) -> range:
    """Return the days on which the members played in WhatsApp, before their archive begins."""
    moved = server.today - _DAYS_STORED - _DAYS_ARCHIVED
    return range(moved - _DAYS_IN_WHATSAPP, moved)


def _fill_archive(server: SandboxServer, puzzles: range) -> None:
    """Put old shares in the archive without telling the bot, so that they wait for `/setup import`."""
    for puzzle in puzzles:
        server.move_clock(server.morning_of(puzzle))
        for member, actor in server.actors.items():
            if member.plays(puzzle):
                text = share_of(member.wordle(puzzle), puzzle)
                server.env.backend.create_message(server.archive.id, actor.id, text, broadcast=False)


async def _store_result(db: Session, server: SandboxServer, member: Member, puzzle: int) -> None:
    """Record a member's shares for a past day, without posting a message."""
    sent = server.morning_of(puzzle)
    origin = Origin(discord.utils.time_snowflake(sent) + MEMBERS.index(member), sent, server.guild.id)
    reading = read_shares(_message(server, member, puzzle), sent, TITLES)
    await intake.take(db, [ShareMessage(origin, server.player(member), reading)], server.zone, fresh=True)


def _daily_puzzles(server: SandboxServer, member: Member) -> list[int]:
    """Return the days on which a member has played the hosted daily."""
    last = server.today - 1 if member in MEMBERS[:2] else server.today
    days = range(server.today - _DAYS_OF_DAILIES, last + 1)
    return [puzzle for puzzle in days if member is ADMIN or member.plays(-puzzle)]


async def _store_daily(db: Session, server: SandboxServer, member: Member, puzzle: int) -> None:
    """Store a member's finished daily, which the periodic job then reviews."""
    player = server.player(member)
    answer = await daily_answer(db, puzzle, WordSet.LIVE)
    game = await games.create(db, Game(Mode.DAILY, answer, player.id, puzzle))
    for turn in member.game(answer, puzzle):
        game = replace(game, guesses=(*game.guesses, turn.guess))
        await games.add_last_guess(db, game, player, interaction=None)
    finished = min(server.morning_of(puzzle), datetime.now(UTC))
    await played_in.note(db, game, server.guild.id, player.id, finished)
    await games.save(db, game, finished)


async def _paste(server: SandboxServer, puzzle: int, members: Sequence[Member]) -> None:
    """Post the shares of some members for a puzzle."""
    for member in members:
        await server.actors[member].send(server.wordle, _message(server, member, puzzle))


async def _summarise(server: SandboxServer, puzzle: int) -> None:
    """Send a day's summary as the official app would, but with no picture."""
    backend = server.env.backend
    score = score_of(_wordle(server, _IN_THE_APP, puzzle))
    backend.users[WORDLE_APP] = User(id=WORDLE_APP, name="Wordle (simulated)", bot=True)
    text = f"Here are yesterday's results:\n{score}/6: @{_IN_THE_APP.name}"
    backend.create_message(server.wordle.id, WORDLE_APP, text)
    await server.env.settle()


def _message(server: SandboxServer, member: Member, puzzle: int) -> str:
    """Return what a member pastes for a day: on recent days, with words and other titles."""
    turns = _wordle(server, member, puzzle)
    is_left_to_read = member is ADMIN and puzzle == server.today - 1  # by the recap's Review my game
    if is_left_to_read or puzzle < server.today - _DAYS_WITH_MORE:
        return share_of(turns, puzzle)
    return f"{share_of(turns, puzzle, with_words=True)}\n\n{other_shares(member, puzzle)}".strip()


def _wordle(server: SandboxServer, member: Member, puzzle: int) -> tuple[Turn, ...]:
    """Return a member's Wordle of a day. Yesterday's gives the recap a story, whatever the date."""
    return trap_game(member, puzzle) if puzzle == server.today - 1 else member.wordle(puzzle)
