"""The one error reply: always private, and never a traceback."""

import logging

from bot.database.connection import StorageError
from bot.errors import Refusal
from bot.language import tr
from bot.play.services.help_gate import AskFirst
from bot.ui.actions import Reply
from bot.ui.consent import consent_screen
from bot.ui.delivery import ACKNOWLEDGED, THINKING, show
from bot.ui.failures import DISCORD_FAILURES
from bot.ui.host import Interaction
from bot.ui.layout import message_fields
from bot.ui.screen import Screen
from solver import WordSet

_log = logging.getLogger(__name__)


class Objection(Refusal):
    """A refusal that has buttons."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.text)
        self.screen = screen


async def explain(interaction: Interaction, error: BaseException) -> None:
    """Answer an interaction in private with what went wrong, however far it has been answered."""
    screen = error_screen(error)
    thinking = interaction.extras.get(THINKING)
    fields = await message_fields(screen, interaction.user.id)
    try:
        if not (interaction.response.is_done() or ACKNOWLEDGED in interaction.extras):
            await interaction.response.send_message(ephemeral=True, **fields)
        elif thinking is Reply.PRIVATE:
            await show(interaction, screen)
        else:
            if thinking is Reply.PUBLIC:
                # Until its "thinking" has been edited, a follow-up may be taken for that public message.
                await interaction.edit_original_response(content="…")
                await interaction.delete_original_response()
            await interaction.followup.send(ephemeral=True, **fields)
    except DISCORD_FAILURES as failure:
        _log.warning("Discord refused an error reply: %s", failure)


def error_screen(error: BaseException) -> Screen:
    """Return the screen that explains an error, and log the error unless it is a refusal."""
    if isinstance(error, AskFirst):
        return consent_screen(error)
    if isinstance(error, Objection):
        return error.screen
    if isinstance(error, Refusal):
        return Screen(str(error), word_set=error.word_set or WordSet.LIVE)
    if isinstance(error, StorageError):
        _log.warning("The database failed: %s", error)
        return Screen(tr("I couldn't use my database just now, so that wasn't saved. Try again in a minute."))
    if isinstance(error, DISCORD_FAILURES):
        _log.warning("Discord refused a reply: %s", error)
        return Screen(
            tr("Discord wouldn't take my reply. Any move you made is saved; run the command again to see it.")
        )
    _log.error("A request failed.", exc_info=error)
    return Screen(tr("Something went wrong on my side, and it has been logged. Please try again."))
