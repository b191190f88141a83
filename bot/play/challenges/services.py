"""Challenges: one member's word, which friends each play in private."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.database.session import Session
from bot.dates.puzzles import NEVER
from bot.errors import Refusal
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.play.challenges import store
from bot.play.rules.games import Challenge, Game, Mode
from bot.play.store import games
from bot.service import Service
from bot.wordle.decency import fit_to_post
from bot.wordle.judge import listed_word
from bot.wordle.variants import Variant
from solver import WordSet

_OPEN_FOR = timedelta(days=7)


@dataclass(frozen=True)
class Scoreboard:
    """A challenge with its players' games and names."""

    challenge: Challenge
    games: list[Game]  # that have been begun, best first
    names: dict[int, str]


class Challenges(Service):
    """The service that sets, opens and closes challenges."""

    async def create(
        self, player: Player, typed: str, hard: bool, interaction: int, word_set: WordSet = WordSet.LIVE
    ) -> Scoreboard:
        """Set a challenge on a typed word, or refuse a word that is unlisted or unfit to post."""
        word = fit_to_post(listed_word(typed, word_set), word_set)
        now = self._now()
        challenge = Challenge(
            player.id, player.name, word, now, hard, id=interaction, closes=now + _OPEN_FOR, word_set=word_set
        )
        async with self._database.write() as db:
            await store.add(db, challenge, player.server)
        return Scoreboard(challenge, [], {})

    async def accept(self, player: Player, challenge_id: int) -> int:
        """Return the id of the player's one game of a challenge, starting it if need be."""
        async with self._database.write() as db:
            challenge = await _find(db, challenge_id)
            if challenge.author == player.id:
                raise Refusal(tr("You picked this word, so you can't play it."))
            if own := await games.of_challenge(db, challenge_id, player.id):
                return own.id
            if challenge.closed or (challenge.closes and challenge.closes <= self._now()):
                raise Refusal(tr("That challenge has closed."))
            if challenge.created.timestamp() <= (await players.profile(db, player.id)).erased:
                raise Refusal(tr("That challenge is from before you erased your data, so you can't play it."))
            new = Game(
                Mode.CHALLENGE,
                challenge.answer,
                player.id,
                challenge=challenge_id,
                hard=challenge.hard,
                closes=challenge.closes,
                variant=Variant(challenge.word_set),
            )
            return (await games.create(db, new)).id

    async def scoreboard(self, challenge_id: int) -> Scoreboard:
        """Return a challenge with the games that have been begun."""
        async with self._database.read() as db:
            challenge = await _find(db, challenge_id)
            begun = [game for game in await games.all_of_challenge(db, challenge_id) if game.attempted]
            return Scoreboard(challenge, begun, await store.names(db, challenge_id))

    async def check_may_close(self, player: Player, challenge_id: int) -> None:
        """Refuse anyone but the member who set the challenge."""
        async with self._database.read() as db:
            if (await _find(db, challenge_id)).author != player.id:
                raise Refusal(tr("Only the member who set this challenge can close it."))

    async def close(self, player: Player, challenge_id: int) -> None:
        """Close a challenge early, for the member who set it."""
        await self.check_may_close(player, challenge_id)
        async with self._database.write() as db:
            await _close(db, challenge_id, self._now())

    async def close_due(self, now: datetime) -> datetime:
        """Close the challenges whose week is up, and return when the next one's is."""
        async with self._database.write() as db:
            while (challenge := await store.next_to_close(db)) and (challenge.closes or NEVER) <= now:
                await _close(db, challenge.id, challenge.closes or now)
            # A game outlives its setter's erasure, and still ends when the challenge would have.
            while (game := await games.next_without_challenge(db)) and (game.closes or NEVER) <= now:
                await games.cut_short(db, [game], game.closes or now)
        return min((each.closes for each in (challenge, game) if each and each.closes), default=NEVER)


async def _find(db: Session, challenge_id: int) -> Challenge:
    """Return the challenge with this id, or refuse if it is gone."""
    if (challenge := await store.get(db, challenge_id)) is None:
        raise Refusal(tr("That challenge no longer exists."))
    return challenge


async def _close(db: Session, challenge_id: int, now: datetime) -> None:
    """Close a challenge and end its games, since its post will show the word."""
    await games.cut_short(db, await games.all_of_challenge(db, challenge_id), now)
    await store.close(db, challenge_id)
