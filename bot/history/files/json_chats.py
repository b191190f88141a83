"""The chats that come as JSON: Telegram's, Slack's and DiscordChatExporter's."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import TextIO, TypeVar

from bot.errors import Refusal
from bot.formats import number_text
from bot.history.files.clocks import Timing, clue_in
from bot.history.files.messages import LONGEST_NAME, Message, check_count, export_of, sender_of
from bot.history.files.records import Record, no_messages, records
from bot.history.rules import Export, Format, Setting
from bot.language import tr
from bot.members.rules import is_discord_id

_T = TypeVar("_T")
_YEARS = range(1970, 2200)
_SLACK_OWN = (None, "thread_broadcast", "file_share", "me_message")  # the subtypes that people write
_SLACK_LINK = re.compile(r"<(https?://[^|<>]*)(?:\|([^<>]*))?>")
_SLACK_SQUARE = re.compile(r":(?=[\w-]{0,30}(?:[cq]uadra|carr[ée]|四角|사각형|方[块塊形]))[\w-]{1,40}:")
_SQUARES = {
    "🟩": "grün|gruen|verde|vert|緑|초록|녹색|绿|綠",
    "🟨": "gelb|amarill|amarel|jaune|giall|黄|黃|노란",
    "⬛": "schwarz|negr|pret|noir|nero|黒|黑|검은|검정",
    "⬜": "wei[ßs]|blanc|branc|bianc|白|흰",
    "🟧": "orange|naranja|laranja|arancio|オレンジ|橙|주황",
    "🟦": "blau|azul|bleu|blu|青|蓝|藍|파란",
    "🟪": "lila|violet|morad|púrpura|rox|viola|紫|보라",
    "🟥": "rot|roj|vermelh|rouge|ross|赤|红|紅|빨간",
}


def read_json(chat: TextIO, setting: Setting) -> Export:
    """Read a JSON file, whose first message tells which app wrote it."""
    first = next(records(chat), None)
    if first is None:
        raise Refusal(tr("That export has no messages."))
    if "author" in first:
        return export_of(Format.DISCORD, _each(_discord, chat), setting)
    if "ts" in first:
        return read_slack([chat], {}, setting)
    if "date" in first:
        return _read_telegram(chat, setting, has_zone="date_unixtime" in first)
    raise no_messages()


def read_slack(days: Iterable[TextIO], names: Mapping[str, str], setting: Setting) -> Export:
    """Read Slack's files of one channel and day each, given its people's names by id."""
    messages = (message for day in days for message in _each(partial(_slack, names), day))
    return export_of(Format.SLACK, messages, setting)


def slack_names(users: TextIO) -> dict[str, str]:
    """Return the names in Slack's `users.json`, by id."""
    return dict(_each(lambda user: (str(user["id"]), _slack_name(user.get("profile") or {}, user)), users))


def _read_telegram(chat: TextIO, setting: Setting, has_zone: bool) -> Export:
    """Read a Telegram chat. Older ones have only the times on the computer's clock."""
    timing = Timing(setting)
    for sender, text, sent in () if has_zone else _each(_telegram, chat):
        if sender and not sent.tzinfo and (clue := clue_in(text, setting)):
            timing.add(sender, clue, sent)
    zone = timing.zone()
    messages = (
        Message(sender, text, sent.replace(tzinfo=sent.tzinfo or zone))
        for sender, text, sent in _each(_telegram, chat)
    )
    return export_of(Format.TELEGRAM, messages, setting)


def _each(read: Callable[[Record], _T], file: TextIO) -> Iterator[_T]:
    """Read each record of a file, or refuse with the place of one that isn't as its app writes them."""
    for number, record in enumerate(records(file), 1):
        check_count(number)
        try:
            yield read(record)
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError, OSError):
            raise Refusal(
                tr(
                    "Entry {number} of that export has a missing or damaged time, sender "
                    "or text. Export it again.",
                    number=number_text(number),
                )
            ) from None


def _telegram(record: Record) -> Message:
    """Read one of Telegram's messages."""
    unix = record.get("date_unixtime")
    sent = _checked(
        datetime.fromtimestamp(int(unix), UTC) if unix else datetime.fromisoformat(record["date"])
    )
    if record.get("type") != "message" or "forwarded_from" in record:
        return Message(None, "", sent)
    pieces = record.get("text") or ""
    text = pieces if isinstance(pieces, str) else "".join(map(_telegram_piece, pieces))
    # Older exports have the bare number.
    key = str(record.get("from_id") or "").removeprefix("user")
    return Message(sender_of(record.get("from") or "", key), text, sent)


def _telegram_piece(piece: str | Record) -> str:
    """Return a piece of a Telegram message's text, with a quotation marked as Discord marks one."""
    if isinstance(piece, str):
        return piece
    text: str = piece["text"]
    return "\n> " + text.replace("\n", "\n> ") + "\n" if piece.get("type") == "blockquote" else text


def _discord(record: Record) -> Message:
    """Read one of DiscordChatExporter's messages. A forward's text is not in its `content`."""
    sent = _checked(datetime.fromisoformat(record["timestamp"]))
    sent = sent.replace(tzinfo=sent.tzinfo or UTC)
    author = record["author"]
    if author.get("isBot") or record.get("type", "Default") not in ("Default", "Reply"):
        return Message(None, "", sent)
    member = int(author["id"])
    if not is_discord_id(member):
        raise ValueError(member)
    sender = sender_of(author.get("nickname") or author["name"], str(member), member)
    return Message(sender, str(record["content"]), sent)


def _slack(names: Mapping[str, str], record: Record) -> Message:
    """Read one of Slack's messages. A forward's text is in its attachments, which are left alone."""
    sent = _checked(datetime.fromtimestamp(float(record["ts"]), UTC))
    user = record.get("user")
    if not user or record.get("bot_id") or record.get("subtype") not in _SLACK_OWN:
        return Message(None, "", sent)
    name = names.get(user) or _slack_name(record.get("user_profile") or {}, {"id": user})
    text = _SLACK_LINK.sub(lambda link: link[2] or link[1], record.get("text") or "")
    return Message(sender_of(name, str(user)), html.unescape(_SLACK_SQUARE.sub(_square, text)), sent)


def _slack_name(profile: Record, user: Record) -> str:
    """Return the name that Slack shows for a person."""
    names = (profile.get("display_name"), profile.get("real_name"), user.get("real_name"), user.get("name"))
    return str(next(filter(None, names), user["id"]))[:LONGEST_NAME]


def _square(shortcode: re.Match[str]) -> str:
    """Return the square that a translated shortcode names."""
    named = (square for square, colour in _SQUARES.items() if re.search(colour, shortcode[0]))
    return next(named, shortcode[0])


def _checked(moment: datetime) -> datetime:
    """Return a message's time, or raise ValueError if no chat could have it."""
    if moment.year not in _YEARS:
        raise ValueError(moment)
    return moment
