"""A friend's words and review."""

from functools import partial

from bot.members.rules import Player
from bot.recaps.today.services import FreezeFirst
from bot.results.rules.ledger import Key
from bot.titles import WORDLE
from bot.ui.actions import Action
from bot.ui.consent import perform
from bot.ui.links import CancelLink, ReviewFriendLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from cogs.hints.reviews.cards import Card, card

_FREEZE = """\
### Open their words?
That freezes your own result for this Wordle: you can no longer replace it, edit it or delete it."""


class ReviewFriend(Card, ReviewFriendLink):
    async def run(self, request: Request) -> Screen:
        rooms = request.services.rooms
        key = Key(self.member, self.slug, self.puzzle)
        try:
            name, played = await rooms.friends_game(request.server, request.player.id, key)
        except FreezeFirst:
            agree = Button("Freeze it and open", Freeze(self.member, self.puzzle), PRIMARY)
            return Screen(_FREEZE, [[agree, Button("Cancel", CancelLink())]])
        at_turn = partial(ReviewFriend, self.member, self.slug, self.puzzle)
        return await card(request, played, self.turn, at_turn, friend=Player(self.member, name))


class Freeze(Action, name="freeze"):
    member: int
    puzzle: int

    async def run(self, request: Request) -> Screen | Prompt | None:
        await request.services.rooms.freeze(request.player.id, self.puzzle)
        return await perform(ReviewFriend(self.member, WORDLE.slug, self.puzzle), request)


PART = Part(actions=[ReviewFriend, Freeze])
