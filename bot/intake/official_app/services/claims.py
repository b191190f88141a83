"""Whose a plain name in a summary is. It is never guessed: one that is unsure waits to be claimed."""

from bot.database.session import Session
from bot.errors import Refusal, quote
from bot.intake.official_app.store import names
from bot.intake.services.reports import add_report
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.results.rules.reports import Report
from bot.results.store import reports
from bot.service import Service


class Claims(Service):
    """Lets members claim the names in summaries."""

    async def names(self, server: int) -> list[str]:
        """Return the names that wait to be claimed."""
        async with self._database.read() as db:
            return await names.listed(db, server, waiting=True)

    async def waiting_on(self, server: int, puzzle: int) -> dict[str, int | None]:
        """Return the unclaimed names in a day's summaries, with their scores."""
        async with self._database.read() as db:
            return await names.unclaimed_on(db, server, puzzle)

    async def claim(self, player: Player, server: int, typed: str) -> tuple[str, int]:
        """Give a waiting name to a player, and return it with how many results it brought."""
        async with self._database.write() as db:
            if not (await players.profile(db, player.id)).tracked:
                raise Refusal(tr("You asked not to be tracked. Switch `/me tracking` on first."))
            name = matching_name(typed, await names.listed(db, server, waiting=True))
            if name is None or await names.claimant(db, server, name) not in (None, player.id):
                raise Refusal(
                    tr(
                        "{name} isn't a name that waits to be claimed. Pick one from the list.",
                        name=quote(typed),
                    )
                )
            for report in await names.waiting(db, server, name):
                if await stands_in(db, player.id, report):
                    raise Refusal(
                        tr("{name} stands in a summary beside you, so it is someone else.", name=quote(name))
                    )
            await names.claim(db, server, name, player.id)
            await players.took_part(db, player, await self._puzzle(db, server))
            taken = await credit_waiting(db, player, name)
        return name, taken


def matching_name(typed: str, known: list[str]) -> str | None:
    """Return the exact name, or the only one that differs just in case or a leading @."""
    alike = [name for name in known if name.casefold() == typed.strip().removeprefix("@").casefold()]
    if typed in known:
        return typed
    return alike[0] if len(alike) == 1 else None


async def owner_of(db: Session, server: int, name: str, bearers: frozenset[int] | None) -> int | None:
    """Return the member whom a plain name in a summary stands for, if that is certain.

    That is its claimant, the one member whom live messages tied to it, or the one who bears it. `bearers` is
    None if they couldn't be looked up.
    """
    if settled := await names.claimant(db, server, name) or await names.unread_bearer(db, server, name):
        return settled
    if not (people := await names.tied(db, server, name)) and bearers is not None:
        people = await players.bearers(db, server, name) | bearers
    if len(people) != 1 or people <= await names.tied(db, server, name, barred=True):
        return None
    return people.pop()


async def credit_waiting(db: Session, player: Player, name: str) -> int:
    """Give a player the results that wait under a name. Returns how many there were."""
    taken = 0
    for report in await names.waiting(db, player.server or 0, name):
        if not await stands_in(db, player.id, report):
            await names.add(db, report.origin, name, report.result, player.id)
            receipt = await add_report(db, player, report, report.result.puzzle, fresh=False)
            taken += bool(receipt.result)
    return taken


async def stands_in(db: Session, player: int, report: Report) -> bool:
    """Return whether the report's summary already has the player, under another name."""
    return any(key.player == player for key in await reports.keys_in(db, report.origin.id, by_summary=True))
