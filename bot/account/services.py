"""A person's control over their own settings and data."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.account import store
from bot.account.reminders import store as reminders
from bot.dates.puzzles import live_puzzles
from bot.feature import Feature, Rows
from bot.intake.official_app.store import names
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.play.rules.games import Game
from bot.play.store import games
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Words
from bot.results.store import assists, former_scores, results, server_results, words
from bot.service import Resources, Service
from bot.titles import title_of


@dataclass(frozen=True)
class PersonalData:
    """Everything that goes into one member's export."""

    results: list[Result]
    games: list[Game]
    words: dict[Key, Words]
    stored: Rows


class Privacy(Service):
    """Changes a member's own settings, and exports or erases their data."""

    def __init__(self, resources: Resources, features: Sequence[Feature]) -> None:
        super().__init__(resources)
        self._features = features

    async def set_palette(self, player: Player, palette: Palette) -> None:
        """Store the colours that a member's tiles are drawn in."""
        async with self._database.write() as db:
            await players.update(db, player.id, palette=palette)

    async def set_tracked(self, player: Player, tracked: bool) -> None:
        """Switch the tracking of a member's results on or off. Off ends their reminder too."""
        async with self._database.write() as db:
            await players.update(db, player.id, tracked=tracked)
            if tracked:
                await names.read_again(db, player.id)
            else:
                await reminders.stop(db, player.id)

    async def export(self, player: Player) -> PersonalData:
        """Gather everything that is stored about a member."""
        async with self._database.read() as db:
            found = await results.of_player(db, player.id)
            # Hosted results are among the games.
            pasted = [result for result in found if not title_of(result.title).is_hosted]
            return PersonalData(
                pasted + await server_results.given_to(db, player.id),
                await games.of_player(db, player.id),
                await words.of_player(db, player.id),
                await store.export(db, self._features, player.id),
            )

    async def erase(self, player: Player) -> bool:
        """Erase a member's data, and return whether their tracking is on.

        Only a marker stays, which keeps imports out, a daily to one attempt, and assisted results flagged.
        """
        async with self._database.write() as db:
            profile = await players.profile(db, player.id)
            attempted = (game.puzzle for game in await games.of_player(db, player.id) if game.attempted)
            barred_until = max([profile.barred_until, *(puzzle + 1 for puzzle in attempted if puzzle)])
            since = live_puzzles(self._now()).start
            helped = await assists.puzzles_helped(db, player.id, since)
            helped += await former_scores.for_marker(db, player.id, since)
            await store.erase_but_marker(
                db,
                self._features,
                player.id,
                erased=self._now().timestamp(),
                barred_until=barred_until,
                helped=helped,
            )
        return profile.tracked
