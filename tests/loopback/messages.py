"""The messages that the loopback Discord holds, with the bot's reactions, and their routes."""

import bisect
from collections import defaultdict
from datetime import timedelta
from urllib.parse import unquote

from tests.loopback import payloads
from tests.loopback.payloads import APPLICATION, EPHEMERAL
from tests.loopback.wire import UNKNOWN_MESSAGE, answer, done, not_found


class Messages:
    """Ids are strings, as in payloads."""

    def __init__(self, clock):
        self.history = defaultdict(list)  # by channel, oldest first
        self.by_id = {}  # all that a channel still shows
        self.reactions = defaultdict(set)  # the bot's, by message
        self.posted = []  # all that the bot has made public, deleted or not
        self.nonce_lasts = timedelta(minutes=2)
        self._clock = clock
        self._nonces = {}

    def add(self, message):
        bisect.insort(self.history[message["channel_id"]], message, key=_id_of)
        self.by_id[message["id"]] = message
        return message

    def create(self, channel, body):
        """A message by the bot. An ephemeral one is in no channel."""
        message = payloads.message(APPLICATION, "", moment=self._clock.now(), channel_id=channel, flags=0)
        del message["guild_id"]  # only the gateway gives it
        _fill(message, body)
        if not message["flags"] & EPHEMERAL:
            self.add(message)
            self.posted.append(message)
        return message

    def edit(self, message, body):
        _fill(message, body)
        message["edited_timestamp"] = self._clock.now().isoformat()
        return message

    def delete(self, message_id):
        if message := self.by_id.pop(message_id, None):
            self.history[message["channel_id"]].remove(message)
        return message

    def serve(self, request):
        match request.method, request.parts:
            case "GET", ["channels", channel, "messages"]:
                return answer(_page(self.history[channel], request.query))
            case "POST", ["channels", channel, "messages"]:
                return answer(self._post(channel, request.body))
            case _, ["channels", channel, "messages", message_id, *rest]:
                message = self.by_id.get(message_id)
                if message is None or message["channel_id"] != channel:
                    return not_found(UNKNOWN_MESSAGE)
                return self._serve_message(request, message, rest)
        return not_found()

    def _serve_message(self, request, message, rest):
        match request.method, rest:
            case "GET", []:
                return answer(message)
            case "PATCH", []:
                return answer(self.edit(message, request.body))
            case "DELETE", []:
                self.delete(message["id"])
            case "PUT", ["reactions", emoji, "@me"]:
                self.reactions[message["id"]].add(unquote(emoji))
            case "DELETE", ["reactions", emoji, "@me"]:
                self.reactions[message["id"]].discard(unquote(emoji))
            case _:
                return not_found()
        return done()

    def _post(self, channel, body):
        """Only this answer gives the nonce back: the history doesn't."""
        nonce = body.get("nonce")
        message = self._recent(nonce) if body.get("enforce_nonce") else None
        if message is None:
            message = self.create(channel, body)
            self._nonces[nonce] = message
        return message | {"nonce": nonce}

    def _recent(self, nonce):
        message = self._nonces.get(nonce)
        if message and self._clock.now() - payloads.time_of(message) < self.nonce_lasts:
            return message
        return None


def _fill(message, body):
    if "content" in body:
        message["content"] = (body["content"] or "").strip()
    if "components" in body:
        message["components"] = body["components"] or []
    message["flags"] = message.get("flags", 0) | (body.get("flags") or 0)


def _page(messages, query):
    limit = int(query.get("limit", 50))
    if "after" in query:
        start = bisect.bisect_right(messages, int(query["after"]), key=_id_of)
        return messages[start : start + limit][::-1]
    end = bisect.bisect_left(messages, int(query.get("before", 1 << 64)), key=_id_of)
    return messages[:end][-limit:][::-1]


def _id_of(message):
    return int(message["id"])
