"""Presses every kind of button, chooses in every select and fills every form that the bot has shown."""

import re
from collections import Counter
from copy import deepcopy
from typing import Any, NamedTuple

from tests.screens import components_in

_BUTTON, _SELECT, _MEMBER_SELECT = 2, 3, 5
_MOST = {"help": 10, "panel": 4, "mend-card": 3}  # uses of one action; two of any other
# What is typed into a form, by its action. Each also gets nonsense, to be refused.
_TYPED = {
    "add-row": "moist",
    "cup-days": "1 Jan to 5 Jan",
    "cup-name": "7",
    "give-puzzle": "yesterday",
    "mend-day": "yesterday",
    "mend-score": "1:12",
    "rename": "Flagle",
    "set-zone": "UTC",
}
# These end or switch off what other controls need, so they are pressed last, in this order.
_LAST = [
    *("cup-start", "file-import", "file-cancel", "mend-leave-out", "to-dm", "give-up", "end-round"),
    *("end-race", "close", "cup-end", "stop-reminders", "decline-bringing", "stop-bringing", "remove"),
    *("mend-hide", "switch-game", "forget-game", "set-zone", "set-days", "set-channel", "switch-post"),
    *("set-reading", "set-games-language", "set-posts-language", "erase"),
]


class _Control(NamedTuple):
    target: str  # a button's id, or an option's value
    component: dict
    message: Any
    components: list  # all of the message's, when it had this one

    @property
    def name(self):
        """The name of its action, or of the one that it opens in private."""
        _, name, _, *fields = self.target.split(":")
        return fields[0] if name == "open" else name


class Crawler:
    def __init__(self, world, people, followed):
        """The first person presses what is anyone's. `followed` has the kinds met so far, by action."""
        self._world, self._people, self._followed = world, people, followed
        self._waiting = []
        self._uses = Counter()

    async def press(self, name, typed="crane", who=None, ending=""):
        """Use the newest control of this action whose id has this ending, and follow nothing."""
        fitting = [each for each in self._controls() if each.name == name and each.target.endswith(ending)]
        assert fitting, f"No screen offers {name}, only {sorted({each.name for each in self._controls()})}."
        await self._use(max(fitting, key=lambda control: control.message.id), typed, who)

    async def crawl(self, word="crane"):
        """Follow each control that is unlike those before it. Forms that ask for a word get this one."""
        found = self._new_controls()
        while found:
            control = found.pop()
            if control.name in _LAST:
                self._waiting.append(control)
            else:
                await self._use(control, word)
                found += self._new_controls()

    async def finish(self):
        """Follow all that is left."""
        await self.crawl()
        while self._waiting:
            self._waiting.sort(key=lambda control: _LAST.index(control.name))
            await self._use(self._waiting.pop(0), "crane")
            await self.crawl()

    def _controls(self):
        for messages in self._world.env.backend.messages.values():
            for message in reversed(messages.values()):
                for component in components_in(message.components):
                    for target in _targets(component):
                        yield _Control(target, component, message, message.components)

    def _new_controls(self):
        found = []
        for control in self._controls():
            kinds = self._followed.setdefault(control.name, set())
            if len(kinds) < _MOST.get(control.name, 2):
                kind = re.sub(r"\d+|\b[a-z]{5}\b|[0-9a-f]{8,}", "", control.target)
                if kind not in kinds:
                    kinds.add(kind)
                    found.append(control._replace(components=deepcopy(control.components)))
        return found

    async def _use(self, control, word, who=None):
        target, component, message, components = control
        owner = int(target.split(":")[2])
        backend = self._world.env.backend
        in_dm = {channel: user for user, channel in backend.dm_channels.items()}.get(message.channel_id)
        person = next((each for each in self._people if each.id == (in_dm or owner)), who or self._people[0])
        actor = person.actor.user if in_dm else person.actor
        if message.id not in backend.messages[message.channel_id]:
            return
        self._uses[person.id] += 1
        if self._uses[person.id] % 15 == 0:
            await self._world.wait(seconds=30)  # or the bot would ask them to slow down
        for typed in ("?!", None):
            message.components = deepcopy(components)  # as on a second device, which shows it as it was
            shown = self._world.message(message)
            if component["type"] == _BUTTON:
                answer = await actor.click(shown, custom_id=target)
            else:
                chosen = target if component["type"] == _SELECT else self._people[-1].actor
                answer = await actor.select(shown, [chosen], custom_id=component["custom_id"])
            if not answer.modal:
                return
            typed = typed or _TYPED.get(answer.modal["custom_id"].split(":")[1], word)
            await actor.submit_modal(answer, {"word": typed})


def _targets(component):
    if component.get("disabled"):
        return []
    if component["type"] == _SELECT:
        return [option["value"] for option in component["options"]]
    return [component["custom_id"]] if component["type"] in (_BUTTON, _MEMBER_SELECT) else []
