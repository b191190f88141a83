"""Names in the official app's summaries that couldn't be matched to a member."""

from bot.errors import Refusal, quote
from bot.intake.official_app.services.names import credit_waiting, stands_in
from bot.intake.official_app.store import names
from bot.members import store as players
from bot.members.rules import Player
from bot.results.rules.ledger import Key
from bot.results.store import reports
from bot.service import Service
from bot.titles import WORDLE


class Claims(Service):
    """Lets members claim the names in summaries, and admins undo that."""

    async def names(self, server: int, waiting: bool) -> list[str]:
        """Return the names that wait to be claimed, or those that were given to someone."""
        async with self._database.read() as db:
            return await names.listed(db, server, waiting)

    async def waiting_on(self, server: int, puzzle: int) -> dict[str, int | None]:
        """Return the unclaimed names in a day's summaries, with their scores."""
        async with self._database.read() as db:
            return await names.unclaimed_on(db, server, puzzle)

    async def claim(self, player: Player, server: int, typed: str) -> tuple[str, int]:
        """Give a waiting name to a player, and return it with how many results it brought."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal("You asked not to be tracked. Switch `/me tracking` on first.")
            name = _match(typed, await names.listed(db, server, waiting=True))
            if name is None or await names.claimant(db, server, name) not in (None, player.id):
                raise Refusal(
                    f"{quote(typed)} isn't a name that waits to be claimed. Pick one from the list."
                )
            for report in await names.waiting(db, server, name):
                if await stands_in(db, player.id, report):
                    raise Refusal(f"{quote(name)} stands in a summary beside you, so it is someone else.")
            await names.claim(db, server, name, player.id)
            await players.took_part(db, player, await self._puzzle(db, server))
            taken = await credit_waiting(db, player, name)
        return name, taken

    async def undo(self, server: int, typed: str) -> tuple[str, int]:
        """Take a name off whoever has it, and return it with how many results went."""
        async with self._database.write() as db:
            if (name := _match(typed, await names.listed(db, server, waiting=False))) is None:
                raise Refusal(f"Nobody has the name {quote(typed)}. Pick one from the list.")
            credited = await names.release(db, server, name)
            for player, puzzle, message in credited:
                await reports.drop(db, Key(player, WORDLE.slug, puzzle), message)
        return name, len(credited)


def _match(typed: str, known: list[str]) -> str | None:
    """The exact name, or the only one that differs just in case or a leading @."""
    alike = [name for name in known if name.casefold() == typed.strip().removeprefix("@").casefold()]
    if typed in known:
        return typed
    return alike[0] if len(alike) == 1 else None
