"""A chat gives the results that pasting it would, in every format, locale, time zone and way of saving."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.history.files.reading import read_export
from bot.history.rules import Setting
from bot.titles import TITLES
from tests.history import chats
from tests.history.chats import Said, wordle
from tests.world import TODAY

SETTING = Setting(TITLES, {}, UTC, datetime(2026, 12, 25, tzinfo=UTC))
NOON = datetime(2025, 4, 19, 12, tzinfo=UTC)  # of Wordle 1,400
SHARE = wordle(1400, 3)


def results(path, setting=SETTING):
    return {(each.sender.name, each.result, each.sent) for each in read_export(path, setting).results}


def scores(path):
    found = read_export(path, SETTING).results
    return [(each.sender.name, each.result.puzzle, each.result.score, each.result.late) for each in found]


async def test_a_chat_gives_what_pasting_it_does(world, tmp_path):
    said = chats.history(seed=5, days=5, first=TODAY + 1)
    members = {name: world.join(name) for name in chats.PEOPLE}
    for each in said:
        await world.go_to(each.sent)
        await members[each.name].say(each.text)
    pasted = {
        (name, *row)
        for name, member in members.items()
        for row in world.sql("SELECT puzzle, score, late, hard FROM results WHERE player = ?", member.id)
    }
    export = read_export(chats.whatsapp(said, tmp_path), replace(SETTING, now=said[-1].sent))
    read = {
        (each.sender.name, each.result.puzzle, each.result.score, each.result.late, each.result.hard)
        for each in export.results
    }
    assert read == pasted
    assert {row[3] for row in pasted} == {True, False}


@pytest.mark.parametrize("writer", chats.WRITERS)
@pytest.mark.parametrize(("first", "days"), [(1400, 20), (1414, 5)])  # the second has no day past the 12th
def test_every_format_gives_the_same(writer, first, days, tmp_path):
    said = chats.history(first=first, days=days)
    plain = results(chats.discord(said, tmp_path))
    assert len(plain) > 3 * days
    assert results(chats.WRITERS[writer](said, tmp_path)) == plain


@pytest.mark.parametrize("writer", ["whatsapp-android-us", "telegram", "discord"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_windows_saves_it_gives_the_same_zipped_or_not(writer, encoding, tmp_path):
    path = chats.WRITERS[writer](chats.history(days=3), tmp_path)
    plain = results(path)
    path.write_bytes(path.read_bytes().decode().replace("\n", "\r\n").encode(encoding))
    files = {f"chat/{path.name}": path.read_bytes(), f"__MACOSX/chat/._{path.name}": "\0", "a.txt": "A list"}
    assert results(path) == results(chats.zipped(tmp_path / "a.zip", files)) == plain != set()


@pytest.mark.parametrize("writer", ["whatsapp-ios-gb", "telegram-old"])
@pytest.mark.parametrize("phone", ["Pacific/Auckland", "Pacific/Honolulu", "Asia/Kolkata"])
def test_puzzle_numbers_tell_a_time_zone_that_is_not_the_servers(writer, phone, tmp_path):
    said = []
    for day in range(6):
        noon = NOON + timedelta(days=day)
        said.append(Said("Early", noon - timedelta(hours=24), wordle(1400 + day, 3), 1))
        said.append(Said("Owl", noon + timedelta(hours=21), wordle(1400 + day, 4), 2))
    said.append(Said("Early", NOON + timedelta(days=9), wordle(1406, 5), 1))
    said.sort(key=lambda each: each.sent)
    read = scores(chats.WRITERS[writer](said, tmp_path, ZoneInfo(phone)))
    assert read == scores(chats.discord(said, tmp_path))
    assert [late for *_, late in read] == [False] * 12 + [True]


def test_one_late_share_is_not_taken_for_another_time_zone(tmp_path):
    said = [Said("Ada", NOON, SHARE), Said("Ada", NOON + timedelta(hours=49), wordle(1401, 4))]
    assert scores(chats.whatsapp(said, tmp_path)) == [("Ada", 1400, 3, False), ("Ada", 1401, 4, True)]


def test_dates_that_nothing_settles_are_refused_only_if_they_matter(tmp_path):
    path = tmp_path / "chat.txt"
    assert scores(chats.saved(path, "03/04/2025, 07:41 - Ada: hello")) == []
    with pytest.raises(Refusal, match="the day or the month first"):
        scores(chats.saved(path, f"03/04/2025, 07:41 - Ada: {wordle(900, 3)}"))


def test_a_phone_number_is_one_sender_with_no_name(tmp_path):
    spellings = ["\u202a+44\u00a07700\u00a0900123\u202c", "+44 7700\u2011900123"]
    said = [Said(name, NOON, wordle(1400 + day, 3)) for day, name in enumerate(spellings)]
    export = read_export(chats.whatsapp(said, tmp_path), SETTING)
    assert [each.sender.name for each in export.results] == [None, None]
    assert len({each.sender for each in export.results}) == 1
    assert "7700" not in repr(export)


@pytest.mark.parametrize(
    "writer", ["whatsapp-ios-gb", "whatsapp-android-gb", "telegram", "slack-en", "discord"]
)
def test_a_quoted_share_is_not_its_senders(writer, tmp_path):
    said = [Said("Ada", NOON, "> " + SHARE.replace("\n", "\n> ")), Said("Bo", NOON, SHARE, 2)]
    assert scores(chats.WRITERS[writer](said, tmp_path)) == [("Bo", 1400, 3, False)]


@pytest.mark.parametrize("lead", ["[19/04, 07:41] Bo: ", "look\n[7:41 AM, 4/19/2025] Bo: ", "[Forwarded] "])
def test_a_share_copied_in_whatsapp_is_not_its_senders(lead, tmp_path):
    assert scores(chats.whatsapp([Said("Ada", NOON, lead + SHARE)], tmp_path, locale="ios-gb")) == []


def test_whatsapps_mark_of_an_edit_is_no_talk(tmp_path):
    said = [Said("Ada", NOON, "Wordle 1,400 3/6 \u200e<Diese Nachricht wurde bearbeitet.>")]
    assert scores(chats.whatsapp(said, tmp_path)) == [("Ada", 1400, 3, False)]


TELEGRAM = {
    "type": "message",
    "date": "2025-04-19T12:00:00",
    "from": "Ada",
    "from_id": "user1",
    "text": SHARE,
}
SLACK = {"user": "U1", "ts": str(NOON.timestamp()), "text": SHARE}
DISCORD = {"timestamp": NOON.isoformat(), "content": SHARE, "author": {"id": "1", "name": "Ada"}}


@pytest.mark.parametrize(
    ("own", "change"),
    [
        (TELEGRAM, {"forwarded_from": None}),
        (TELEGRAM, {"type": "service"}),
        (TELEGRAM, {"text": [{"type": "blockquote", "text": SHARE}]}),
        (SLACK, {"bot_id": "B1"}),
        (SLACK, {"text": "", "attachments": [{"is_share": True, "text": SHARE}]}),
        (DISCORD, {"author": {"id": "1", "name": "Ada", "isBot": True}}),
        (DISCORD, {"content": "", "forwardedMessage": {"content": SHARE}}),
    ],
)
def test_forwards_bots_and_notices_give_no_result(own, change, tmp_path):
    assert len(scores(chats.saved(tmp_path / "a", json.dumps({"messages": [own]})))) == 1
    assert scores(chats.saved(tmp_path / "a", json.dumps({"messages": [own | change]}))) == []
