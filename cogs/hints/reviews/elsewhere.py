"""Reviews of games played elsewhere, which ask for the words or the answer that they lack."""

from collections.abc import Sequence
from dataclasses import replace

import discord

import solver
from bot.dates.puzzles import date_of
from bot.errors import Refusal
from bot.formats import day_text, number_text
from bot.hints.services.working_boards import WorkingBoards
from bot.language import tr
from bot.play.rules.help_topics import Topic
from bot.play.services.help_gate import HelpGate
from bot.recaps.today.services import DayViews
from bot.results.render import result_score
from bot.results.rules.words import Words, mistyped
from bot.review.render.card import review_label
from bot.review.rules.review import ONE_BOARD_ONLY, read_game, read_guesses
from bot.review.services.played_games import Lacking, Played, PlayedGames
from bot.review.services.reviews import Reviews
from bot.solving.rules.advice import Style
from bot.ui.actions import Action, Reply
from bot.ui.consent import perform
from bot.ui.fields import TurnsField, WordsField
from bot.ui.links import ChangeWordsLink, OpenReadingLink, ReviewBoardLink, ReviewWorkingBoardLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.router import Router
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import hidden_row_screen, record_button, see
from bot.wordle.judge import MAX_GUESSES, fits, is_solved, listed_word, outside_guess, shouted, until_solved
from bot.wordle.text import dotted, lines, squares, word_label
from cogs.hints.reviews.cards import Card
from solver import Turn, WordSet


class ReviewResult(Card, Action, name="review-result"):
    """The review of the player's stored Wordle."""

    puzzle: int
    turn: int | None = None

    async def run(
        self, request: Request, *, played_games: PlayedGames, reviews: Reviews, router: Router
    ) -> Screen:
        """Show the card, or ask for what the result lacks."""
        played = await played_games.of_result(request.player, self.puzzle)
        profile = await played_games.profile(request.player)
        if isinstance(played, Played):
            buttons = [self.post_button]
            if played.result and played.result.rows:
                buttons.append(Button(tr("Change a word"), ChangeWordsLink(self.puzzle)))
            card = await self.show(request, reviews, played, buttons)
            is_undecided = profile.shows_words is None and request.player.server
            return self._asking_to_show(card) if is_undecided and not self.turn else card
        if self.reply is Reply.POST:
            raise Refusal(tr("That result has changed since. Run `/review` again."))
        name = f"Wordle {number_text(self.puzzle)}"
        if played.guesses:
            return _answer_question(AskAnswer(self.puzzle), name=dotted(name, day_text(date_of(self.puzzle))))
        heading = "### " + dotted(review_label(), name, result_score(played.result))
        rows = [squares(row, profile.palette) for row in played.result.rows]
        index = mistyped(played.pasted, played.result.rows)
        if index is None and rows:
            return await request.show(router.parse(OpenReadingLink(self.puzzle).path))
        if index is None:
            text = lines(heading, tr("To review it, I need your words, or a screenshot of the board."))
            return Screen(text, [[Button(tr("Add my words"), AskWords(self.puzzle), PRIMARY)]])
        text = lines(
            heading,
            (f"{row} {word.upper()}" for row, word in zip(rows, played.pasted, strict=True)),
            tr(
                "**{word}**, in row {row}, doesn't fit. Is it mistyped?",
                word=played.pasted[index].upper(),
                row=index + 1,
            ),
        )
        retype = Button(tr("Retype that word"), AskOneWord(self.puzzle, index), PRIMARY)
        return Screen(text, [[retype, Button(tr("Retype all"), AskWords(self.puzzle))]])

    def _asking_to_show(self, card: Screen) -> Screen:
        """Add to a review's card the question of whether friends may see the player's words."""
        question = tr("Show your words and reviews to friends who have finished the same puzzle?")
        answers = [
            Button(tr("Show them"), ShowMyWords(shows=True, puzzle=self.puzzle)),
            Button(tr("Keep them private"), ShowMyWords(shows=False, puzzle=self.puzzle)),
        ]
        footer = lines(card.footer, question, "-# " + tr("`/me words` changes it later."))
        return replace(card, footer=footer, rows=[answers, *card.rows])


class ShowMyWords(Action, name="show-my-words"):
    """The player's answer to whether friends may see their words."""

    shows: bool
    puzzle: int

    async def run(self, request: Request, *, day_views: DayViews) -> Screen | Prompt | None:
        """Store the choice, and show the review again."""
        await day_views.set_shows_words(request.player, self.shows)
        return await perform(ReviewResult(self.puzzle), request)


class SaveWords(Action, name="save-words"):
    """The guesses, and perhaps the answer, that the player gives for a stored Wordle."""

    puzzle: int
    guesses: WordsField
    answer: str | None = None

    async def run(self, request: Request, *, played_games: PlayedGames) -> Screen | Prompt | None:
        """Store the words with the result, and review it."""
        await played_games.give(request.player, self.puzzle, self.guesses, self.answer)
        return await perform(ReviewResult(self.puzzle), request)


class ReviewWords(Card, Action, name="rv"):  # the short name leaves room for seven words of eight letters
    """The review of a game that is given by its words."""

    guesses: WordsField
    answer: str
    hard: bool
    word_set: WordSet
    turn: int | None = None

    @classmethod
    def read(cls, guesses: str, answer: str | None, hard: bool, word_set: WordSet) -> "ReviewWords":
        """Return the review of typed guesses. The answer is the last of them, unless it is given."""
        if not word_set.is_classic:  # other games have other lists than ours
            word = outside_guess(answer or read_guesses(guesses, MAX_GUESSES, word_set)[-1], word_set)
            if not solver.is_word(word, word_set):
                shown = shouted(word, word_set)
                raise Refusal(
                    tr("The answer, {word}, isn't in my list, so I can't rate that game.", word=shown),
                    word_set,
                )
        return cls(*read_game(guesses, answer, hard, word_set, MAX_GUESSES), hard, word_set)

    @classmethod
    def of_board(
        cls, turns: Sequence[Turn], answer: str | None, hard: bool = False, word_set: WordSet = WordSet.LIVE
    ) -> "ReviewWords":
        """Return the review of a board, or refuse an answer that doesn't fit its colours."""
        read = listed_word if word_set.is_classic else outside_guess
        word = read(turns[-1].guess if answer is None else answer, word_set)
        if not fits(word, turns):
            raise Refusal(
                tr("{word} doesn't fit that board's colours.", word=shouted(word, word_set)), word_set
            )
        return cls.read(" ".join(turn.guess for turn in turns), word, hard, word_set)

    async def run(
        self, request: Request, *, played_games: PlayedGames, reviews: Reviews, gate: HelpGate
    ) -> Screen:
        """Show the card. A classic game's words are stored with the Wordle that they fit, if there is one."""
        player = request.player
        played = Played(self.guesses, self.answer, self.hard, word_set=self.word_set)
        if self.reply is Reply.POST or not self.word_set.is_classic:
            return await self.show(request, reviews, played, [self.post_button])
        await gate.check(player.id, Topic(turns=played.turns))  # before anything is stored
        told = Words(self.guesses, self.answer)
        joined = await played_games.join(player, told, tuple(turn.feedback for turn in played.turns))
        if joined.result:
            return await request.show(ReviewResult(joined.result.puzzle, self.turn))
        note = None
        if joined.misfit:
            result, reason = joined.misfit
            note = "-# " + tr(
                "Not saved as your Wordle {number}: {reason}.",
                number=number_text(result.puzzle),
                reason=reason,
            )
        buttons = [self.post_button, *await record_button(played_games, player, played.turns)]
        if puzzle := await played_games.gridless_puzzle(player, told):
            save = SaveWords(puzzle, self.guesses, self.answer)
            buttons.insert(
                0, Button(tr("Save to Wordle {number}", number=number_text(puzzle)), save, PRIMARY)
            )
        return await self.show(request, reviews, played, buttons, note=note)


class ReviewBoard(ReviewBoardLink):
    """The review of a classic board, from a screenshot or the working board."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, played_games: PlayedGames) -> Screen | Prompt | None:
        """Review the board, or ask for its answer if it was lost."""
        if is_solved(self.turns):
            hard = await played_games.seems_hard(request.player, self.turns)
            return await perform(ReviewWords.of_board(self.turns, None, hard), request)
        if len(self.turns) < MAX_GUESSES:
            raise Refusal(tr("That game isn't finished. `/hint` helps with it."))
        guesses = tuple(turn.guess for turn in self.turns)
        grid = tuple(turn.feedback for turn in self.turns)
        joined = await played_games.join(request.player, Words(guesses, None), grid)
        if joined.result:
            return await perform(ReviewResult(joined.result.puzzle), request)
        record = await record_button(played_games, request.player, self.turns)
        return _answer_question(AskAnswer(turns=self.turns), record)


class ReviewWorkingBoard(ReviewWorkingBoardLink):
    """The review of the working board in another word set."""

    reply = Reply.PRIVATE

    async def run(self, request: Request, *, boards: WorkingBoards) -> Screen | Prompt | None:
        """Review the board, or ask for its answer if it was lost."""
        turns, word_set = await _finished_working_board(request, boards)
        if not is_solved(turns):
            return _answer_question(AskAnswer(word_set=word_set))
        return await perform(
            ReviewWords.of_board(turns[:MAX_GUESSES], turns[-1].guess, word_set=word_set), request
        )


async def _finished_working_board(
    request: Request, boards: WorkingBoards
) -> tuple[tuple[Turn, ...], WordSet]:
    """Return the turns and word set of the player's finished working board, or refuse."""
    board = await boards.last(request.player)
    if board is None or not board.finished:
        raise Refusal(tr("That game has made way for another. Give `/review` its `words` and `variant`."))
    if board.variant.boards > 1:
        raise Refusal(tr(ONE_BOARD_ONLY))
    return until_solved(board.turns), board.word_set


def _answer_question(ask: "AskAnswer", more: Sequence[Button] = (), name: str | None = None) -> Screen:
    """Return the screen that asks for a lost game's answer."""
    text = lines(
        "### " + dotted(review_label(), name),
        tr("I have your guesses. The game showed you its word at the end: what was it?"),
    )
    return Screen(text, [[Button(tr("Add the answer"), ask, PRIMARY), *more]])


class AskAnswer(Action, name="ask-answer"):
    """The button that asks for a lost game's answer."""

    reply = Reply.FORM
    puzzle: int | None = None
    turns: TurnsField = ()
    word_set: WordSet = WordSet.LIVE

    async def run(self, request: Request) -> Prompt:
        """Open the form for the answer."""
        return Prompt(tr("The answer"), GiveAnswer(self.puzzle, self.turns), label=word_label(self.word_set))


class GiveAnswer(Action, name="give-answer"):
    """The form that takes the answer of a stored Wordle, or of these turns, or else of the working board."""

    puzzle: int | None = None
    turns: TurnsField = ()

    async def run(
        self, request: Request, *, played_games: PlayedGames, boards: WorkingBoards
    ) -> Screen | Prompt | None:
        """Review the game against the answer that was typed."""
        answer = request.typed_word
        if self.puzzle is not None:
            return await save_answer(request, played_games, self.puzzle, answer)
        if self.turns:
            hard = await played_games.seems_hard(request.player, self.turns)
            return await perform(ReviewWords.of_board(self.turns, answer, hard), request)
        turns, word_set = await _finished_working_board(request, boards)
        return await perform(ReviewWords.of_board(turns[:MAX_GUESSES], answer, word_set=word_set), request)


async def save_answer(
    request: Request, played_games: PlayedGames, puzzle: int | None, answer: str
) -> Screen | Prompt | None:
    """Give a Wordle's stored guesses their answer, or put a mistaken one right, and review it."""
    guesses = () if puzzle is None else (await played_games.of_result(request.player, puzzle)).guesses
    if puzzle is None or not guesses:
        raise Refusal(tr("Give the game's `words` as well as its answer."))
    return await perform(SaveWords(puzzle, guesses, listed_word(answer)), request)


class AskWords(Action, name="ask-words"):
    """The button that asks for a stored Wordle's guesses."""

    reply = Reply.FORM
    puzzle: int

    async def run(self, request: Request) -> Prompt:
        """Open the form for the guesses or a screenshot."""
        label = tr("Your guesses, in order")
        note = tr("Such as: crane moist those")
        return Prompt(
            f"Wordle {number_text(self.puzzle)}",
            GiveWords(self.puzzle),
            label=label,
            note=note,
            takes_picture=True,
        )


class GiveWords(Action, name="give-words"):
    """The form that takes a stored Wordle's guesses, typed or in a screenshot."""

    puzzle: int

    async def run(
        self, request: Request, *, boards: WorkingBoards, played_games: PlayedGames
    ) -> Screen | Prompt | None:
        """Store the guesses, and review the game."""
        if screenshot := request.uploaded:
            return await review_screenshot(request, boards, played_games, screenshot, self.puzzle)
        return await perform(SaveWords(self.puzzle, read_guesses(request.typed_word, MAX_GUESSES)), request)


class AskOneWord(Action, name="ask-one-word"):
    """The button that asks again for the one word of a paste that doesn't fit."""

    reply = Reply.FORM
    puzzle: int
    index: int

    async def run(self, request: Request) -> Prompt:
        """Open the form for that word."""
        label = tr("Your guess in row {row}", row=self.index + 1)
        return Prompt(f"Wordle {number_text(self.puzzle)}", GiveOneWord(self.puzzle, self.index), label=label)


class GiveOneWord(Action, name="give-one-word"):
    """The form that takes one word, to go with the rest of a paste's."""

    puzzle: int
    index: int

    async def run(self, request: Request, *, played_games: PlayedGames) -> Screen | Prompt | None:
        """Store the paste's words with this one in its place, and review the game."""
        played = await played_games.of_result(request.player, self.puzzle)
        if not isinstance(played, Lacking) or self.index >= len(played.pasted):
            return await perform(ReviewResult(self.puzzle), request)
        guesses = list(played.pasted)
        guesses[self.index] = listed_word(request.typed_word, WordSet.LIVE)
        return await perform(SaveWords(self.puzzle, tuple(guesses)), request)


async def review_screenshot(
    request: Request,
    boards: WorkingBoards,
    played_games: PlayedGames,
    screenshot: discord.Attachment,
    puzzle: int | None,
    answer: str | None = None,
    hard: bool | None = None,
) -> Screen | Prompt | None:
    """Review the board in a screenshot, as the words of a stored Wordle if its puzzle is given."""
    seen = await see(boards, request.player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await boards.palette(request.player))
    if puzzle is not None:
        guesses = tuple(turn.guess for turn in seen.turns)
        word = guesses[-1] if is_solved(seen.turns) else answer
        return await perform(SaveWords(puzzle, guesses, word and listed_word(word)), request)
    if is_solved(seen.turns) or answer:
        if hard is None:
            hard = await played_games.seems_hard(request.player, seen.turns)
        return await perform(ReviewWords.of_board(seen.turns, answer, hard), request)
    return await perform(ReviewBoard(seen.turns), request)


PART = Part(
    actions=[
        ReviewResult,
        ShowMyWords,
        SaveWords,
        ReviewWords,
        ReviewBoard,
        ReviewWorkingBoard,
        AskAnswer,
        GiveAnswer,
        AskWords,
        GiveWords,
        AskOneWord,
        GiveOneWord,
    ]
)
