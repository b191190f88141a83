"""Record a finished board, once its player has said which Wordle it was."""

from bot.dates.typed import read_day
from bot.formats import number_text
from bot.intake.rules import ShareMessage
from bot.language import tr
from bot.results.rules.reports import Origin
from bot.results.rules.shares import Reading, Share
from bot.review.services.played_games import PlayedGames
from bot.titles import WORDLE
from bot.ui.actions import Action, Reply
from bot.ui.fields import TurnsField
from bot.ui.links import RecordBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Button, Prompt, Screen
from bot.wordle.seen import grid_score
from cogs.results.pastes.submit import Recorder


class AskWhichPuzzle(RecordBoardLink):
    """The question of which Wordle a finished board was, since its words don't say."""

    reply = Reply.PRIVATE

    async def run(self, request: Request) -> Screen:
        """Offer today's, yesterday's and any other."""
        today = self.today
        buttons = [
            Button(tr("Today's, {number}", number=number_text(today)), RecordAs(self.turns, today)),
            Button(
                tr("Yesterday's, {number}", number=number_text(today - 1)), RecordAs(self.turns, today - 1)
            ),
            Button(tr("Another…"), AskPuzzle(self.turns, today)),
        ]
        return Screen("### " + tr("Which Wordle was it?"), [buttons])


class AskPuzzle(Action, name="ask-puzzle"):
    """The button that asks for a Wordle's number or date."""

    reply = Reply.FORM
    turns: TurnsField
    today: int

    async def run(self, request: Request) -> Prompt:
        """Open the form."""
        action = GivePuzzle(self.turns, self.today)
        return Prompt(
            tr("Which Wordle was it?"),
            action,
            label=tr("Its number or date"),
            note=tr("Such as: 1492, or 2025-12-25"),
        )


class GivePuzzle(Action, name="give-puzzle"):
    """The form that takes a Wordle's number or date."""

    turns: TurnsField
    today: int

    async def run(self, request: Request) -> Screen:
        """Record the board as that Wordle."""
        return await request.show(
            RecordAs(self.turns, read_day(request.typed_word, self.today, WORDLE.calendar))
        )


class RecordAs(Action, name="record-as"):
    """Records a finished board as one of the player's Wordles."""

    turns: TurnsField
    puzzle: int

    async def run(self, request: Request, *, recorder: Recorder, played: PlayedGames) -> Screen:
        """Store it as a share, with its guesses and in the player's usual mode."""
        player = request.player
        grid = tuple(turn.feedback for turn in self.turns)
        guesses = tuple(turn.guess for turn in self.turns)
        hard = await played.seems_hard(player, self.turns)
        share = Share(self.puzzle, grid_score(grid), hard, rows=grid, words=guesses)
        origin = Origin(request.id, request.now, player.server)
        return await recorder.record(player, ShareMessage(origin, player, Reading((share,))))


PART = Part(actions=[AskWhichPuzzle, AskPuzzle, GivePuzzle, RecordAs])
