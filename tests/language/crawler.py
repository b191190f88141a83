"""Presses every button, chooses in every select and fills every form that the bot has shown."""

import re
from collections import Counter
from copy import deepcopy

from tests.screens import components_in

_BUTTON, _SELECT, _MEMBER_SELECT = 2, 3, 5
_MOST = {"help": 10, "panel": 4, "cup-draft": 3, "mend-card": 3}  # uses of one action; two of any other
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


class Crawler:
    def __init__(self, world, people, held_back):
        """The first person presses what is anyone's. Actions that are `held_back` wait for `finish`."""
        self._world, self._people, self._held_back = world, people, held_back
        self._seen, self._times, self._waiting = set(), Counter(), []
        self._uses = 0

    async def crawl(self, word="crane"):
        """Follow each control that is unlike those before it. Forms that ask for a word get this one."""
        found = self._new_controls()
        while found:
            control = found.pop()
            if _name(control[0]) in self._held_back:
                self._waiting.append(control)
            else:
                await self._use(*control, word)
                found += self._new_controls()

    async def finish(self):
        while self._waiting:
            self._waiting.sort(key=lambda control: self._held_back.index(_name(control[0])))
            await self._use(*self._waiting.pop(0), "crane")
            await self.crawl()

    def _new_controls(self):
        found = []
        for messages in self._world.env.backend.messages.values():
            for message in reversed(messages.values()):
                for component in components_in(message.components):
                    for target in _targets(component):
                        name = _name(target)
                        kind = name, re.sub(r"\d+|\b[a-z]{5}\b|[0-9a-f]{8,}", "", target)
                        if kind not in self._seen and self._times[name] < _MOST.get(name, 2):
                            self._seen.add(kind)
                            self._times[name] += 1
                            found.append((target, component, message, deepcopy(message.components)))
        return found

    async def _use(self, target, component, message, components, word):
        owner = int(target.split(":")[2])
        backend = self._world.env.backend
        in_dm = {channel: user for user, channel in backend.dm_channels.items()}.get(message.channel_id)
        person = next((each for each in self._people if each.id == (in_dm or owner)), self._people[0])
        actor = person.actor.user if in_dm else person.actor
        if message.id not in backend.messages[message.channel_id]:
            return
        self._uses += 1
        if self._uses % 5 == 0:
            await self._world.wait(seconds=15)  # or the bot would ask them to slow down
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


def _name(target):
    """The name of a control's action, or of the one that it opens in private."""
    _, name, _, *fields = target.split(":")
    return fields[0] if name == "open" else name
