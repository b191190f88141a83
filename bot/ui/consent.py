"""The question that is asked before help makes a daily or a challenge assisted."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.formats import listing
from bot.language import speaking, tr
from bot.members.rules import Level
from bot.play.services.help_gate import AskFirst, games_assisted
from bot.ui.actions import ANYONE, LONGEST_ID, Action
from bot.ui.links import AcceptHelpLink, OpenHintLink, ShowGameLink
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.wordle.text import lines

_Answer = TypeVar("_Answer")


async def perform(action: Action, request: Request) -> Screen | Prompt | None:
    """Run an action. If it needs consent, the question's button runs it again."""
    try:
        return await request.run(action)
    except AskFirst as asked:
        return consent_screen(asked, action)


def consent_screen(asked: AskFirst, then: Action | None = None) -> Screen:
    """Return the question "Take help?", whose yes goes on to run an action."""
    game = asked.game
    accept = AcceptHelpLink(game.id, then.path if then else None)
    if len(accept.custom_id(ANYONE)) > LONGEST_ID:
        accept = AcceptHelpLink(game.id)  # which asks the player to send the request again
    row = [
        Button(tr("Finish my game"), ShowGameLink(game.id), PRIMARY),
        # The request needs the room in the id, and only a game's own player can accept help anyway.
        Button(tr("Help me anyway"), accept, owned=False),
        Button(tr("Just a nudge"), AcceptHelpLink(game.id, OpenHintLink(game.id, Level.NUDGE).path)),
    ]
    return Screen(
        lines(
            f"### {tr('Take help?')}",
            str(asked),
            f"-# {game.mode.traits.price_of_help} {tr('A nudge is one letter, and marks it too.')}",
        ),
        [row],
    )


async def saying_what_is_assisted(build: Callable[[], Awaitable[_Answer]]) -> _Answer | Screen:
    """Build an answer, and add a note that names the unranked games which it has made assisted."""
    with games_assisted() as marked:
        answer = await build()
    if not (marked and isinstance(answer, Screen)):
        return answer
    with speaking(answer.language):
        names = listing([game.name for game in marked])
        note = tr("This marks what you are playing as assisted: {games}.", games=names)
    return replace(answer, text=lines(answer.text, f"-# {note}"))
