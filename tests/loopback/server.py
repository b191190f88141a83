"""Enough of Discord's REST API and gateway, on 127.0.0.1, to serve an unmodified bot process."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.clock import Clock
from tests.loopback.faults import Fault, Order
from tests.loopback.messages import Messages
from tests.loopback.payloads import APPLICATION, SERVER
from tests.loopback.responses import Responses
from tests.loopback.roles import Roles
from tests.loopback.wire import (
    ALREADY_ACKNOWLEDGED,
    UNKNOWN_MESSAGE,
    Request,
    answer,
    body_of,
    done,
    not_found,
)
from tests.recording import record
from tests.screens import controls_of, said

TOKEN = "loopback.secret-token"


class Loopback:
    def __init__(self):
        self.flags = payloads.MESSAGE_CONTENT
        self.shards = 1
        self.connections_left = 1000
        self.servers = [SERVER]
        self.close_code = None  # closes the gateway on identify
        self.requests = []
        self.identified = []
        self.clock = Clock()
        self.messages = Messages(self.clock)
        self.history = self.messages.history
        self.roles = Roles()
        self.faults = []  # ordered by `fail`, and yet to happen
        self.weather = None  # a `Weather`, for random faults
        self.limits = None  # `Limits`, for Discord's rate limits
        self.installs = ["0", "1"]
        self.permissions = payloads.PERMISSIONS
        self.entry_points = []  # Discord makes one such command when Activities is ticked
        self.files = {}
        self.responses = Responses(self.messages)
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

    def fail(self, method, pattern, status, times=1, **details):
        """The details are those of a `Fault`."""
        self.faults += [Order(method, pattern, Fault(status, **details))] * times

    def sent(self, method, pattern):
        return [each for each in self.requests if each.method == method and re.search(pattern, each.path)]

    def expect(self, key):
        """The next request of a kind: `first`, `notice` or `reply <token>`, or `react <message>`."""
        return self._waiting.setdefault(key, asyncio.get_running_loop().create_future())

    async def dispatch(self, event, data):
        if event == "INTERACTION_CREATE":
            self.responses.open(data)
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and "guild_id" in data:
            data = {"member": payloads.member(int(data["author"]["id"]))} | data  # the history has none
        shard = (int(data.get("guild_id", 0)) >> 22) % self.shards
        await self._send(self._sockets[shard], event, data)

    async def end_sessions(self):
        """Drop the gateway for good: the bot must identify again, and nothing is replayed."""
        for socket in self._sockets.values():
            await socket.send_json({"op": 9, "d": False})

    async def interact(self, interaction):
        """The body of the bot's answer, with all that it says as its `text`, and the `token` that it used."""
        reply = self.expect(f"reply {interaction['token']}")
        await self.dispatch("INTERACTION_CREATE", interaction)
        body = (await asyncio.wait_for(reply, 60)).body
        return body | {"text": said(body), "token": interaction["token"]}

    async def slash(self, user, name, extra=None, /, **options):
        return await self.interact(self._interaction(2, payloads.command(name, options), user, extra))

    async def press(self, user, reply, label, extra=None):
        """Press a control of a reply, or of a message that is held here."""
        [button] = [each for each in controls_of(reply["components"]) if each["label"] == label]
        if "select" in button:
            data = {"component_type": 3, "custom_id": button["select"], "values": [button["value"]]}
        else:
            data = {"component_type": 2, "custom_id": button["custom_id"]}
        return await self.interact(self._interaction(3, data, user, extra, message=_message_of(reply)))

    async def fill_in(self, user, form, word, extra=None, on=None):
        """`on` is the reply whose button opened the form, if one did."""
        data = payloads.filled_form(form["custom_id"], word)
        pressed = {"message": _message_of(on)} if on else {}
        return await self.interact(self._interaction(5, data, user, extra, **pressed))

    def remember(self, message):
        return self.messages.add(message)

    async def delete(self, message_id):
        """As its author or a moderator would."""
        if message := self.messages.delete(message_id):
            place = {key: message[key] for key in ("id", "channel_id", "guild_id") if key in message}
            await self.dispatch("MESSAGE_DELETE", place)

    async def paste(self, user, text, server=SERVER):
        """The bot's reaction."""
        message = self.remember(payloads.message(user, text, server, self.clock.now()))
        reaction = self.expect(f"react {message['id']}")
        await self.dispatch("MESSAGE_CREATE", message)
        return unquote((await asyncio.wait_for(reaction, 60)).path.split("/")[-2])

    def attachment(self, data):
        """The payload of a file that this server serves."""
        name = str(payloads.snowflake())
        self.files[name] = data
        url = f"http://127.0.0.1:{self.port}/files/{name}"
        return {"id": name, "filename": "image.png", "size": len(data), "url": url, "proxy_url": url}

    def _interaction(self, kind, data, user, extra, **more):
        return payloads.interaction(kind, data, user, moment=self.clock.now(), **more, **extra or {})

    async def _file(self, http):
        return web.Response(body=self.files.pop(http.match_info["name"]))

    async def _rest(self, http):
        try:
            body = await body_of(http)
        except ConnectionResetError:  # the bot was killed in mid-request
            return web.Response(status=400)
        path = http.match_info["path"]
        request = Request(http.method, path, body, time.perf_counter(), self.clock.now(), dict(http.query))
        self.requests.append(request)
        if http.headers.get("Authorization", f"Bot {TOKEN}") == f"Bot {TOKEN}":
            response = await self._within_limits(request)
        else:
            response = answer({"message": "401: Unauthorized", "code": 0}, 401)
        request.status = response.status
        if request.fault and request.fault.hangs_up and http.transport:
            http.transport.close()
        return response

    async def _within_limits(self, request):
        if self.limits is None:
            return await self._with_faults(request)
        response = self.limits.refusal(request)
        if response is None:
            response = await self._with_faults(request)
        response.headers.update(self.limits.headers(request))
        return response

    async def _with_faults(self, request):
        fault = request.fault = self._fault_for(request)
        if fault is None:
            return self._answer(request)
        if fault.takes_effect:
            self._answer(request)
        if fault.code == UNKNOWN_MESSAGE:
            with suppress(ConnectionError):  # the bot is being stopped
                await self.delete(request.parts[3])
        await asyncio.sleep(fault.hangs)
        return fault.response()

    def _fault_for(self, request):
        for order in self.faults:
            if order.covers(request):
                self.faults.remove(order)
                return order.fault
        return self.weather.fault_for(request) if self.weather else None

    def _answer(self, request):
        match request.method, request.parts:
            case "GET", ["users", "@me"]:
                return answer(payloads.user(APPLICATION))
            case "GET", ["oauth2", "applications", "@me"]:
                return answer(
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
                return answer({"url": self._url, "shards": self.shards, "session_start_limit": limit})
            case "GET", ["applications", _, "commands"]:
                return answer(self.entry_points)
            case "PUT", ["applications", _, "commands"]:
                return self._answer_sync(request.body)
            case _, ["interactions" | "webhooks", _, token, *rest]:
                return self._answer_interaction(request, token, rest)
            case "PUT", ["channels", _, "messages", message, "reactions", _, "@me"]:
                self._resolve(f"react {message}", request)
                return self.messages.serve(request)
            case _, ["channels", _, "messages", *_]:
                return self.messages.serve(request)
            case _, ["guilds", _, "members", *_]:
                return self.roles.serve(request)
            case "POST", ["users", "@me", "channels"]:
                return answer(payloads.dm(int(request.body["recipient_id"])))
            case "GET", ["users", "@me", "guilds"]:
                return answer([payloads.guild(server, None) for server in self.servers])
            case "GET", ["guilds", server]:
                return answer(
                    payloads.guild(int(server), None, self.permissions, self.roles.of_server[int(server)])
                )
            case "GET", ["guilds", _, "threads", "active"]:
                return answer({"threads": [], "members": []})
            case "GET", ["guilds", server, "channels"]:
                return answer([payloads.channel(int(server))])
        return not_found()

    def _answer_sync(self, commands):
        kept = {(each["name"], each["type"]) for each in commands}
        if any((each["name"], each["type"]) not in kept for each in self.entry_points):
            return answer({"message": "You cannot remove this app's Entry Point command", "code": 50240}, 400)
        return answer(self.entry_points)

    def _answer_interaction(self, request, token, rest):
        match request.method, rest:
            case "POST", ["callback"]:
                return self._answer_callback(request, token)
            case "POST", []:
                message = self.responses.follow_up(token, request.body)
            case "PATCH", ["messages", message_id]:
                message = self.responses.edit(token, message_id, request.body)
            case "GET", ["messages", message_id]:
                message = self.responses.find(token, message_id)
            case "DELETE", ["messages", message_id]:
                self.responses.delete(token, message_id)
                return done()
            case _:
                return not_found()
        if request.body:
            kind = "notice" if self.responses.is_notice(token, request.body) else "reply"
            self._resolve(f"{kind} {token}", request)
        return answer(message) if message else not_found(UNKNOWN_MESSAGE)

    def _answer_callback(self, request, token):
        if token in self.responses.acknowledged:
            return answer({"message": "Already acknowledged", "code": ALREADY_ACKNOWLEDGED}, 400)
        self.responses.begin(token, request.body)
        self._resolve(f"first {token}", request)
        if request.body["type"] not in (5, 6):  # not a deferral
            self._resolve(f"reply {token}", replace(request, body=request.body["data"]))
        original = self.responses.find(token, "@original") or {}
        is_private = bool(original.get("flags", 0) & payloads.EPHEMERAL)
        receipt = {"id": request.parts[1], "type": 2, "response_message_ephemeral": is_private}
        return answer({"interaction": receipt})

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
            guild = payloads.guild(
                server, last[0]["id"] if last else None, roles=self.roles.of_server[server]
            )
            await self._send(socket, "GUILD_CREATE", guild | {"unavailable": False})
        self.identified.append(identify)
        if shard == self.shards - 1:
            self._resolve("identified", None)

    async def _send(self, socket, event, data):
        self._sequence += 1
        await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})


def _message_of(reply):
    if "author" in reply:
        return reply
    return payloads.message(
        APPLICATION, reply["content"] or "", components=reply["components"], flags=reply.get("flags", 0)
    )
