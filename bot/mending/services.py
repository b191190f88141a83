"""Put a server's record right. Each mend is a line in a log, and undoing a line gives the state before it."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from math import ceil

from bot.database.session import Session
from bot.dates.puzzles import live_puzzles
from bot.errors import Refusal, quote
from bot.intake.official_app.services.claims import matching_name
from bot.intake.official_app.store import names
from bot.intake.services.reports import erased_since
from bot.language import tr, translatable
from bot.members import store as players
from bot.members.rules import Player
from bot.mending import app_names, store
from bot.mending.rules import Kind, LogPage, Mend, Standing, typed_result
from bot.play.store import games
from bot.results.rules.ledger import Key
from bot.results.rules.mended import NOT_JOINED, Effect
from bot.results.rules.reports import agree
from bot.results.rules.results import Result
from bot.results.store import assists, ledger, patches, reports, server_results, strikes
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.titles import find_title, title_of

_LINES_A_PAGE = 5
_UNTRACKED = translatable("That member has switched tracking off, so nothing can be entered for them.")


class Mending(Service):
    """Enters, corrects, gives and strikes a server's results. `admin` is the id of whoever asks."""

    def __init__(self, resources: Resources, take_out: Callable[[int, int], Awaitable[None]]) -> None:
        super().__init__(resources)
        self._take_out = take_out  # an import, by its server and line; that needs many transactions

    async def standing(self, server: int, key: Key) -> Standing:
        """Return what a server has for a member's puzzle. It tells nothing of what they did elsewhere."""
        async with self._database.read() as db:
            is_tracked = (await players.profile(db, key.player)).tracked
            judged = await ledger.of_key(db, server, key) if is_tracked else None
            return Standing(
                judged.result if judged else None,
                judged.verdict if judged else None,
                (await strikes.of_key(db, key)).get(server),
                await strikes.hidden_by(db, server, key.player),
                await self._obstacle(db, server, key),
            )

    async def keys_in(self, server: int, message: int) -> list[Key]:
        """Return the results that one of a server's messages reports, be it a paste or a summary."""
        async with self._database.read() as db:
            keys = await reports.keys_in(db, message) + await reports.keys_in(db, message, by_summary=True)
            shown = await players.names(db, server)
        return [key for key in keys if key.player in shown]

    async def names(self, server: int) -> dict[int, str]:
        """Return the names, by id, of those who have taken part in a server."""
        async with self._database.read() as db:
            return await players.names(db, server)

    async def day_of_number(self, server: int, player: int, slug: str, number: int) -> int | None:
        """Return the day of a member's share with this printed number, if the server has one."""
        async with self._database.read() as db:
            return await server_results.day_of_number(db, server, player, slug, number)

    async def app_names(self, server: int) -> dict[str, int | None]:
        """Return the names in the official app's summaries, each with whoever has it. Unclaimed first."""
        async with self._database.read() as db:
            found = dict[str, int | None].fromkeys(await names.listed(db, server, waiting=True))
            for name in await names.listed(db, server, waiting=False):
                found[name] = next(iter(await names.holders(db, server, name)), None)
        return found

    async def enter(self, server: int, admin: int, key: Key, typed: str, name: str = "") -> Mend:
        """Enter a result that is missing, or correct a score. `name` is the member's, if it is known."""
        async with self._database.write() as db:
            await self._check_may_gain(db, server, key)
            result = typed_result(title_of(key.title), key.puzzle, typed)
            before = await server_results.get(db, server, key)
            if before and agree(before, result) and not before.late:
                raise Refusal(tr("That is their score already."))
            mend = await store.add(db, server, Kind.CORRECT if before else Kind.ENTER, admin, self._now())
            if before:
                result = replace(result, hard=before.hard, number=before.number, assisted=before.assisted)
                await patches.add(db, mend, Effect.FORMER, key.player, before)
            await self._enter(db, mend, Player(key.player, name, server), result)
            return await _settled(db, server, mend)

    async def admit(self, server: int, admin: int, key: Key) -> Mend:
        """Let a late result count."""
        async with self._database.write() as db:
            result = await _existing(db, server, key)
            if not result.late:
                raise Refusal(tr("That result isn't late."))
            await self._check_may_gain(db, server, key)
            mend = await store.add(db, server, Kind.ADMIT, admin, self._now())
            await patches.add(db, mend, Effect.ADMITTED, key.player, result)
            return await _settled(db, server, mend)

    async def give(self, server: int, admin: int, key: Key, to: int, name: str = "") -> Mend:
        """Give a result, with its grid but never its words, to another member. `name` is theirs."""
        async with self._database.write() as db:
            result = await _existing(db, server, key)
            if title_of(key.title).is_hosted:
                raise Refusal(tr("A game that I judged can't be given to someone else."))
            theirs = key._replace(player=to)
            await self._check_may_gain(db, server, theirs)
            if await server_results.get(db, server, theirs):
                raise Refusal(tr("That member has a result for that puzzle already. Correct it instead."))
            mend = await store.add(db, server, Kind.GIVE, admin, self._now(), members=2)
            # Under a corrected score lies the paste that it corrected, and that is what has to go.
            reported = await reports.standing_in(db, server, key)
            await patches.add(db, mend, Effect.TAKEN, key.player, reported or result)
            await self._enter(db, mend, Player(to, name, server), replace(result, changed=False))
            return await _settled(db, server, mend)

    async def give_name(self, server: int, admin: int, app_name: str, to: int, name: str = "") -> Mend:
        """Give a name from the official app to a member, taking it off whoever has it."""
        async with self._database.write() as db:
            app_name = await _known_name(db, server, app_name)
            if not (await players.profile(db, to)).tracked:
                raise Refusal(tr(_UNTRACKED))
            holders = await names.holders(db, server, app_name)
            if to in holders:
                raise Refusal(tr("That member has the name {name} already.", name=quote(app_name)))
            mend = await store.add(db, server, Kind.GIVE_NAME, admin, self._now(), members=len(holders) + 1)
            if holders:
                await app_names.take_off(db, mend, server, app_name)
            zone = await self._zone(db, server)
            await app_names.give(db, mend, Player(to, name, server), app_name, zone)
            return await _line(db, server, mend)

    async def take_name(self, server: int, admin: int, app_name: str) -> Mend:
        """Take a name from the official app off whoever has it, so that it waits to be claimed."""
        async with self._database.write() as db:
            app_name = await _known_name(db, server, app_name)
            if not (holders := await names.holders(db, server, app_name)):
                raise Refusal(tr("Nobody has the name {name}.", name=quote(app_name)))
            mend = await store.add(db, server, Kind.TAKE_NAME, admin, self._now(), members=len(holders))
            await app_names.take_off(db, mend, server, app_name)
            return await _line(db, server, mend)

    async def strike(self, server: int, admin: int, key: Key) -> Mend:
        """Leave a result out of a server's tables. Undoing the line puts it back."""
        async with self._database.write() as db:
            await _existing(db, server, key)
            if server in await strikes.of_key(db, key):
                raise Refusal(tr("That result is struck already."))
            mend = await store.add(db, server, Kind.STRIKE, admin, self._now())
            await store.add_member(db, mend, *key)
            await strikes.strike(db, server, key, mend)
            return await _line(db, server, mend)

    async def hide(self, server: int, admin: int, player: int) -> Mend:
        """Leave a member out of a server's tables. Undoing the line shows them again."""
        async with self._database.write() as db:
            if await players.is_hidden(db, server, player):
                raise Refusal(tr("That member is hidden already."))
            mend = await store.add(db, server, Kind.HIDE, admin, self._now())
            await store.add_member(db, mend, player)
            await strikes.hide(db, server, player, mend)
            return await _line(db, server, mend)

    async def line(self, server: int, mend: int) -> Mend:
        """Return one line of a server's log."""
        async with self._database.read() as db:
            return await _line(db, server, mend)

    async def is_overlaid(self, server: int, mend: int) -> bool:
        """Return whether a result that a line concerns has been mended again since."""
        async with self._database.read() as db:
            return await store.is_overlaid(db, server, mend)

    async def log(self, server: int, page: int = 0) -> LogPage:
        """Return a page of a server's log, or the last if there are fewer."""
        async with self._database.read() as db:
            pages = max(1, ceil(await store.count(db, server) / _LINES_A_PAGE))
            page = min(max(page, 0), pages - 1)
            mends = await store.latest(db, server, page * _LINES_A_PAGE, _LINES_A_PAGE)
            return LogPage(mends, page, pages, await players.names(db, server))

    async def undo(self, server: int, admin: int, mend: int) -> Mend:
        """Undo one line of a server's log, and return it as it then is."""
        if (await self.line(server, mend)).kind is Kind.IMPORT:
            await self._take_out(server, mend)
        async with self._database.write() as db:
            line = await _line(db, server, mend)
            if line.undone:
                raise Refusal(tr("That has been undone already."))
            if line.is_erased:
                raise Refusal(tr("That can't be undone, because a member has erased their part of it."))
            await store.set_undone(db, mend, admin, self._now())
            if line.kind in (Kind.STRIKE, Kind.HIDE):
                await strikes.lift(db, server, mend)
            elif line.kind in (Kind.GIVE_NAME, Kind.TAKE_NAME):
                await app_names.undo(db, mend, server)
            return await _settled(db, server, mend)

    async def _enter(self, db: Session, mend: int, member: Player, result: Result) -> None:
        """Store a result that an admin entered for a member, as assisted if they had help."""
        had_help = await assists.helped(db, Key.of(member.id, result), result, self._now())
        await players.took_part(db, member, NOT_JOINED)
        entered = replace(result, assisted=result.assisted or had_help)
        await patches.add(db, mend, Effect.ENTERED, member.id, entered)

    async def _check_may_gain(self, db: Session, server: int, key: Key) -> None:
        """Refuse a result that would open a secret, defeat an erasure, or be of no game of the server's."""
        if obstacle := await self._obstacle(db, server, key):
            raise Refusal(obstacle)

    async def _obstacle(self, db: Session, server: int, key: Key) -> str | None:
        """Say why an admin can't give a member a result for a puzzle, or return None if they can."""
        title = find_title(key.title)
        if title is None or not (await servers.get(db, server)).tracks(key.title):
            return tr("This server doesn't track that game.")
        live = live_puzzles(self._now())
        if not 0 <= key.puzzle < live.stop:
            return tr("There has been no puzzle on that day.")
        if title.is_hosted and key.puzzle in live:
            return tr("That daily can still be played somewhere, so no score can be entered for it yet.")
        if not (await players.profile(db, key.player)).tracked:
            return tr(_UNTRACKED)
        if await erased_since(db, key.player, key.puzzle, await self._zone(db, server)):
            return tr("That member has erased their data since that day, so nothing can be entered for it.")
        if await reports.is_removed(db, key):
            return tr("That member removed their result for that puzzle, so none can be entered.")
        return None


async def _existing(db: Session, server: int, key: Key) -> Result:
    """Return a tracked member's result in a server, or refuse if there is none."""
    result = await server_results.get(db, server, key)
    if result is None or not (await players.profile(db, key.player)).tracked:
        raise Refusal(tr("That member has no result for that puzzle in this server."))
    return result


async def _known_name(db: Session, server: int, typed: str) -> str:
    """Return the name in the official app that matches what was typed, or refuse."""
    known = {*await names.listed(db, server, waiting=True), *await names.listed(db, server, waiting=False)}
    if (name := matching_name(typed, list(known))) is None:
        raise Refusal(tr("The official app hasn't shown the name {typed} here.", typed=quote(typed)))
    return name


async def _line(db: Session, server: int, mend: int) -> Mend:
    """Return a mend from a server's log, or refuse if it isn't there."""
    if (line := await store.get(db, server, mend)) is None:
        raise Refusal(tr("That line isn't in this server's log."))
    return line


async def _settled(db: Session, server: int, mend: int) -> Mend:
    """Settle the results that a mend touches, and return its line in the log."""
    await settle(db, await store.keys_of(db, mend))
    return await _line(db, server, mend)


async def settle(db: Session, keys: Iterable[Key]) -> None:
    """Work out each of these results again from its reports or its hosted game."""
    for key in keys:
        title = title_of(key.title)
        if not title.is_hosted:
            await reports.settle(db, key)
        elif (daily := await games.daily(db, key.player, key.puzzle, title.word_set)) and daily.over:
            await games.save_result(db, daily)
        else:
            await server_results.save(db, key, {})
