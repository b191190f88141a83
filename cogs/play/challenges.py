"""Set a challenge, and accept one."""

from dataclasses import replace
from functools import partial

from bot.errors import Refusal
from bot.outbox.services import Outbox
from bot.outbox.store.posts import PostRecord
from bot.play.challenges.render import challenge_text
from bot.play.challenges.services import Challenges, Scoreboard
from bot.play.changes import ChallengeChanged
from bot.play.rules.games import Mode
from bot.play.services.games import Games
from bot.ui.actions import Action, Reply
from bot.ui.delivery import post, show
from bot.ui.links import CancelLink, PlayLink
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.scheduler import Timed
from bot.ui.screen import DANGER, PRIMARY, Button, Layout, Screen
from bot.wordle.variants import Variant
from cogs.play.games import played_screen
from cogs.play.posts import GamePost, send_and_keep
from solver import WordSet


class SetChallenge(Action, name="challenge"):
    """The word comes by form, since others can read the options of a command that posts."""

    reply = Reply.PRIVATE
    hard: bool
    words: WordSet = WordSet.LIVE

    async def run(self, request: Request, *, challenges: Challenges, outbox: Outbox) -> None:
        request.check_can_post()
        scores = await challenges.create(
            request.player, request.typed_word, self.hard, request.id, self.words
        )
        word = scores.challenge.answer.upper()
        await show(
            request.interaction, Screen(f"Your word is **{word}**. Only you can see it.", words=self.words)
        )
        is_kept = request.player.server is not None
        screen = challenge_screen(scores, is_kept)
        send = partial(post, request.interaction, screen)
        if is_kept:
            await send_and_keep(request, outbox, ChallengePost(scores.challenge.id), screen, send)
        else:
            await send()


class Accept(Action, name="accept"):
    reply = Reply.PRIVATE
    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges, games: Games, outbox: Outbox) -> Screen:
        player = request.player
        pressed = request.interaction.message
        assert pressed, "a button is always on a message"
        game_id = await challenges.accept(player, self.challenge_id)
        if player.server:  # an earlier release didn't note its post
            posting = ChallengePost(self.challenge_id).posting(player.server, request.channel)
            await outbox.keep(replace(posting, message=pressed.id))
        return played_screen(request, games, await games.show(player, game_id))


class Refresh(Action, name="scores"):
    """Where the bot isn't a member, only a press on the post lets it edit the post."""

    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        scores = await challenges.scoreboard(self.challenge_id)
        return challenge_screen(scores, is_kept=request.player.server is not None)


class ChallengePost(GamePost, name="challenge"):
    what = "A challenge's scores"

    challenge_id: int

    def posting(self, server: int | None, channel: int | None) -> PostRecord:
        return PostRecord(self.name, self.subject, server, channel, challenge=self.challenge_id)

    async def draw(self, *, challenges: Challenges) -> Screen:
        try:
            return challenge_screen(await challenges.scoreboard(self.challenge_id), is_kept=True)
        except Refusal as gone:
            return Screen(str(gone), layout=Layout.PLAIN)


class AskClose(Action, name="ask-close"):
    reply = Reply.PRIVATE

    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        await challenges.check_may_close(request.player, self.challenge_id)
        row = [Button("Close it", Close(self.challenge_id), DANGER), Button("Leave it open", CancelLink())]
        return Screen("Close your challenge? Its post will show the word, and nobody can play on.", [row])


class Close(Action, name="close"):
    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        await challenges.close(request.player, self.challenge_id)
        return Screen("Your challenge is closed.")


def challenge_screen(scores: Scoreboard, is_kept: bool) -> Screen:
    challenge = scores.challenge
    if challenge.closed:
        row = [Button("Set a challenge", PlayLink.of(Mode.CHALLENGE, Variant(challenge.words)), PRIMARY)]
    else:
        row = [
            Button("Play", Accept(challenge.id), PRIMARY),
            Button("Close", AskClose(challenge.id)),
        ]
        if not is_kept:
            row.append(Button("Update scores", Refresh(challenge.id)))
    text = challenge_text(challenge, scores.games, scores.names)
    return Screen(text, [row], layout=Layout.PLAIN, words=challenge.words)


def part(*, challenges: Challenges) -> Part:
    return Part(
        actions=[SetChallenge, Accept, Refresh, AskClose, Close],
        errands=[ChallengePost],
        jobs=[Timed(challenges.close_due, wakes_on=(ChallengeChanged,))],
    )
