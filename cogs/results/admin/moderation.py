"""The commands of `/setup` that leave a result or a member out, or undo a claim."""

from typing import Any

import discord
from discord import app_commands

from bot.admin.render import left_out_change, left_out_text
from bot.admin.services.strikes import Strikes
from bot.intake.official_app.services.claims import Claims
from bot.results.render import puzzle_name
from bot.stats.services import Records
from bot.titles import WORDLE
from bot.ui.handlers import completing, private
from bot.ui.options import suggest
from bot.ui.request import Request
from bot.ui.screen import Screen
from bot.wordle.text import count, escape
from cogs.results.choosing import TITLE_HELP, read_slug, server_titles


@app_commands.command(name="strike", description="Leave one result out of this server's tables")
@app_commands.describe(
    member="Whose result", puzzle="Its number; today's by default", record=TITLE_HELP, undo="Put it back"
)
@app_commands.autocomplete(record=server_titles)
@private
async def _strike(
    request: Request,
    member: discord.User,
    puzzle: int | None = None,
    record: str | None = None,
    undo: bool = False,
    *,
    strikes: Strikes,
    records: Records,
) -> Screen:
    """Leave a member's result out of the server's tables, or put it back."""
    server = request.managed_server
    slug = await read_slug(records, request.player, record)
    result, changed = await strikes.strike(server, slug or WORDLE.slug, member.id, puzzle, not undo)
    return Screen(
        left_out_change(f"{puzzle_name(result)} of **{escape(member.display_name)}**", not undo, changed)
    )


@app_commands.command(name="hide", description="Leave a member out of this server's tables and posts")
@app_commands.describe(member="Whom", undo="Show them again")
@private
async def _hide(request: Request, member: discord.User, undo: bool = False, *, strikes: Strikes) -> Screen:
    """Leave a member out of the server's tables, or put them back."""
    changed = await strikes.hide(request.managed_server, member.id, not undo)
    return Screen(left_out_change(f"**{escape(member.display_name)}**", not undo, changed))


@app_commands.command(name="strikes", description="List the results and members that are left out")
@private
async def _strikes(request: Request, *, strikes: Strikes) -> Screen:
    """Show the results and members that are left out of the server's tables."""
    left_out = await strikes.left_out(request.managed_server)
    return Screen(left_out_text(left_out.strikes, left_out.hidden, left_out.names))


@app_commands.command(name="unclaim", description="Take a name from the Wordle app's summaries off a member")
@app_commands.describe(name="The name as the summaries write it")
@private
async def _unclaim(request: Request, name: str, *, claims: Claims) -> Screen:
    """Undo a member's claim to a name in the official app's summaries."""
    name, results = await claims.undo(request.managed_server, name)
    return Screen(f"**{escape(name)}**, with {count(results, 'result')}, waits to be claimed again.")


@_unclaim.autocomplete("name")
@completing
async def _claimed(request: Request, typed: str, *, claims: Claims) -> list[app_commands.Choice[str]]:
    """Suggest claimed names that match what is typed."""
    return suggest(await claims.names(request.player.server or 0, waiting=False), typed)


COMMANDS: tuple[app_commands.Command[Any, ..., Any], ...] = (_strike, _hide, _strikes, _unclaim)
