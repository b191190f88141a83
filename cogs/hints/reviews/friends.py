"""A friend's words and review."""

from functools import partial

from bot.members.rules import Player
from bot.recaps.today.services import FreezeFirst
from bot.results.rules.ledger import Key
from bot.titles import WORDLE
from bot.ui.actions import Action, Interaction
from bot.ui.consent import perform
from bot.ui.links import CancelLink, ReviewFriendLink
from bot.ui.parts import Part
from bot.ui.people import server_of
from bot.ui.screen import PRIMARY, Button, Prompt, Screen
from cogs.hints.reviews.cards import Card, card

_FREEZE = """\
### Open their words?
That freezes your own result for this Wordle: you can no longer replace it, edit it or delete it."""


class ReviewFriend(Card, ReviewFriendLink):
    async def run(self, interaction: Interaction) -> Screen:
        rooms = interaction.client.services.rooms
        key = Key(self.member, self.slug, self.puzzle)
        try:
            name, played = await rooms.friends_game(server_of(interaction), interaction.user.id, key)
        except FreezeFirst:
            agree = Button("Freeze it and open", Freeze(self.member, self.puzzle), PRIMARY)
            return Screen(_FREEZE, [[agree, Button("Cancel", CancelLink())]])
        at_turn = partial(ReviewFriend, self.member, self.slug, self.puzzle)
        return await card(interaction, played, self.turn, at_turn, friend=Player(self.member, name))


class Freeze(Action, name="freeze"):
    member: int
    puzzle: int

    async def run(self, interaction: Interaction) -> Screen | Prompt | None:
        await interaction.client.services.rooms.freeze(interaction.user.id, self.puzzle)
        return await perform(ReviewFriend(self.member, WORDLE.slug, self.puzzle), interaction)


PART = Part(actions=[ReviewFriend, Freeze])
