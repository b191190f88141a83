"""A file that is broken, unknown or too large is refused with its cause, in little memory."""

import random
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from bot.errors import Refusal
from bot.history.files import messages
from bot.history.files.limits import MAX_FILE_BYTES
from bot.history.files.reading import read_export
from bot.history.rules import Setting
from bot.titles import TITLES
from tests.history import chats

SETTING = Setting(TITLES, {}, UTC, datetime(2026, 12, 25, tzinfo=UTC))
HEADER = "19/04/2025, 07:41 - Ada: "


def refusal(path):
    tracemalloc.start()
    try:
        with pytest.raises(Refusal) as refused:
            read_export(path, SETTING)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    return str(refused.value)


@pytest.mark.parametrize(
    ("start", "repeated", "cause"),
    [
        ("", "", "is empty"),
        ("", "[", "nested"),
        ('{"messages": [', '{"a":', "nested"),
        ('{"messages": [{"text": "', "a", "far longer"),
        ('{"messages": [{"date": ', "", "cut off"),
        ('{"messages": [{"date": "soon"}]}', "", "Entry 1 "),
        ('{"messages": []}', "", "no messages"),
        ('{"name": "tilewise"}', "", "no list of messages"),
        ('{"about": "", "chats": {"list": []}}', "", "whole Telegram account"),
        ("<!DOCTYPE html>", "", "web page"),
        ("%PDF-1.7\0\0\1", "", "isn't an export"),
        ("PK\3\4 and no more", "", "zip is damaged"),
        (HEADER, "a", "longer than any"),
        ("1404/01/30, 07:41 - Ada: hello", "", "Gregorian"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(start, repeated, cause, tmp_path):
    assert cause in refusal(chats.saved(tmp_path / "file", start + repeated * 3_000_000))


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "file").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert "larger than 500 MB" in refusal(tmp_path / "file")


@pytest.mark.parametrize("writer", ["whatsapp-ios-gb", "telegram", "slack-en", "discord"])
def test_too_many_messages_are_refused(writer, tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "MAX_MESSAGES", 20)
    assert "more than 20 messages" in refusal(chats.WRITERS[writer](chats.history(days=4), tmp_path))


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("file_size", 3 * 10**9, "more than 1 GB"),
        ("file_size", 100, "damaged"),  # it holds more than it declares
        ("flag_bits", 1, "password"),
        ("compress_type", zipfile.ZIP_BZIP2, "packed in a way"),
        ("filename", "xl/workbook.xml", "Save it as CSV"),
    ],
)
def test_a_bad_zip_is_refused_by_its_index(field, value, cause, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", HEADER + "\n" * 30_000_000)
        setattr(archive.infolist()[0], field, value)
    assert cause in refusal(tmp_path / "a.zip")


def test_a_zip_with_a_huge_index_is_refused(tmp_path):
    files = {f"{number}{'a' * 60_000}": "" for number in range(140)}
    assert "too many files" in refusal(chats.zipped(tmp_path / "a.zip", files))


def test_a_zip_of_two_chats_is_refused(tmp_path):
    assert "several chats" in refusal(chats.zipped(tmp_path / "a.zip", {"a.txt": HEADER, "b.txt": HEADER}))


@pytest.mark.parametrize(
    "writer", ["whatsapp-ios-gb", "whatsapp-android-us", "telegram", "slack-en", "discord"]
)
def test_a_mangled_file_is_read_or_refused(writer, tmp_path):
    path = chats.WRITERS[writer](chats.history(days=1), tmp_path)
    whole = path.read_bytes()
    dice = random.Random(0)
    read = 0
    for _ in range(150):
        mangled = bytearray(whole)
        mangled[dice.randrange(len(whole))] = dice.choice(b'09"[{-\0\xff')
        path.write_bytes(mangled)
        with suppress(Refusal):
            read += len(read_export(path, SETTING).results) > 0
    assert read


def test_too_many_results_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "MAX_SHARES", 20)
    text = HEADER + "\n".join(chats.wordle(puzzle, 1) for puzzle in range(1300, 1321))
    assert "more than 20 results" in refusal(chats.saved(tmp_path / "chat.txt", text))
