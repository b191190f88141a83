"""The loopback Discord's roles, who wears them, and the routes of members."""

from collections import defaultdict

from tests.loopback import payloads
from tests.loopback.wire import UNKNOWN_ROLE, answer, done, not_found


class Roles:
    def __init__(self):
        self.of_server = defaultdict(list)
        self.wearers = defaultdict(set)  # by role

    def create(self, server):
        """Call it before the bot connects. The bot gets Manage Roles there, and a higher role."""
        role = payloads.snowflake()
        self.of_server[server].append(role)
        return role

    def serve(self, request):
        match request.method, request.parts:
            case "GET", ["guilds", _, "members", "search"]:
                return answer([])
            case "GET", ["guilds", server, "members", member]:
                return answer(self._member(int(server), int(member)))
            case "PUT" | "DELETE", ["guilds", server, "members", member, "roles", role]:
                return self._change(request.method, int(server), int(member), int(role))
        return not_found()

    def _member(self, server, member):
        worn = [str(role) for role in self.of_server[server] if member in self.wearers[role]]
        return payloads.member(member) | {"roles": worn}

    def _change(self, method, server, member, role):
        if role not in self.of_server[server]:
            return not_found(UNKNOWN_ROLE)
        if method == "PUT":
            self.wearers[role].add(member)
        else:
            self.wearers[role].discard(member)
        return done()
