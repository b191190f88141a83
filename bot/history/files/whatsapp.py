"""WhatsApp's chats, from iOS or Android, whose dates and times are written as the phone's locale has them."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple, TextIO

from bot.errors import Refusal, quote
from bot.history.files.clocks import Timing, clue_in
from bot.history.files.limits import MAX_MESSAGE_LENGTH
from bot.history.files.messages import Message, check_count, export_of, sender_of, without_marks
from bot.history.rules import Export, Format, Sender, Setting
from bot.language import tr

_AM = (
    r"a\.?\s?m\.?|vorm\.|f\.?m\.?|ap\.|dop\.|de\.|π\.μ\.|öö|sa|pg|ص|ق\.ظ\.|上午|凌晨|清晨|早上|午前|오전"
    r"|morgens|vormittags|in the morning|d[ae] (?:la )?(?:manhã|mañana|madrugada)"
)
_PM = (
    r"p\.?\s?m\.?|nachm\.|e\.?m\.?|ip\.|odp\.|du\.|μ\.μ\.|ös|ch|ptg|م|ب\.ظ\.|下午|中午|傍晚|晚上|午後|오후"
    r"|(?:nach)?mittags|abends|in the (?:afternoon|evening)|d[ae] (?:la )?(?:tarde|noite|noche)"
)
_HALF = rf"{_AM}|{_PM}"
_STAMP = (
    r"(?P<date>\d{1,4}(?:[-/.]\s?\d{1,4}){2})\.?(?:\s?[гр]\.)?[,،]?\s(?:(?:klo|kl\.|à|às|um)\s)?"
    rf"(?P<before>{_HALF})?\s?(?P<hour>\d\d?)(?:[:.]|\sh\s)(?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    rf"\s?(?P<after>{_HALF})?"
)
_HEADERS = (re.compile(rf"\[{_STAMP}\]\s", re.I), re.compile(rf"{_STAMP}\s[-–]\s", re.I))  # iOS, Android
_IS_PM = re.compile(_PM, re.I)
_SENDER = re.compile(r"([^\n]{1,200}?):\s")
_MARKER = re.compile(r"<[^<>\n]{1,80}>\s*\Z")  # such as <This message was edited>, in any language
# A forward, or messages that were copied with their times and names, and all that follows.
_OF_OTHERS = re.compile(r"^(?:\[?Forwarded\]?\s|\[\d[^\]\n]{5,30}\d[^\]\n]{0,8}\] [^:\n]{1,80}: )", re.M)
_BUDDHIST_ERA = 543
_FIRST_YEAR = 2009  # of WhatsApp


class _Order(NamedTuple):
    """The places of a date's parts."""

    year: int
    month: int
    day: int


_ORDERS = (_Order(2, 1, 0), _Order(2, 0, 1), _Order(0, 1, 2))


class _Entry(NamedTuple):
    """A message whose date is still as it was written."""

    date: str
    time: timedelta
    sender: Sender | None
    text: str

    def clock(self, order: _Order) -> datetime | None:
        """Return what the phone's clock said, or None if the date can't be in this order."""
        day = _day(self.date, order)
        return datetime.combine(day, time()) + self.time if day else None


def is_whatsapp(head: str) -> bool:
    """Return whether a text begins as a WhatsApp chat does."""
    return any(header.match(without_marks(head).lstrip()) for header in _HEADERS)


def read_whatsapp(chat: TextIO, setting: Setting) -> Export:
    """Read a chat twice: first to learn what its dates and times mean, and then for its results."""
    first, *others = (
        export_of(Format.WHATSAPP, _messages(chat, order, timing.zone()), setting)
        for order, timing in _likeliest_orders(chat, setting).items()
    )
    if any(other != first for other in others):
        raise Refusal(
            tr(
                "I can't tell whether that chat's dates have the day or the month first. Export it again "
                "when it has a Wordle result, or a message from after the 12th of a month."
            )
        )
    return first


def _likeliest_orders(chat: TextIO, setting: Setting) -> dict[_Order, Timing]:
    """Return the orders of a date that fit a chat best: by its puzzle numbers, and then by the calendar."""
    timings = {order: Timing(setting) for order in _ORDERS}
    possible: Counter[_Order] = Counter()
    latest = setting.now.replace(tzinfo=None) + timedelta(days=2)
    written = ""
    for entry in _entries(chat):
        written = entry.date
        clue = clue_in(entry.text, setting)
        for order, timing in timings.items():
            if clock := entry.clock(order):
                possible[order] += clock < latest
                if clue and entry.sender:
                    timing.add(entry.sender, clue, clock)
    if not any(possible.values()):
        raise Refusal(
            tr(
                "I can't read that chat's dates, such as {date}. Set the phone to the Gregorian calendar, "
                "and export it again.",
                date=quote(written),
            )
        )
    # Hardly any locale puts a year of two digits first, so that order never wins a tie.
    fit = {order: (timings[order].fitting, possible[order], order.year) for order in _ORDERS}
    return {order: timings[order] for order in _ORDERS if fit[order] == max(fit.values())}


def _messages(chat: TextIO, order: _Order, zone: tzinfo) -> Iterator[Message]:
    """Yield a chat's messages, with dates in this order and times in this zone."""
    for entry in _entries(chat):
        if clock := entry.clock(order):
            yield Message(entry.sender, entry.text, clock.replace(tzinfo=zone))


def _entries(chat: TextIO) -> Iterator[_Entry]:
    """Yield a chat's messages from its start. Each runs up to the next header of the first one's kind."""
    chat.seek(0)
    kinds: tuple[re.Pattern[str], ...] = _HEADERS
    header = None
    lines: list[str] = []
    count = length = 0
    while line := chat.readline(MAX_MESSAGE_LENGTH + 1):
        length += len(line)
        if length > MAX_MESSAGE_LENGTH:
            raise Refusal(tr("That file has a message that is longer than any that WhatsApp sends."))
        line = without_marks(line)
        if found := next(filter(None, (kind.match(line.lstrip(" \t")) for kind in kinds)), None):
            if header:
                yield _entry(header, "".join(lines))
            count += 1
            check_count(count)
            header, kinds, lines, length = found, (found.re,), [found.string[found.end() :]], 0
        else:
            lines.append(line)
    if header:
        yield _entry(header, "".join(lines))


def _entry(header: re.Match[str], rest: str) -> _Entry:
    """Return a message, given its header and all that follows. WhatsApp's own notices have no sender."""
    hour = int(header["hour"])
    if half := header["before"] or header["after"]:
        hour = hour % 12 + (12 if _IS_PM.fullmatch(half) else 0)
    at = timedelta(hours=hour, minutes=int(header["minute"]), seconds=int(header["second"] or 0))
    sender = _SENDER.match(rest)
    if sender is None:
        return _Entry(header["date"], at, None, "")
    own = _OF_OTHERS.split(rest[sender.end() :], maxsplit=1)[0]
    return _Entry(header["date"], at, sender_of(sender[1]), _MARKER.sub("", own).strip())


@lru_cache(maxsize=64)
def _day(written: str, order: _Order) -> date | None:
    """Return the date that is written, or None if it can't be in this order."""
    parts = [int(part) for part in re.findall(r"\d+", written)]
    year = parts[order.year]
    if year < 100:
        year += 2000 if year < _FIRST_YEAR % 100 + _BUDDHIST_ERA % 100 else 2500
    if year >= _FIRST_YEAR + _BUDDHIST_ERA:  # as in Thailand
        year -= _BUDDHIST_ERA
    try:
        return date(year, parts[order.month], parts[order.day]) if _FIRST_YEAR <= year < 2100 else None
    except ValueError:
        return None
