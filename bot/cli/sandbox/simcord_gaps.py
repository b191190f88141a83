"""Two routes in which simcord 3.2.1 differs from Discord, and one wait that it doesn't know."""

import asyncio
from functools import cache
from typing import Any

from simcord import _settlement
from simcord.backend.serializers import member_payload
from simcord.http import router
from simcord.http.routes.messages import get_history

from bot.ui.pacing import Pace

_known_park_reason = _settlement._park_reason


def _search_members(request: router.RequestContext) -> Any:
    """Answer Discord's search for members, which simcord lacks, by the start of a name."""
    backend = request.backend
    query = request.params["query"].lower()
    guild = backend.get_guild(request.int_arg("guild_id"))
    members = [member_payload(backend, guild, member) for member in guild.members.values()]
    names = [(member, member["nick"] or "", member["user"]["username"]) for member in members]
    return [member for member, *called in names if any(name.lower().startswith(query) for name in called)]


def _history_after(request: router.RequestContext) -> Any:
    """Answer a request for a channel's history as Discord does.

    Given `after`, simcord returns the channel's newest messages; Discord returns the next ones.
    """
    if "after" not in request.params:
        return get_history(request)
    limit = int(request.params["limit"])
    request.params["limit"] = 1_000_000
    return get_history(request)[-limit:]


def _park_reason(state: Any, task: asyncio.Task[Any], *more: Any) -> str | None:
    """Say why a task waits for time to pass, if it does.

    simcord moves its clock only once every task is parked. It sees no reason in one that queues behind a
    sleeper, so two requests that wait for the pace would stop the clock for good.
    """
    if state.advancing and _waits_for_pace(task):
        return "the pace of requests"
    return _known_park_reason(state, task, *more)


def _waits_for_pace(task: Any) -> bool:
    """Return whether a task is suspended in a `Pace`, and has not been woken."""
    if task._fut_waiter is None or task._fut_waiter.done():
        return False
    coroutine = task.get_coro()
    while code := getattr(coroutine, "cr_code", None):
        if code in (Pace.wait.__code__, Pace.take.__code__):
            return True
        coroutine = coroutine.cr_await
    return False


@cache
def mend() -> None:
    """Make simcord answer both routes as Discord does, and know the wait."""
    _settlement._park_reason = _park_reason  # type: ignore[assignment]
    routes = router._ROUTES["GET"]
    routes[:] = [(path, _history_after if handler is get_history else handler) for path, handler in routes]
    router.route("GET", "/guilds/{guild_id}/members/search")(_search_members)
