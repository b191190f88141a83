"""`/submit` and the "Record result" menu, which work without the Message Content intent."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands

from bot.admin.render import outcome_lines
from bot.bringing.services import Bringing
from bot.errors import Refusal
from bot.hints.render.hints import reading_text
from bot.hints.rules.inputs import NO_RESULT, read_feedback, unfinished_text
from bot.hints.services.hints import SubjectKind
from bot.hints.services.working_boards import Echo, WorkingBoards
from bot.intake.official_app.rules import WORDLE_APP
from bot.intake.rules import Incoming, ShareMessage
from bot.intake.services.messages import Results
from bot.language import tr, tr_as, translatable
from bot.members.rules import Player
from bot.play.services.help_gate import AskFirst
from bot.results.render import puzzle_name, result_score, title_name
from bot.results.rules.reactions import Receipt, tally
from bot.results.rules.reports import Origin, Outcome
from bot.results.rules.results import Result
from bot.review.services.played_games import PlayedGames
from bot.solving.rules.advice import Style
from bot.stats.render.history import WHY_LEFT_OUT, receipt_text
from bot.ui.actions import Action
from bot.ui.consent import consent_screen
from bot.ui.fields import SlugField, TurnsField
from bot.ui.handlers import private
from bot.ui.host import Host
from bot.ui.links import EditRowLink, NewBoardLink, OpenHintLink, SetRowsLink, UndoBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import BUTTONS_A_ROW, PRIMARY, Button, Screen
from bot.ui.screenshots import finished_board_buttons, hidden_row_screen, see
from bot.wordle.text import escape, lines
from bot.wordle.variants import word_set_label
from cogs.results.pastes.reading import MessageReader, ReadingTools
from cogs.results.personal.bringing import offer_after
from solver import Turn, WordSet

_RECEIPTS_SHOWN = 10


@dataclass(kw_only=True, eq=False)
class Recorder:
    """Records the results that a player hands in, and answers with a receipt."""

    host: Host
    results: Results
    bringing: Bringing

    async def record(self, player: Player, incoming: Incoming) -> Screen:
        """Store what a message reports, and tell the player who asked what became of it."""
        receipts = await self.results.take(incoming)
        if not isinstance(incoming, ShareMessage):
            heading = tr("Results in the Wordle app's post")
            return Screen(lines(f"### {heading}", outcome_lines(tally(receipts))))
        is_own = incoming.author.id == player.id
        whose = None if is_own else tr("For **{name}**:", name=escape(incoming.author.name))
        problem = incoming.reading.problem and tr("Not stored: {reason}", reason=incoming.reading.problem)
        if len(receipts) > _RECEIPTS_SHOWN:
            return Screen(lines(whose, outcome_lines(tally(receipts)), problem))
        buttons = [
            replace_button(rival.result, incoming.origin.id)
            for each in receipts
            if is_own and each.result and each.outcome is Outcome.OUTRANKED
            for rival in await self.results.rivals(player, each.result)
            if rival.origin.id == incoming.origin.id
        ]
        notes = [await self._why_it_stands_apart(player, each) for each in receipts if is_own]
        text = lines(whose, map(receipt_text, receipts), filter(None, dict.fromkeys(notes)), problem)
        text = text or tr(
            "If you have a live Wordle result with that grid, it now has those words for `/review`."
        )
        if is_own and (offer := await offer_after(self.host, self.bringing, player, receipts)):
            return Screen(lines(text, offer.text), [buttons[:BUTTONS_A_ROW], *offer.rows])
        return Screen(text, [buttons[:BUTTONS_A_ROW]])

    async def _why_it_stands_apart(self, player: Player, receipt: Receipt) -> str | None:
        """Say why a result isn't counted in this server, if it isn't."""
        if receipt.result is None:
            return None
        if verdict := await self.results.why_left_out(player, receipt.result):
            return tr(
                "Your {puzzle} isn't counted here: {reason}.",
                puzzle=puzzle_name(receipt.result),
                reason=tr(WHY_LEFT_OUT[verdict]),
            )
        return None


@app_commands.command(description=translatable("Record a share, or add typed feedback to your board"))
@app_commands.describe(text=translatable("A pasted share, or a word and its colours, such as: crane bybbg"))
@private
async def submit(
    request: Request,
    text: str,
    *,
    tools: ReadingTools,
    recorder: Recorder,
    boards: WorkingBoards,
    played: PlayedGames,
) -> Screen:
    """Record a pasted share, or else add typed feedback to the working board."""
    player = request.player
    origin = Origin(request.id, request.now, player.server)
    reading = await MessageReader(tools, player.server).shares_in(text, origin.created)
    if reading or reading.retold:
        return await recorder.record(player, ShareMessage(origin, player, reading))
    if reading.unfinished:
        raise Refusal(unfinished_text(title_name(reading.unfinished[0])))
    words = await boards.word_set_for(player, text)
    return await take_feedback(boards, played, player, read_feedback(text, words), words)


@app_commands.context_menu(name="Record result")
@private
async def record_result(
    request: Request, message: discord.Message, *, tools: ReadingTools, recorder: Recorder
) -> Screen:
    """Record the results in a chosen message."""
    reader = MessageReader(tools, request.player.server)
    if message.message_snapshots:
        raise Refusal(tr("A forwarded message has no author, so I can't credit its result to anyone."))
    if message.webhook_id and message.author.id != WORDLE_APP and not message.interaction_metadata:
        raise Refusal(
            tr(
                "A webhook posted that, and a webhook has no member whom I could credit. "
                "Its writer can give the share to `/submit`."
            )
        )
    if not await reader.reads(message.channel):
        raise Refusal(
            tr("An admin has left this channel out of those that I read. Use `/submit` for your own share.")
        )
    if (incoming := await reader.read(message)) is None:
        raise Refusal(tr(NO_RESULT))
    return await recorder.record(request.player, incoming)


class Replace(Action, name="replace"):
    """Puts another of the player's shares in the place of their result."""

    puzzle: int
    message: int
    slug: SlugField

    async def run(self, request: Request, *, results: Results) -> Screen:
        """Replace the result, and say what it now is."""
        result = await results.replace(request.player, self.slug, self.puzzle, self.message)
        return Screen(
            tr(
                "Your {puzzle} is now **{score}**, and is marked as changed.",
                puzzle=puzzle_name(result),
                score=result_score(result),
            )
        )


def replace_button(rival: Result, message: int) -> Button:
    """Make the button that puts a rival share in the place of a result."""
    return Button(
        tr("Replace with {score}", score=result_score(replace(rival, hard=False))),
        Replace(rival.puzzle, message, rival.title),
    )


class AddRows(Action, name="echo"):
    """Adds typed feedback to the working board, once the player has agreed to the help."""

    turns: TurnsField = ()
    words: WordSet = WordSet.LIVE

    async def run(self, request: Request, *, boards: WorkingBoards, played: PlayedGames) -> Screen:
        """Add the rows, and show the working board."""
        return await take_feedback(boards, played, request.player, self.turns, self.words)


async def take_feedback(
    boards: WorkingBoards, played: PlayedGames, player: Player, turns: tuple[Turn, ...], words: WordSet
) -> Screen:
    """Add typed turns to a player's working board and show it, or ask first if that is help."""
    try:
        echo = await boards.add(player, turns, words)
    except AskFirst as asked:
        return consent_screen(asked, AddRows(turns, words))
    return await _echo_screen(played, player, echo)


async def take_screenshot(
    boards: WorkingBoards, played: PlayedGames, player: Player, screenshot: discord.Attachment
) -> Screen:
    """Put a screenshot's rows on a player's working board and show it, or ask first."""
    seen = await see(boards, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await boards.palette(player))
    try:
        return await _echo_screen(played, player, await boards.set_rows(player, seen.turns))
    except AskFirst as asked:
        return consent_screen(asked, SetRowsLink(seen.turns))


async def _echo_screen(played: PlayedGames, player: Player, echo: Echo) -> Screen:
    """Return the screen that shows how typed rows were read."""
    words = echo.advice.position.words
    buttons = [Button(tr_as("a verb", "Correct"), EditRowLink())]
    if echo.advice.needs_a_guess:
        buttons.insert(0, Button(tr("Hint"), OpenHintLink(SubjectKind.WORKING_BOARD), PRIMARY))
    else:
        buttons.append(Button(tr("New board"), NewBoardLink()))
    if echo.replaced:
        buttons.append(Button(tr("Undo"), UndoBoardLink(echo.replaced)))
    notes = []
    if echo.advice.problem:
        notes.append(tr("To correct a row, you can also send its word again."))
    if echo.started_anew:
        notes.append(tr("This is a new board, since your last was from an earlier day."))
    if not words.is_classic:
        notes.append(
            tr("This board is in {variant}. `/hint variant:` starts another.", variant=word_set_label(words))
        )
    text = lines(reading_text(echo.advice, echo.palette), (f"-# {note}" for note in notes))
    return Screen(text, [await finished_board_buttons(played, player, echo.advice), buttons], word_set=words)


PART = Part(commands=[submit], menus=[record_result], actions=[AddRows, Replace])
