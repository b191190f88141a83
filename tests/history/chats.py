"""One invented history, written as each app and locale exports it.

`WRITERS[name](history(), folder)` returns the path of a file. Pasting each `Said.text` gives its results.
"""

import html
import json
import random
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import partial

from bot.dates.puzzles import date_of

PEOPLE = {"Ada": 101, "Björn Ek": 102, "Chloé": 103, "大輔": 104}  # with their ids
_CHAT = (
    "good morning all",
    "Tough one: 3 vowels!",
    "lunch at 12:30?\nor later",
    "did Ada get Wordle 1,400 2/6?",
)
_SHORTCODES = {
    "en": (":large_green_square:", ":large_yellow_square:", ":black_large_square:"),
    "de": (":großes_grünes_quadrat:", ":großes_gelbes_quadrat:", ":schwarzes_großes_quadrat:"),
    "es": (":gran_cuadrado_verde:", ":gran_cuadrado_amarillo:", ":cuadrado_negro_grande:"),
}


@dataclass(frozen=True)
class Said:
    name: str
    sent: datetime
    text: str
    id: int = 1


def wordle(puzzle, score, hard=False, dice=None):
    dice = dice or random.Random(puzzle)
    misses = ["⬛" + "".join(dice.choices("⬛⬛🟨🟩", k=3)) + "⬛" for _ in range(score - 1 if score else 6)]
    rows = [*misses, "🟩🟩🟩🟩🟩"] if score else misses
    return f"Wordle {puzzle:,} {score or 'X'}/6{'*' if hard else ''}\n\n" + "\n".join(rows)


def history(seed=0, days=20, first=1400, people=PEOPLE):
    """Return shares and talk, oldest first, with losses, late shares, second shares and missed days."""
    return sorted(said_over(seed, days, first, people), key=lambda each: each.sent)


def said_over(seed, days, first, people):
    dice = random.Random(seed)
    for puzzle in range(first, first + days):
        midnight = datetime.combine(date_of(puzzle), time(), UTC)
        for name, member in people.items():
            sent = midnight + timedelta(minutes=dice.randrange(24 * 60))
            text = wordle(puzzle, dice.choice([2, 3, 4, 4, 5, 6, None]), dice.random() < 0.2, dice)
            luck = dice.random()
            if luck < 0.1:
                sent += timedelta(days=3)
            elif luck < 0.2:
                yield Said(name, sent + timedelta(minutes=5), wordle(puzzle, 2, dice=dice), member)
            elif luck < 0.3:
                text += "\nphew & <3"
            if luck < 0.9:
                yield Said(name, sent, text, member)
            yield Said(name, sent + timedelta(minutes=1), dice.choice(_CHAT), member)


def _twelve(at, am="AM", pm="PM", gap=" ", seconds=""):
    return f"{at.hour % 12 or 12}:{at:%M}{seconds}{gap}{pm if at.hour >= 12 else am}"


def _half_first(at, am, pm):
    return f"{pm if at.hour >= 12 else am}{at.hour % 12 or 12}:{at:%M}"


_ARABIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
STAMPS = {
    "ios-gb": lambda at: f"[{at:%d/%m/%Y, %H:%M:%S}] ",
    "ios-de": lambda at: f"\u200e[{at:%d.%m.%y, %H:%M:%S}] ",
    "ios-us": lambda at: f"[{at.month}/{at.day}/{at:%y}, " + _twelve(at, gap="\u202f", seconds=":00") + "] ",
    "ios-se": lambda at: f"[{at:%Y-%m-%d %H:%M:%S}] ",
    "ios-th": lambda at: f"[{at.day}/{at.month}/{at.year + 543} {at:%H:%M:%S}] ",
    "android-gb": lambda at: f"{at:%d/%m/%Y, %H:%M} - ",
    "android-us": lambda at: f"{at.month}/{at.day}/{at:%y}, {_twelve(at)} - ",
    "android-ca": lambda at: f"{at:%Y-%m-%d}, {_twelve(at, 'a.m.', 'p.m.')} - ",
    "android-mx": lambda at: f"{at:%d/%m/%y} " + _twelve(at, "a.\u00a0m.", "p.\u00a0m.") + " - ",
    "android-fi": lambda at: f"{at.day}.{at.month}.{at.year} klo {at.hour}.{at:%M} - ",
    "android-kr": lambda at: f"{at.year}. {at.month}. {at.day}. {_half_first(at, '오전 ', '오후 ')} - ",
    "android-tw": lambda at: f"{at:%Y/%m/%d} {_half_first(at, '上午', '下午')} - ",
    "android-eg": lambda at: f"{at:%d}\u200f/{at:%m}\u200f/{at:%Y}، {_twelve(at, 'ص', 'م')} - ".translate(
        _ARABIC
    ),
}


def whatsapp_text(said, locale="android-gb", zone=UTC):
    stamp = STAMPS[locale]
    end = "\r\n" if locale.startswith("ios") else "\n"
    notice = f"{stamp(said[0].sent.astimezone(zone))}Messages and calls are end-to-end encrypted.{end}"
    return notice + "".join(
        f"{stamp(each.sent.astimezone(zone))}{each.name}: {each.text}{end}" for each in said
    )


def whatsapp(said, folder, zone=UTC, locale="android-gb"):
    text = whatsapp_text(said, locale, zone)
    if locale.startswith("ios"):
        return zipped(
            folder / "WhatsApp Chat - Wordlers.zip", {"_chat.txt": text, "photo.jpg": b"\xff\xd8\0"}
        )
    return saved(folder / "WhatsApp Chat with Wordlers.txt", text)


def telegram(said, folder, zone=UTC, unixtime=True):
    messages = [
        {
            "id": number,
            "type": "message",
            "date": f"{each.sent.astimezone(zone):%Y-%m-%dT%H:%M:%S}",
            **({"date_unixtime": str(int(each.sent.timestamp()))} if unixtime else {}),
            "from": each.name,
            "from_id": f"user{each.id}",
            "text": [{"type": "bold", "text": each.text[:6]}, each.text[6:]] if number % 2 else each.text,
        }
        for number, each in enumerate(said)
    ]
    chat = {"name": "Wordlers", "type": "private_group", "id": 7, "messages": messages}
    return saved(folder / "result.json", json.dumps(chat, ensure_ascii=False, indent=1))


def slack(said, folder, zone=UTC, language="en"):
    shortcodes = str.maketrans(dict(zip("🟩🟨⬛", _SHORTCODES[language], strict=True)))
    files = defaultdict(list)
    for each in said:
        text = html.escape(each.text, quote=False).translate(shortcodes)
        message = {
            "type": "message",
            "user": f"U{each.id}",
            "ts": f"{each.sent.timestamp():.6f}",
            "text": text,
        }
        files[f"wordle/{each.sent.astimezone(zone):%Y-%m-%d}.json"].append(message)
    people = {each.id: each.name for each in said}
    files["users.json"] = [{"id": f"U{key}", "profile": {"real_name": name}} for key, name in people.items()]
    files["channels.json"] = [{"id": "C1", "name": "wordle"}]
    return zipped(folder / "Slack export.zip", {name: json.dumps(each) for name, each in files.items()})


def discord(said, folder, zone=UTC):
    messages = [
        {
            "id": str(number),
            "type": "Default",
            "timestamp": each.sent.astimezone(zone).isoformat(timespec="milliseconds"),
            "content": each.text,
            "author": {"id": str(each.id), "name": f"user{each.id}", "nickname": each.name, "isBot": False},
            "attachments": [],
            "reactions": [],
        }
        for number, each in enumerate(said, 1)
    ]
    chat = {"guild": {"id": "1"}, "channel": {"id": "2"}, "messages": messages, "messageCount": len(said)}
    return saved(folder / "Wordlers - wordle.json", json.dumps(chat, indent=2))


def saved(path, text):
    path.write_bytes(text.encode())
    return path


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


WRITERS = {
    **{f"whatsapp-{locale}": partial(whatsapp, locale=locale) for locale in STAMPS},
    "telegram": telegram,
    "telegram-old": partial(telegram, unixtime=False),
    **{f"slack-{language}": partial(slack, language=language) for language in _SHORTCODES},
    "discord": discord,
}
