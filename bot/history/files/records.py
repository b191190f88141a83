"""Stream the records of a JSON file, in little memory whatever the file holds."""

from collections.abc import Iterator
from typing import Any, TextIO

import ijson

from bot.errors import Refusal
from bot.history.files.limits import MAX_DEPTH, MAX_MESSAGE_LENGTH
from bot.language import tr

Record = dict[str, Any]
_Events = Iterator[tuple[str, Any]]
_OPENS = ("start_map", "start_array")
_CLOSES = ("end_map", "end_array")


class _Metered:
    """A text as the UTF-8 that the parser takes, of which only so much may pass without a record."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self.since_record = 0

    def read(self, size: int) -> bytes:
        """Return the next part of the text."""
        part = self._text.read(size)
        self.since_record += len(part)
        if self.since_record > MAX_MESSAGE_LENGTH:
            raise Refusal(tr("That JSON has a part that is far longer than any message, so I can't read it."))
        return part.encode()


def records(text: TextIO) -> Iterator[Record]:
    """Yield the objects in a file's list from its start. The list is the whole file, or its `messages`."""
    text.seek(0)
    source = _Metered(text)
    events = ijson.basic_parse(source, use_float=True)
    try:
        _go_to_list(events)
        for event, value in events:
            if event == "end_array":
                break
            record = _value(event, value, events)
            if not isinstance(record, dict):
                raise no_messages()
            source.since_record = 0
            yield record
        for _ in events:  # a file that is cut off is broken
            pass
    except (ijson.JSONError, UnicodeError):
        raise Refusal(tr("That JSON file is damaged or cut off. Export it again.")) from None


def _go_to_list(events: _Events) -> None:
    """Pass over all that comes before the first record."""
    if next(events)[0] == "start_array":
        return
    for event, key in events:
        if event != "map_key":
            break
        if key in ("chats", "contacts", "personal_information"):
            raise Refusal(tr("That is a whole Telegram account. Export only the group, from its own menu."))
        event, value = next(events)
        if (key, event) == ("messages", "start_array"):
            return
        _value(event, value, events)
    raise no_messages()


def _value(event: str, value: Any, events: _Events) -> Any:
    """Build the value that begins with this event. The library's own builder has no limit of depth."""
    if event not in _OPENS:
        return value
    builder = ijson.ObjectBuilder()
    builder.event(event, value)
    depth = 1
    for event, value in events:
        builder.event(event, value)
        depth += (event in _OPENS) - (event in _CLOSES)
        if depth > MAX_DEPTH:
            raise Refusal(
                tr("That JSON is nested more than {most} deep, which no chat's export is.", most=MAX_DEPTH)
            )
        if depth == 0:
            break
    return builder.value


def no_messages() -> Refusal:
    """Return the refusal of JSON that is no chat."""
    return Refusal(tr("That JSON has no list of messages from Telegram, Slack or DiscordChatExporter."))
