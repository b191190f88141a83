"""A friend's words and review."""

from functools import partial

from bot.members.rules import Player
from bot.results.rules.ledger import Key
from bot.ui.links import ReviewFriendLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import Screen
from cogs.hints.reviews.cards import Card, card


class ReviewFriend(Card, ReviewFriendLink):
    async def run(self, request: Request) -> Screen:
        rooms = request.services.rooms
        key = Key(self.member, self.slug, self.puzzle)
        name, played = await rooms.friends_game(request.server, request.player.id, key)
        at_turn = partial(ReviewFriend, self.member, self.slug, self.puzzle)
        return await card(request, played, self.turn, at_turn, friend=Player(self.member, name))


PART = Part(actions=[ReviewFriend])
