"""The card that every kind of review shows, with its turns, its legend and its post."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.language import tr
from bot.members.rules import Player
from bot.review.readings.render import stand_ins_text
from bot.review.render import card as render
from bot.review.services.played_games import Played
from bot.review.services.reviews import Reviews
from bot.ui.actions import Action, Reply
from bot.ui.links import ReviewGameLink
from bot.ui.request import Request
from bot.ui.screen import Button, Option, Row, Screen, Select
from bot.wordle.text import dotted, escape, lines
from cogs.hints.coach.retries import review_retry_button

# A card's other pages, as values of its `turn`.
_WHOLE = 0
_LEGEND = -1
_POST = -2


class Card:
    """A mixin for an action that finds a finished game. Its controls are that action, at another `turn`."""

    turn: int | None

    @property
    def reply(self) -> Reply:
        """Where the answer goes: a card in a new message, and its pages in its place."""
        return {None: Reply.PRIVATE, _POST: Reply.POST}.get(self.turn, Reply.IN_PLACE)

    @property
    def post_button(self) -> Button:
        """The button that posts the review, without its letters."""
        return Button(tr("Post"), self._at(_POST))

    async def show(
        self,
        request: Request,
        reviews: Reviews,
        played: Played,
        buttons: Sequence[Button] = (),
        friend: Player | None = None,
        note: str | None = None,
    ) -> Screen:
        """Return the page of a game's review that this action asks for."""
        viewer = request.player
        if self.reply is Reply.POST and not friend:
            return await _post(request, reviews, played)
        heading = render.review_heading(played.game, played.result, played.word_set)
        review = await reviews.review(viewer, played)
        palette = await reviews.palette(viewer)
        options = [
            Option(
                tr("Turn {number}: {word}", number=number, word=guess.upper()),
                self._at(number),
                number == self.turn,
            )
            for number, guess in enumerate(played.guesses, 1)
        ]
        turns = Select(tr("Look at a turn"), options)
        back = [Button(tr("Back"), self._at(_WHOLE))]
        caveat = stand_ins_text(played.stand_ins) if played.stand_ins else None
        rated = not played.stand_ins
        if self.turn == _LEGEND:
            return Screen(render.legend(), [back])
        if self.turn and 0 < self.turn <= len(played.guesses):
            return Screen(
                lines(render.turn_text(review, self.turn, palette, rated=rated), caveat),
                [turns, back],
                word_set=played.word_set,
            )
        others = await reviews.others_scores(viewer.server, (friend or viewer).id, played)
        text = lines(
            "### " + dotted(escape(friend.name) if friend else None, heading),
            caveat,
            render.remarks(review, played.stand_ins),
        )
        is_own_loss = not friend and played.answer not in played.guesses
        footer = lines(
            tr("The word was ||{word}||.", word=played.answer.upper()) if is_own_loss else None,
            render.summary(review, rated=rated),
            render.field_text(review.score, others, played.is_assisted),
            note,
        )
        retry = [] if friend or played.stand_ins else review_retry_button(played, review, request.now)
        rows: list[Row] = [turns, [*buttons, *retry, Button(tr("Explain"), self._at(_LEGEND))]]
        picture = render.review_picture(review, palette, rated=rated)
        return Screen(text, rows, picture, footer=footer, word_set=played.word_set)

    def _at(self, turn: int) -> Action:
        """Return this action, pointed at another turn."""
        action: Any = self  # an action is a dataclass, and this class is only ever mixed into one
        moved: Action = replace(action, turn=turn)
        return moved


async def _post(request: Request, reviews: Reviews, played: Played) -> Screen:
    """Return the public post of a game's review."""
    player = request.player
    review = await reviews.review_to_share(player, played)
    names = await reviews.player_names(player, played)
    palette = await reviews.palette(player)
    with request.for_audience():
        heading = render.review_heading(played.game, played.result, played.word_set)
        text = render.review_share(review, names, heading, palette)
        return Screen(text, [[Button(tr("Review my game"), ReviewGameLink())]])
