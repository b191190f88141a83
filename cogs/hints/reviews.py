"""`/review`: it finds the game, and asks only for what it lacks."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.client import Tilewise
from bot.render.scores import result_score
from bot.render.text import dotted, lines, squares
from bot.rules.advice import Style
from bot.rules.assists import Topic
from bot.rules.boards import Board
from bot.rules.calendar import date_of, day_text
from bot.rules.errors import Refusal
from bot.rules.games import Game
from bot.rules.judge import TURNS, fits, is_solved, listed_word
from bot.rules.players import Player
from bot.rules.records import Result
from bot.rules.review import read_game, read_guesses, word_set_of_guesses
from bot.rules.words import Words
from bot.services.words import Played
from bot.store.changes import GameChanged, WordsChanged
from bot.titles import DAILIES
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.consent import perform
from bot.ui.errors import Objection
from bot.ui.fields import TurnsField, WordsField
from bot.ui.layout import typed_word, uploaded
from bot.ui.links import PlayLink, ReviewBoardLink, ReviewDayLink, ReviewGameLink, ReviewPuzzleLink
from bot.ui.options import VARIANT_CHOICES
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.scheduler import Timed
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from bot.ui.screenshots import CLASSIC_ONLY, hidden_row_screen, record_button, see
from cogs.hints.cards import Card, ShareGame, ShareResult, ShareWords, ask_for_answer, card
from cogs.hints.variant_reviews import ReviewVariant, ReviewWorkingBoard
from solver import Turn, WordSet

_NOTHING = "You have no finished game. Paste a Wordle, or give `/review` a game's words or a screenshot."


@app_commands.command(description="Skill and luck of your latest game, or of any game")
@app_commands.describe(
    words="The guesses of a game played elsewhere, such as: crane moist those",
    answer="The answer, if it isn't the last guess",
    hard="Compare with the best guesses in hard mode",
    screenshot="A screenshot of the finished board. Classic Wordle only",
    puzzle="The number of an earlier Wordle of yours, such as 1492",
    variant="Another language, or another length of word",
)
@app_commands.choices(variant=VARIANT_CHOICES)
@private
async def review(
    interaction: Interaction,
    words: str | None = None,
    answer: str | None = None,
    hard: bool = False,
    screenshot: discord.Attachment | None = None,
    puzzle: int | None = None,
    variant: str | None = None,
) -> Screen | Prompt | None:
    chosen = WordSet(variant) if variant else None
    word_set = word_set_of_guesses(words or "", chosen or WordSet.LIVE)
    if screenshot and words:
        raise Refusal("Give a screenshot or typed words, not both.")
    if answer is not None and words is None and not screenshot:
        return await perform(await _answering(interaction, puzzle, answer), interaction)
    if screenshot and not word_set.is_classic:
        raise Refusal(f"{CLASSIC_ONLY} Type your guesses in `words:` instead.")
    if not word_set.is_classic:
        return await perform(
            await _in_variant(interaction, word_set, words, answer, hard, puzzle), interaction
        )
    if screenshot and puzzle is not None:
        return await _screenshot_for(interaction, puzzle, screenshot, answer)
    if screenshot:
        return await _review_screenshot(interaction, screenshot, answer, hard)
    if words is None:
        found = await _latest(interaction, chosen) if puzzle is None else ReviewPuzzle(puzzle)
        return await perform(found, interaction)
    if puzzle is not None:
        return await perform(SaveWords(puzzle, read_guesses(words, TURNS), _listed(answer)), interaction)
    if answer is None and (
        lost := await interaction.client.services.words.lost_with(
            player_of(interaction), read_guesses(words, TURNS)
        )
    ):
        return await perform(ReviewResult(lost), interaction)
    return await perform(ReviewWords(*read_game(words, answer, hard, most=TURNS), hard), interaction)


async def _answering(interaction: Interaction, puzzle: int | None, answer: str) -> Action:
    """An answer for the guesses that are stored. It can also put a mistaken one right."""
    if puzzle is not None:
        played = await interaction.client.services.words.of_result(player_of(interaction), puzzle)
        if played.guesses:
            return SaveWords(puzzle, played.guesses, listed_word(answer))
    raise Refusal("Give the game's `words` as well as its answer.")


async def _in_variant(
    interaction: Interaction,
    words: WordSet,
    guesses: str | None,
    answer: str | None,
    hard: bool,
    puzzle: int | None,
) -> Action:
    if puzzle is None:
        return (
            ReviewVariant.typed(guesses, answer, hard, words)
            if guesses
            else await _latest(interaction, words)
        )
    if guesses or words not in DAILIES:
        raise Refusal("`puzzle` is for a Wordle, or for one of my dailies. Leave it out for this game.")
    return ReviewPuzzle(puzzle, DAILIES[words].slug)


async def _review_screenshot(
    interaction: Interaction, screenshot: discord.Attachment, answer: str | None = None, hard: bool = False
) -> Screen | Prompt | None:
    services = interaction.client.services
    player = player_of(interaction)
    seen = await see(services, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await services.boards.palette(player))
    if is_solved(seen.turns) or answer:
        return await perform(_with_answer(seen.turns, answer or seen.turns[-1].guess, hard), interaction)
    return await perform(ReviewBoard(seen.turns), interaction)


async def _screenshot_for(
    interaction: Interaction, puzzle: int, screenshot: discord.Attachment, answer: str | None = None
) -> Screen | Prompt | None:
    services = interaction.client.services
    player = player_of(interaction)
    seen = await see(services, player, screenshot)
    if seen.hidden is not None:
        return hidden_row_screen(seen, Style(), await services.boards.palette(player))
    guesses = tuple(turn.guess for turn in seen.turns)
    if is_solved(seen.turns):
        answer = guesses[-1]
    return await perform(SaveWords(puzzle, guesses, _listed(answer)), interaction)


def _listed(typed: str | None) -> str | None:
    return None if typed is None else listed_word(typed)


def _with_answer(turns: tuple[Turn, ...], typed: str, hard: bool = False) -> "ReviewWords":
    if not fits(answer := listed_word(typed), turns):
        raise Refusal(f"{answer.upper()} doesn't fit that board's colours.")
    return ReviewWords(*read_game(" ".join(turn.guess for turn in turns), answer, hard), hard)


class ReviewGame(Card, ReviewGameLink):
    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        services = interaction.client.services
        player = player_of(interaction)
        if self.game_id is None:
            return await perform(await _latest(interaction), interaction)
        game = await services.reviews.finished(player, self.game_id)
        at_turn = partial(ReviewGame, game.id)
        if game.player and game.player != player.id:
            racer = Player(game.player, await services.reviews.name_of(game.player, player.server))
            return await card(interaction, Played.of(game), self.turn, at_turn, friend=racer)
        return await card(
            interaction, Played.of(game), self.turn, at_turn, [Button("Post", ShareGame(game.id))]
        )


async def _latest(interaction: Interaction, words: WordSet | None = None) -> Action:
    """The review of the last game that was finished, in these words if they are given."""
    services = interaction.client.services
    await services.dailies.end_abandoned(services.now())
    match await services.words.latest(player_of(interaction), words):
        case Game() as game:
            return ReviewGame(game.id)
        case Result() as result:
            return ReviewResult(result.puzzle)
        case Board() as board if board.variant.is_classic:
            return ReviewBoard(board.turns[:TURNS])
        case Board():
            return ReviewWorkingBoard()
        case None if words and not words.is_classic:
            raise Refusal(f"You have no finished game in {words.label}. To review any game, add its `words`.")
        case None:
            raise Objection(Screen(_NOTHING, [[Button("Play", PlayLink(), PRIMARY)]]))


class ReviewPuzzle(ReviewPuzzleLink):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        words = interaction.client.services.words
        found = await words.of_puzzle(player_of(interaction), self.puzzle, self.slug)
        if isinstance(found, Game):
            return await perform(ReviewGame(found.id), interaction)
        return await perform(ReviewResult(self.puzzle), interaction)


class ReviewDay(ReviewDayLink):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        try:
            await interaction.client.services.words.of_puzzle(player_of(interaction), self.puzzle)
        except Refusal:
            return await perform(ReviewGame(), interaction)
        return await perform(ReviewPuzzle(self.puzzle), interaction)


class ReviewWords(Card, Action, name="review-words"):
    guesses: WordsField
    answer: str
    hard: bool
    turn: int | None = None

    async def run(self, interaction: Interaction) -> Screen:
        services = interaction.client.services
        player = player_of(interaction)
        played = Played(self.guesses, self.answer, self.hard)
        note = None
        await services.assists.check(player.id, Topic(turns=played.turns))  # before anything is stored
        grid = tuple(turn.feedback for turn in played.turns)
        joined = await services.words.join(player, Words(self.guesses, self.answer), grid)
        if joined.result:
            return await ReviewResult(joined.result.puzzle, self.turn).run(interaction)
        if joined.misfit:
            note = f"-# Not saved as your Wordle {joined.misfit[0].puzzle:,}: {joined.misfit[1]}."
        share = Button("Post", ShareWords(self.guesses, self.answer, self.hard))
        buttons = [share, *await record_button(services, player, played.turns)]
        if puzzle := await services.words.gridless_puzzle(player, Words(self.guesses, self.answer)):
            save = SaveWords(puzzle, self.guesses, self.answer)
            buttons.insert(0, Button(f"Save to Wordle {puzzle:,}", save, PRIMARY))
        return await card(
            interaction, played, self.turn, lambda turn: replace(self, turn=turn), buttons, note=note
        )


class ReviewBoard(ReviewBoardLink):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        if is_solved(self.turns):
            return await perform(_with_answer(self.turns, self.turns[-1].guess), interaction)
        if len(self.turns) < TURNS:
            raise Refusal("That game isn't finished. `/hint` helps with it.")
        services = interaction.client.services
        player = player_of(interaction)
        guesses, grid = zip(*((turn.guess, turn.feedback) for turn in self.turns), strict=True)
        if result := (await services.words.join(player, Words(guesses, None), grid)).result:
            return await perform(ReviewResult(result.puzzle), interaction)
        return ask_for_answer(AskAnswer(self.turns), await record_button(services, player, self.turns))


class ReviewResult(Card, Action, name="review-result"):
    puzzle: int
    turn: int | None = None

    async def run(self, interaction: Interaction) -> Screen:
        words = interaction.client.services.words
        player = player_of(interaction)
        played = await words.of_result(player, self.puzzle)
        if isinstance(played, Played):
            share = Button("Post", ShareResult(self.puzzle))
            screen = await card(interaction, played, self.turn, partial(ReviewResult, self.puzzle), [share])
            is_undecided = (await words.profile(player)).shows_words is None
            if is_undecided and player.server and not self.turn:
                return _asking_to_show(screen, self.puzzle)
            return screen
        result = played.result
        palette = await words.palette(player)
        if played.guesses:
            name = dotted(f"Wordle {result.puzzle:,}", day_text(date_of(result.puzzle)))
            question = ask_for_answer(AskLostWord(self.puzzle, played.guesses), name=name)
            return _offering_friends_word(question, self.puzzle) if played.can_borrow else question
        text = lines(
            f"### Review · Wordle {result.puzzle:,} · {result_score(result)}",
            (squares(row, palette) for row in result.rows),
            "To review it, I need your words, or a screenshot of the board.",
        )
        return Screen(text, [[Button("Add my words", AskWords(self.puzzle), PRIMARY)]])


def _asking_to_show(review: Screen, puzzle: int) -> Screen:
    question = "Show your words and reviews to friends who have finished the same puzzle?"
    answers = [
        Button("Show them", ShowMyWords(True, puzzle)),
        Button("Keep them private", ShowMyWords(False, puzzle)),
    ]
    footer = lines(review.footer, question, "-# `/me words` changes it later.")
    return replace(review, footer=footer, rows=[answers, *review.rows])


class ShowMyWords(Action, name="show-my-words"):
    shows: bool
    puzzle: int

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.rooms.set_shows_words(player_of(interaction), self.shows)
        return await perform(ReviewResult(self.puzzle), interaction)


def _offering_friends_word(question: Screen, puzzle: int) -> Screen:
    note = (
        "-# Or use the word that your friends found. That freezes your result: you can no longer change it."
    )
    button = Button("Freeze it and use theirs", BorrowAnswer(puzzle))
    return replace(question, text=lines(question.text, note), rows=[*question.rows, [button]])


class BorrowAnswer(Action, name="borrow-answer"):
    puzzle: int

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.rooms.freeze(interaction.user.id, self.puzzle)
        return await perform(ReviewResult(self.puzzle), interaction)


class AskAnswer(Action, name="ask-answer"):
    reply = Reply.FORM
    turns: TurnsField

    async def run(self, interaction: Interaction) -> Prompt:
        return Prompt("The answer", GiveAnswer(self.turns))


class GiveAnswer(Action, name="give-answer"):
    turns: TurnsField

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        return await perform(_with_answer(self.turns, typed_word(interaction)), interaction)


class AskLostWord(Action, name="ask-lost-word"):
    reply = Reply.FORM
    puzzle: int
    guesses: WordsField

    async def run(self, interaction: Interaction) -> Prompt:
        return Prompt("The answer", GiveLostWord(self.puzzle, self.guesses))


class GiveLostWord(Action, name="give-lost-word"):
    puzzle: int
    guesses: WordsField

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        answer = listed_word(typed_word(interaction))
        return await perform(SaveWords(self.puzzle, self.guesses, answer), interaction)


class SaveWords(Action, name="save-words"):
    puzzle: int
    guesses: WordsField
    answer: str | None = None

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        words = interaction.client.services.words
        await words.give(player_of(interaction), self.puzzle, self.guesses, self.answer)
        return await perform(ReviewResult(self.puzzle), interaction)


class AskWords(Action, name="ask-words"):
    reply = Reply.FORM
    puzzle: int

    async def run(self, interaction: Interaction) -> Prompt:
        label = "Your guesses, in order"
        note = "Such as: crane moist those"
        return Prompt(
            f"Wordle {self.puzzle:,}", GiveWords(self.puzzle), label=label, note=note, takes_picture=True
        )


class GiveWords(Action, name="give-words"):
    puzzle: int

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        if screenshot := uploaded(interaction):
            return await _screenshot_for(interaction, self.puzzle, screenshot)
        guesses = read_guesses(typed_word(interaction), TURNS)
        return await perform(SaveWords(self.puzzle, guesses), interaction)


def part(bot: Tilewise) -> Part:
    return Part(
        commands=[review],
        actions=[
            ReviewGame,
            ReviewPuzzle,
            ReviewDay,
            ReviewWords,
            ReviewBoard,
            ReviewResult,
            AskAnswer,
            BorrowAnswer,
            GiveAnswer,
            AskLostWord,
            GiveLostWord,
            SaveWords,
            ShowMyWords,
            AskWords,
            GiveWords,
        ],
        jobs=[Timed(bot.services.backlog.work, wakes_on=(GameChanged, WordsChanged))],
    )
