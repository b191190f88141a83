"""Names in the official app's summaries that couldn't be matched to a member."""

from bot.rules.errors import Refusal, quote
from bot.rules.players import Player
from bot.services import intake
from bot.services.base import Service
from bot.store import players, results, summaries


class Claims(Service):
    async def names(self, server: int, waiting: bool) -> list[str]:
        async with self._database.read() as db:
            return await summaries.names(db, server, waiting)

    async def claim(self, player: Player, server: int, typed: str) -> tuple[str, int]:
        """Returns the name, and how many results it brought."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal("You asked not to be tracked. Switch `/me tracking` on first.")
            name = _match(typed, await summaries.names(db, server, waiting=True))
            if name is None or await summaries.claimant(db, server, name) not in (None, player.id):
                raise Refusal(
                    f"{quote(typed)} isn't a name that waits to be claimed. Pick one from the list."
                )
            taken = 0
            for report in await summaries.claim(db, server, name, player.id):
                if any(
                    owner == player.id
                    for owner, _ in await results.reported_in(db, report.origin.id, by_summary=True)
                ):
                    raise Refusal(f"{quote(name)} stands in a summary beside you, so it is someone else.")
                taken += bool((await intake.add_report(db, player, report, fresh=True)).result)
        self._timers.recaps.wake()
        return name, taken

    async def undo(self, server: int, typed: str) -> tuple[str, int]:
        async with self._database.write() as db:
            if (name := _match(typed, await summaries.names(db, server, waiting=False))) is None:
                raise Refusal(f"Nobody has the name {quote(typed)}. Pick one from the list.")
            credited = await summaries.release(db, server, name)
            for player, puzzle, message in credited:
                await results.drop_report(db, player, puzzle, message)
        return name, len(credited)


def _match(typed: str, names: list[str]) -> str | None:
    """The exact name, or the only one that differs just in case or a leading @."""
    alike = [name for name in names if name.casefold() == typed.strip().removeprefix("@").casefold()]
    return typed if typed in names else alike[0] if len(alike) == 1 else None
