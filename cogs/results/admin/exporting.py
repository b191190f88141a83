"""The command `/setup export`."""

from discord import app_commands

from bot.errors import Refusal
from bot.history.exporting import Exporting
from bot.ui.handlers import private
from bot.ui.request import Request
from bot.ui.screen import Screen
from bot.wordle.text import lines


@app_commands.command(description="Download this server's results as a spreadsheet")
@private
async def export(request: Request, *, exporting: Exporting) -> Screen:
    """Send the results that count in the server."""
    server = request.managed_server
    if not request.can_attach:
        raise Refusal("I lack the **Attach Files** permission here. Run `/setup export` in another channel.")
    exported = await exporting.export(server)
    text = lines(
        f"### This server's results ({exported.results:,})",
        "Here is every result in this server's tables. The file has nobody's words.",
        "Open it in a spreadsheet, or give it to `/setup import` in another server.",
    )
    return Screen(text, files=exported.files)
