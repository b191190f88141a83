"""Set a challenge, and accept one."""

from dataclasses import replace
from functools import partial

from bot.errors import Refusal
from bot.language import speaking, tr, tr_as, translatable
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
    """The form that sets a challenge, since others can read the options of a command that posts."""

    reply = Reply.PRIVATE
    hard: bool
    words: WordSet = WordSet.LIVE

    async def run(self, request: Request, *, challenges: Challenges, outbox: Outbox) -> None:
        """Show the setter their word in private, and post the challenge."""
        request.check_can_post()
        scores = await challenges.create(
            request.player, request.typed_word, self.hard, request.id, self.words
        )
        word = scores.challenge.answer.upper()
        await show(
            request.interaction,
            Screen(tr("Your word is **{word}**. Only you can see it.", word=word), word_set=self.words),
        )
        is_kept = request.player.server is not None
        with speaking(request.posts_language):
            screen = challenge_screen(scores, is_kept)
        send = partial(post, request.interaction, screen)
        if is_kept:
            await send_and_keep(request, outbox, ChallengePost(scores.challenge.id), screen, send)
        else:
            await send()


class Accept(Action, name="accept"):
    """The Play button on a challenge's post."""

    reply = Reply.PRIVATE
    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges, games: Games, outbox: Outbox) -> Screen:
        """Show the player their game of the challenge."""
        player = request.player
        pressed = request.interaction.message
        assert pressed, "a button is always on a message"
        game_id = await challenges.accept(player, self.challenge_id)
        if player.server:  # an earlier release didn't note its post
            record = ChallengePost(self.challenge_id).record_in(player.server, request.channel)
            await outbox.keep(replace(record, message=pressed.id))
        return played_screen(request, games, await games.show(player, game_id))


class Refresh(Action, name="scores"):
    """The Update scores button, for a post that the bot can edit only when it is pressed."""

    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        """Redraw the post."""
        scores = await challenges.scoreboard(self.challenge_id)
        with request.for_audience():
            return challenge_screen(scores, is_kept=request.player.server is not None)


class ChallengePost(GamePost, name="challenge"):
    """The post of a challenge, with its scores."""

    what = translatable("A challenge's scores")

    challenge_id: int

    def record_in(self, server: int | None, channel: int | None) -> PostRecord:
        """Return the post's record, which names its challenge."""
        return self.record(server, channel, challenge=self.challenge_id)

    async def draw(self, *, challenges: Challenges) -> Screen:
        """Draw the scores, or say that the challenge is gone."""
        try:
            return challenge_screen(await challenges.scoreboard(self.challenge_id), is_kept=True)
        except Refusal as gone:
            return Screen(str(gone), layout=Layout.PLAIN)


class AskClose(Action, name="ask-close"):
    """The Close button on a challenge's post."""

    reply = Reply.PRIVATE

    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        """Ask the setter whether they mean it."""
        await challenges.check_may_close(request.player, self.challenge_id)
        row = [
            Button(tr("Close it"), Close(self.challenge_id), DANGER),
            Button(tr("Leave it open"), CancelLink()),
        ]
        return Screen(tr("Close your challenge? Its post will show the word, and nobody can play on."), [row])


class Close(Action, name="close"):
    """The button that confirms closing a challenge."""

    challenge_id: int

    async def run(self, request: Request, *, challenges: Challenges) -> Screen:
        """Close the challenge."""
        await challenges.close(request.player, self.challenge_id)
        return Screen(tr("Your challenge is closed."))


def challenge_screen(scores: Scoreboard, is_kept: bool) -> Screen:
    """Return a challenge's post with its buttons."""
    challenge = scores.challenge
    if challenge.closed:
        row = [
            Button(tr("Set a challenge"), PlayLink.of(Mode.CHALLENGE, Variant(challenge.word_set)), PRIMARY)
        ]
    else:
        row = [
            Button(tr_as("a button that starts a game", "Play"), Accept(challenge.id), PRIMARY),
            Button(tr_as("a button that ends a challenge", "Close"), AskClose(challenge.id)),
        ]
        if not is_kept:
            row.append(Button(tr("Update scores"), Refresh(challenge.id)))
    text = challenge_text(challenge, scores.games, scores.names)
    return Screen(text, [row], layout=Layout.PLAIN, word_set=challenge.word_set)


def part(*, challenges: Challenges) -> Part:
    """Return what challenges add to the bot."""
    return Part(
        actions=[SetChallenge, Accept, Refresh, AskClose, Close],
        errands=[ChallengePost],
        jobs=[Timed(challenges.close_due, wakes_on=(ChallengeChanged,))],
    )
