"""The command `/setup export`."""

from discord import app_commands

from bot.errors import Refusal
from bot.formats import number_text
from bot.history.exporting import Exporting
from bot.language import tr, translatable
from bot.ui.handlers import private
from bot.ui.request import Request
from bot.ui.screen import Screen
from bot.wordle.text import lines


@app_commands.command(description=translatable("Download this server's results as a spreadsheet"))
@private
async def export(request: Request, *, exporting: Exporting) -> Screen:
    """Send the results that count in the server."""
    server = request.managed_server
    if not request.can_attach:
        raise Refusal(
            tr("I lack the **Attach Files** permission here. Run `/setup export` in another channel.")
        )
    exported = await exporting.export(server)
    text = lines(
        "### " + tr("This server's results ({number})", number=number_text(exported.results)),
        tr("Here is every result in this server's tables. The file has nobody's words."),
        tr("Open it in a spreadsheet, or give it to `/setup import` in another server."),
    )
    return Screen(text, files=exported.files)
