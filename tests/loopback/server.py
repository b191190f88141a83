"""Enough of Discord's REST API and gateway, on 127.0.0.1, to serve an unmodified bot process."""

import asyncio
import bisect
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import unquote

from aiohttp import web

from bot.ui.replies import STILL_WORKING
from tests.loopback import payloads
from tests.loopback.payloads import APPLICATION, SERVER
from tests.recording import record
from tests.screens import controls_of, said

TOKEN = "loopback.secret-token"


@dataclass
class Request:
    method: str
    path: str
    body: object
    at: float


def _json(body, status=200):
    # discord.py wants exactly this content type, and retries a 429 only if it came via Discord's proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    def __init__(self):
        self.flags = payloads.MESSAGE_CONTENT
        self.shards = 1
        self.connections_left = 1000
        self.servers = [SERVER]
        self.close_code = None  # closes the gateway on identify
        self.requests = []
        self.identified = []
        self.history = defaultdict(list)  # by channel, oldest first
        self.faults = []
        self.installs = ["0", "1"]
        self.permissions = payloads.PERMISSIONS
        self.files = {}
        self._sockets = {}
        self._sequence = 0
        self._waiting = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=20 << 20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/files/{name}", self._file)
        app.router.add_route("*", "/api/v10{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        self.forget_requests()

    def forget_requests(self):
        record((each.method, each.path, each.body) for each in self.requests)
        self.requests.clear()

    def fail(self, method, pattern, status, times=1, **body):
        body = {"message": "Injected", "code": 0, "retry_after": 0.05} | body
        self.faults += [(method, re.compile(pattern), status, body)] * times

    def sent(self, method, pattern):
        return [each for each in self.requests if each.method == method and re.search(pattern, each.path)]

    def expect(self, key):
        """The next request of a kind: `first`, `notice` or `reply <token>`, or `react <message>`."""
        return self._waiting.setdefault(key, asyncio.get_running_loop().create_future())

    async def dispatch(self, event, data):
        shard = (int(data.get("guild_id", 0)) >> 22) % self.shards
        await self._send(self._sockets[shard], event, data)

    async def end_sessions(self):
        """Drop the gateway for good: the bot must identify again, and nothing is replayed."""
        for socket in self._sockets.values():
            await socket.send_json({"op": 9, "d": False})

    async def interact(self, interaction):
        """The body of the bot's answer, with all that it says as its `text`."""
        reply = self.expect(f"reply {interaction['token']}")
        await self.dispatch("INTERACTION_CREATE", interaction)
        body = (await asyncio.wait_for(reply, 60)).body
        return body | {"text": said(body)}

    async def slash(self, user, name, extra=None, /, **options):
        return await self.interact(
            payloads.interaction(2, payloads.command(name, options), user, **extra or {})
        )

    async def press(self, user, reply, label, extra=None):
        [button] = [each for each in controls_of(reply["components"]) if each["label"] == label]
        message = payloads.message(
            APPLICATION, reply["content"] or "", components=reply["components"], flags=reply.get("flags", 0)
        )
        if "select" in button:
            data = {"component_type": 3, "custom_id": button["select"], "values": [button["value"]]}
        else:
            data = {"component_type": 2, "custom_id": button["custom_id"]}
        return await self.interact(payloads.interaction(3, data, user, message=message, **extra or {}))

    def remember(self, message):
        self.history[message["channel_id"]].append(message)
        return message

    async def paste(self, user, text, server=SERVER):
        """The bot's reaction."""
        message = self.remember(payloads.message(user, text, server))
        reaction = self.expect(f"react {message['id']}")
        await self.dispatch("MESSAGE_CREATE", message)
        return unquote((await asyncio.wait_for(reaction, 60)).path.split("/")[-2])

    def attachment(self, data):
        """The payload of a file that this server serves."""
        name = str(payloads.snowflake())
        self.files[name] = data
        url = f"http://127.0.0.1:{self.port}/files/{name}"
        return {"id": name, "filename": "image.png", "size": len(data), "url": url, "proxy_url": url}

    async def _file(self, http):
        return web.Response(body=self.files.pop(http.match_info["name"]))

    async def _rest(self, http):
        try:
            request = Request(http.method, http.match_info["path"], await _body(http), time.perf_counter())
        except ConnectionResetError:  # the bot was killed in mid-request
            return web.Response(status=400)
        self.requests.append(request)
        for fault in self.faults:
            if fault[0] == request.method and fault[1].search(request.path):
                self.faults.remove(fault)
                return _json(fault[3], fault[2])
        if http.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return self._answer(request, http.query)

    def _answer(self, request, query):
        match request.method, request.path.strip("/").split("/"):
            case "GET", ["users", "@me"]:
                return _json(payloads.user(APPLICATION))
            case "GET", ["oauth2", "applications", "@me"]:
                return _json(
                    payloads.application(self.flags)
                    | {"integration_types_config": {kind: {} for kind in self.installs}}
                )
            case "GET", ["gateway", "bot"]:
                limit = {
                    "total": 1000,
                    "remaining": self.connections_left,
                    "reset_after": 0,
                    "max_concurrency": 16,
                }
                return _json({"url": self._url, "shards": self.shards, "session_start_limit": limit})
            case "PUT", ["applications", _, "commands"]:
                return _json([])
            case "POST", ["interactions", interaction_id, token, "callback"]:
                self._resolve(f"first {token}", request)
                if request.body["type"] not in (5, 6):  # not a deferral
                    self._resolve(
                        f"reply {token}", Request("POST", request.path, request.body["data"], request.at)
                    )
                return _json({"interaction": {"id": interaction_id, "type": 2}})
            case "POST" | "PATCH", ["webhooks", _, token, *_]:
                self._resolve(
                    f"{'notice' if STILL_WORKING in said(request.body) else 'reply'} {token}", request
                )
                return _json(payloads.message(APPLICATION, request.body.get("content") or ""))
            case "POST" | "PATCH", ["channels", _, "messages", *_]:
                return _json(payloads.message(APPLICATION, request.body.get("content") or ""))
            case "GET", ["channels", channel, "messages"]:
                return _json(self._page(self.history[channel], query))
            case "PUT", ["channels", _, "messages", message, "reactions", _, "@me"]:
                self._resolve(f"react {message}", request)
                return web.Response(status=204)
            case "GET", ["guilds", _, "members", "search"]:
                return _json([])
            case "GET", ["guilds", _, "members", member]:
                return _json(payloads.member(int(member)))
            case "GET", ["users", "@me", "guilds"]:
                return _json([payloads.guild(server, None) for server in self.servers])
            case "GET", ["guilds", server]:
                return _json(payloads.guild(int(server), None, self.permissions))
            case "GET", ["guilds", server, "channels"]:
                return _json([payloads.channel(int(server))])
            case "DELETE", _:
                return web.Response(status=204)
        return _json({"message": "404: Not Found", "code": 0}, 404)

    @staticmethod
    def _page(messages, query):
        limit = int(query.get("limit", 50))
        if "after" not in query:
            return messages[-limit:][::-1]
        start = bisect.bisect_right(messages, int(query["after"]), key=lambda message: int(message["id"]))
        return messages[start : start + limit][::-1]

    def _resolve(self, key, request):
        if (waiting := self._waiting.pop(key, None)) and not waiting.done():
            waiting.set_result(request)

    @property
    def _url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def _gateway(self, http):
        socket = web.WebSocketResponse()
        await socket.prepare(http)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2} if self.close_code:
                    await socket.close(code=self.close_code)
                case {"op": 2, "d": identify}:
                    await self._ready(socket, identify)
                case {"op": 6, "d": {"session_id": shard}}:
                    self._sockets[int(shard)] = socket
                    await self._send(socket, "RESUMED", {})
        return socket

    async def _ready(self, socket, identify):
        shard = identify["shard"][0]
        self._sockets[shard] = socket
        servers = [server for server in self.servers if (server >> 22) % self.shards == shard]
        ready = {
            "user": payloads.user(APPLICATION),
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": str(shard),
            "resume_gateway_url": self._url,
            "shard": [shard, self.shards],
            "application": {"id": str(APPLICATION), "flags": self.flags},
        }
        await self._send(socket, "READY", ready)
        for server in servers:
            last = self.history[str(payloads.channel_of(server))][-1:]
            guild = payloads.guild(server, last[0]["id"] if last else None)
            await self._send(socket, "GUILD_CREATE", guild | {"unavailable": False})
        self.identified.append(identify)
        if shard == self.shards - 1:
            self._resolve("identified", None)

    async def _send(self, socket, event, data):
        self._sequence += 1
        await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})


async def _body(http):
    if http.content_type == "multipart/form-data":
        return json.loads((await http.post())["payload_json"])
    return await http.json() if http.can_read_body else None
