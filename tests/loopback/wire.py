"""A request as the loopback Discord keeps it, and the forms of its answers."""

import json
from dataclasses import dataclass, field
from datetime import datetime

from aiohttp import web

UNKNOWN_MESSAGE, UNKNOWN_ROLE, ALREADY_ACKNOWLEDGED = 10008, 10011, 40060


@dataclass
class Request:
    method: str
    path: str
    body: object
    at: float  # in real seconds
    moment: datetime | None = None  # by the shared clock
    query: dict = field(default_factory=dict)
    fault: object = None
    status: int | None = None  # until it is answered

    @property
    def parts(self):
        return self.path.strip("/").split("/")

    @property
    def is_for_interaction(self):
        return self.parts[0] in ("interactions", "webhooks")

    @property
    def is_for_server_or_dm(self):
        return self.parts[0] in ("channels", "guilds") or self.path == "/users/@me/channels"


def answer(body, status=200):
    # discord.py wants exactly this content type, and retries a 429 only if it came via Discord's proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def done():
    return web.Response(status=204)


def not_found(code=0):
    return answer({"message": "404: Not Found", "code": code}, 404)


async def body_of(http):
    if http.content_type == "multipart/form-data":
        return json.loads((await http.post())["payload_json"])
    return await http.json() if http.can_read_body else None
