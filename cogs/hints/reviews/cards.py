"""A review's card, one turn of it, and the form of it that can be shared."""

from collections.abc import Callable, Sequence

from bot.errors import Refusal
from bot.members.rules import Player
from bot.review.render.card import (
    field_text,
    legend,
    remarks,
    review_heading,
    review_picture,
    review_share,
    summary,
    turn_text,
)
from bot.review.services.played_games import Lacking, Played
from bot.ui.actions import Action, Reply
from bot.ui.fields import WordsField
from bot.ui.links import ReviewGameLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Option, Row, Screen, Select
from bot.wordle.text import dotted, escape, lines
from cogs.hints.coach.retries import review_retry_button
from solver import WordSet

_LEGEND = -1  # as a turn


class Card:
    """A card comes as a new message, and its turns in its place."""

    turn: int | None

    @property
    def reply(self) -> Reply:
        return Reply.PRIVATE if self.turn is None else Reply.IN_PLACE


async def card(
    request: Request,
    played: Played,
    turn: int | None,
    at_turn: Callable[[int], Action],
    buttons: Sequence[Button] = (),
    friend: Player | None = None,
    note: str | None = None,
) -> Screen:
    """`at_turn` shows one turn, or with 0 the card again."""
    services = request.services
    viewer = request.player
    done = await services.reviews.review(viewer, played)
    options = [
        Option(f"Turn {number}: {guess.upper()}", at_turn(number), number == turn)
        for number, guess in enumerate(played.guesses, 1)
    ]
    turns = Select("Look at a turn", options)
    back = [Button("Back", at_turn(0))]
    if turn == _LEGEND:
        return Screen(legend(), [back])
    if turn and 0 < turn <= len(played.guesses):
        return Screen(turn_text(done.review, turn, done.palette), [turns, back], words=played.word_set)
    others = await services.words.others_scores(viewer.server, (friend or viewer).id, played)
    text = lines(
        "### " + dotted(escape(friend.name) if friend else None, _title(played)),
        remarks(done.review),
    )
    retry = [] if friend else review_retry_button(played, done.review, services.now())
    is_own_loss = not friend and played.answer not in played.guesses
    word = f"The word was ||{played.answer.upper()}||." if is_own_loss else None
    footer = lines(
        word, summary(done.review), field_text(done.review.score, others, played.is_assisted), note
    )
    rows: list[Row] = [turns, [*buttons, *retry, Button("Explain", at_turn(_LEGEND))]]
    return Screen(text, rows, review_picture(done.review, done.palette), footer=footer, words=played.word_set)


def ask_for_answer(ask: Action, more: Sequence[Button] = (), name: str | None = None) -> Screen:
    button = Button("Add the answer", ask, PRIMARY)
    text = lines(
        dotted("### Review", name),
        "I have your guesses. The game showed you its word at the end: what was it?",
    )
    return Screen(text, [[button, *more]])


class ShareGame(Action, name="share-review"):
    reply = Reply.POST
    game_id: int

    async def run(self, request: Request) -> Screen:
        game = await request.services.reviews.finished(request.player, self.game_id)
        if game.player not in (None, request.player.id):
            raise Refusal("That is someone else's game.")
        return await _shared(request, Played.of(game))


class ShareWords(Action, name="share-words"):
    reply = Reply.POST
    guesses: WordsField
    answer: str
    hard: bool

    async def run(self, request: Request) -> Screen:
        return await _shared(request, Played(self.guesses, self.answer, self.hard))


class ShareVariant(Action, name="rv-post"):  # the short name leaves room for seven words of eight letters
    reply = Reply.POST
    guesses: WordsField
    answer: str
    hard: bool
    words: WordSet

    async def run(self, request: Request) -> Screen:
        return await _shared(request, Played(self.guesses, self.answer, self.hard, word_set=self.words))


class ShareResult(Action, name="share-result"):
    reply = Reply.POST
    puzzle: int

    async def run(self, request: Request) -> Screen:
        played = await request.services.words.of_result(request.player, self.puzzle)
        if isinstance(played, Lacking):
            raise Refusal("That result has changed since. Run `/review` again.")
        return await _shared(request, played)


async def _shared(request: Request, played: Played) -> Screen:
    reviews = request.services.reviews
    player = request.player
    done = await reviews.review_to_share(player, played)
    names = (
        await reviews.guessers(played.game)
        if played.game and played.game.mode.traits.is_shared
        else [player.name]
    )
    text = review_share(done.review, names, _title(played), done.palette)
    return Screen(text, [[Button("Review my game", ReviewGameLink())]])


def _title(played: Played) -> str:
    return review_heading(played.game, played.result, played.word_set)


PART = Part(actions=[ShareGame, ShareWords, ShareVariant, ShareResult])
