"""Challenges: one member's word, which friends each play in private."""

from dataclasses import dataclass

from bot.rules.decency import fit_to_post
from bot.rules.errors import Refusal
from bot.rules.games import Challenge, Game, Mode
from bot.rules.judge import listed_word
from bot.rules.players import Player
from bot.services.base import Service
from bot.store import challenges, games, players


@dataclass(frozen=True)
class Scoreboard:
    challenge: Challenge
    finished: list[Game]  # best first
    names: dict[int, str]


class Challenges(Service):
    async def create(self, player: Player, typed: str, hard: bool, interaction: int) -> Scoreboard:
        word = fit_to_post(listed_word(typed))
        challenge = Challenge(player.id, player.name, word, self._now(), hard, id=interaction)
        async with self._database.write() as db:
            await challenges.add(db, challenge, player.server)
        return Scoreboard(challenge, [], {})

    async def accept(
        self,
        player: Player,
        challenge_id: int,
    ) -> int:
        """Returns the id of the player's one game on that word."""
        async with self._database.write() as db:
            if (challenge := await challenges.get(db, challenge_id)) is None:
                raise Refusal("That challenge no longer exists.")
            if challenge.author == player.id:
                raise Refusal("You picked this word, so you can't play it.")
            if challenge.created.timestamp() <= (await players.profile(db, player.id)).erased:
                raise Refusal("That challenge is from before you erased your data, so you can't play it.")
            new = Game(
                Mode.CHALLENGE, challenge.answer, player.id, challenge=challenge_id, hard=challenge.hard
            )
            return (await games.of_challenge(db, challenge_id, player.id) or await games.create(db, new)).id

    async def scoreboard(self, challenge_id: int) -> Scoreboard:
        async with self._database.read() as db:
            if (challenge := await challenges.get(db, challenge_id)) is None:
                raise Refusal("That challenge no longer exists.")
            finished = await games.finished_challenges(db, challenge_id)
            return Scoreboard(challenge, finished, await challenges.names(db, challenge_id))
