"""Two routes in which simcord 3.2.1 differs from Discord."""

from functools import cache
from typing import Any

from simcord.backend.serializers import member_payload
from simcord.http import router
from simcord.http.routes.messages import get_history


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


@cache
def mend() -> None:
    """Make simcord answer both routes as Discord does."""
    routes = router._ROUTES["GET"]
    routes[:] = [(path, _history_after if handler is get_history else handler) for path, handler in routes]
    router.route("GET", "/guilds/{guild_id}/members/search")(_search_members)
