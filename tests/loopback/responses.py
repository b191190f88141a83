"""The messages that answer interactions."""

from bot.language import Language, speaking, tr
from bot.ui.replies import STILL_WORKING
from tests.loopback import payloads
from tests.screens import said

_NEW_MESSAGE, _THINKING, _UPDATE = 4, 5, 7


class Responses:
    def __init__(self, messages):
        self.muted = set()  # members whose public replies Discord makes private
        self.acknowledged = set()  # tokens
        self._messages = messages
        self._users = {}  # by token
        self._channels = {}  # by token
        self._languages = {}  # by token
        self._origins = {}  # by token: what its messages say of their interaction
        self._originals = {}  # by token: the first response, or else the message that was pressed

    def open(self, interaction):
        token = interaction["token"]
        self._channels[token] = interaction["channel"]["id"]
        self._languages[token] = Language.of_locale(interaction.get("locale", "en-US"))
        user = interaction.get("member", interaction)["user"]
        self._users[token] = int(user["id"])
        self._origins[token] = {"id": interaction["id"], "type": interaction["type"], "user": user}
        if pressed := interaction.get("message"):
            self._originals[token] = self._messages.by_id.get(pressed["id"], pressed)

    def begin(self, token, callback):
        self.acknowledged.add(token)
        body = callback.get("data") or {}
        if callback["type"] in (_NEW_MESSAGE, _THINKING):
            self._originals[token] = self.follow_up(token, body)
        elif callback["type"] == _UPDATE:
            self.edit(token, "@original", body)

    def follow_up(self, token, body):
        if self._users.get(token) in self.muted:
            body = body | {"flags": (body.get("flags") or 0) | payloads.EPHEMERAL}
        message = self._messages.create(self._channels.get(token, str(payloads.CHANNEL)), body)
        message["webhook_id"] = str(payloads.APPLICATION)
        if token in self._origins:
            message["interaction_metadata"] = self._origins[token]
        return message

    def is_notice(self, token, body):
        """Whether it says only that the answer is on its way."""
        with speaking(self._languages.get(token, Language.ENGLISH)):
            return tr(STILL_WORKING) in said(body)

    def find(self, token, message_id):
        if message_id == "@original":
            return self._originals.get(token)
        return self._messages.by_id.get(message_id)

    def edit(self, token, message_id, body):
        message = self.find(token, message_id)
        return message and self._messages.edit(message, body)

    def delete(self, token, message_id):
        if message := self.find(token, message_id):
            self._messages.delete(message["id"])
