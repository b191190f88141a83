"""The simulated server: its channels, its members and its clock."""

from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.cli.sandbox.members import ADMIN, MEMBERS, Member
from bot.client import Tilewise
from bot.dates.puzzles import date_of, puzzle_at
from bot.members.rules import Player


class SandboxServer:
    """A simulated server with the bot, two channels and the invented members."""

    def __init__(self, env: simcord.Env, bot: Tilewise, zone: ZoneInfo) -> None:
        self.env = env
        self.bot = bot
        self.zone = zone
        self.today = puzzle_at(datetime.now(UTC), zone)
        self.guild = env.create_guild("Tilewise sandbox")
        self.wordle = self.guild.create_text_channel("wordle")
        self.archive = self.guild.create_text_channel("archive")
        admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.actors = {
            member: self.guild.add_member(
                env.create_user(member.name), roles=[admins] if member is ADMIN else []
            )
            for member in MEMBERS
        }

    def player(self, member: Member) -> Player:
        """Return an invented member as the bot knows them."""
        return Player(self.actors[member].id, member.name, self.guild.id)

    def morning_of(self, puzzle: int) -> datetime:
        """Return eight o'clock on a puzzle's day."""
        return datetime.combine(date_of(puzzle), time(8), self.zone)

    def move_clock(self, to: datetime) -> None:
        """Move simcord's clock forward, without `advance_time`, which would collide with a click."""
        self.env.backend.advance_clock(max(0, (to - self.env.now()).total_seconds()))

    async def tick(self) -> None:
        """Do the bot's periodic work that is due at the simulated time."""
        with self.env.time_context():
            await self.bot.tick(self.env.now())
