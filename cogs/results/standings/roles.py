"""The reigning champion's role."""

from datetime import timedelta
from functools import partial

import discord

from bot.language import tr, translatable
from bot.outbox.store.errands import QueuedErrand
from bot.servers.changes import ServerChanged
from bot.standings.champions.errands import MoveRole
from bot.standings.champions.services import Seasons
from bot.standings.champions.store import Wearer
from bot.ui.courier import Courier, Errand
from bot.ui.failures import UNKNOWN_MEMBER, UNKNOWN_ROLE, UNKNOWN_USER, Undeliverable, is_final
from bot.ui.host import Host
from bot.ui.parts import Part
from bot.ui.scheduler import Timed

_GONE = (UNKNOWN_MEMBER, UNKNOWN_USER)


def role_problem(guild: discord.Guild, role_id: int) -> str | None:
    """Say why the bot can't give a role, or return None if it can. It may be stored, so isn't translated."""
    if (role := guild.get_role(role_id)) is None:
        return translatable("The champion's role no longer exists. `/setup champions` names another.")
    if not guild.me.guild_permissions.manage_roles:
        return translatable("I need the **Manage Roles** permission to give the champion's role.")
    if not role.is_assignable():
        return translatable(
            "I can't give the champion's role: it has to be an ordinary one, "
            "below my own in the list of roles."
        )
    return None


class Roles(MoveRole, Errand):
    """Moves the champion's role to the reigning champions."""

    what = translatable("The champion's role")
    needs = translatable("I need the **Manage Roles** permission, and a role of my own above that one.")
    again_after_refusal = timedelta(days=1)

    async def run(self, queued: QueuedErrand, *, seasons: Seasons, host: Host, courier: Courier) -> None:
        """Take and give the role. One change that is refused holds up no other."""
        wanted, given = await seasons.wearers(self.server)
        unconfirmed = [wearer for wearer in wanted if not given.get(wearer)]
        refusals = []
        for wearer in [*given.keys() - wanted, *unconfirmed]:
            try:
                await _set_role(seasons, host, courier, wearer, wears=wearer in wanted)
            except (Undeliverable, discord.HTTPException) as error:
                if not is_final(error):
                    raise
                refusals.append(error)
        if refusals:
            raise refusals[0]


async def _set_role(seasons: Seasons, host: Host, courier: Courier, wearer: Wearer, wears: bool) -> None:
    """Give a member the role, or take it from them."""
    guild = host.get_guild(wearer.server)
    if wears and guild and not guild.unavailable and (problem := role_problem(guild, wearer.role)):
        raise Undeliverable(problem)
    await seasons.note_wearer(wearer, confirmed=False)  # a request that fails may still land
    try:
        if wears:
            await courier.request(partial(host.http.add_role, *wearer, reason=tr("The reigning champion")))
            await seasons.note_wearer(wearer, confirmed=True)
            return
        await courier.request(partial(host.http.remove_role, *wearer, reason=tr("No longer the champion")))
    except discord.NotFound as error:
        if error.code not in _GONE and (wears or error.code != UNKNOWN_ROLE):
            raise
    await seasons.forget_wearer(wearer)


def part(*, seasons: Seasons) -> Part:
    """Return the part that closes finished seasons and hands on the champion's role."""
    return Part(errands=[Roles], jobs=[Timed(seasons.close_finished, wakes_on=(ServerChanged,))])
