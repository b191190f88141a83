"""The reigning champion's role."""

from datetime import timedelta
from functools import partial

import discord

from bot.client import Tilewise
from bot.outbox.store.errands import QueuedErrand
from bot.standings.champions.store.wearers import Wearer
from bot.ui.courier import Errand
from bot.ui.failures import UNKNOWN_MEMBER, UNKNOWN_ROLE, UNKNOWN_USER, Undeliverable, is_final
from bot.ui.parts import Part

_GONE = (UNKNOWN_MEMBER, UNKNOWN_USER)


def role_problem(guild: discord.Guild, role_id: int) -> str | None:
    if (role := guild.get_role(role_id)) is None:
        return "The champion's role no longer exists. `/setup champions` names another."
    if not guild.me.guild_permissions.manage_roles:
        return "I need the **Manage Roles** permission to give the champion's role."
    if not role.is_assignable():
        return (
            "I can't give the champion's role: it has to be an ordinary one, "
            "below my own in the list of roles."
        )
    return None


class Roles(Errand, name="roles"):
    what = "The champion's role"
    needs = "the **Manage Roles** permission, and a role of my own above that one"
    again_after_refusal = timedelta(days=1)

    server: int

    async def run(self, debt: QueuedErrand, *, bot: Tilewise) -> None:
        """One change that is refused holds up no other."""
        wanted, given = await bot.services.seasons.wearers(self.server)
        changes = [partial(_take, bot, wearer) for wearer in given.keys() - wanted]
        changes += [partial(_give, bot, wearer) for wearer in wanted if not given.get(wearer)]
        refusals = []
        for change in changes:
            try:
                await change()
            except (Undeliverable, discord.HTTPException) as error:
                if not is_final(error):
                    raise
                refusals.append(error)
        if refusals:
            raise refusals[0]


async def _give(bot: Tilewise, wearer: Wearer) -> None:
    guild = bot.get_guild(wearer.server)
    if guild and not guild.unavailable and (problem := role_problem(guild, wearer.role)):
        raise Undeliverable(problem)
    await bot.services.seasons.note_wearer(wearer, confirmed=False)
    try:
        await bot.courier.request(partial(bot.http.add_role, *wearer, reason="The reigning champion"))
    except discord.NotFound as error:
        if error.code not in _GONE:
            raise
        await bot.services.seasons.forget_wearer(wearer)
    else:
        await bot.services.seasons.note_wearer(wearer, confirmed=True)


async def _take(bot: Tilewise, wearer: Wearer) -> None:
    await bot.services.seasons.note_wearer(wearer, confirmed=False)  # a request that fails may still land
    try:
        await bot.courier.request(partial(bot.http.remove_role, *wearer, reason="No longer the champion"))
    except discord.NotFound as error:
        if error.code not in (*_GONE, UNKNOWN_ROLE):
            raise
    await bot.services.seasons.forget_wearer(wearer)


PART = Part(errands=[Roles])
