"""`tilewise parse` reads exports as well as messages."""

from datetime import UTC, datetime

import pytest

from tests.cli import tilewise, tilewise_json
from tests.history import chats
from tests.history.chats import Said, wordle

NOON = datetime(2025, 4, 19, 12, tzinfo=UTC)
SAID = [Said("+1 202 555 0143", NOON, wordle(1390, None)), Said("Ada", NOON, wordle(1400, 4), 2)]
RESULTS = [
    {"name": "Guest 1", "game": "wordle", "puzzle": 1390, "score": None, "late": True},
    {"name": "Ada", "game": "wordle", "puzzle": 1400, "score": 4, "late": False},
]


@pytest.mark.parametrize(
    ("writer", "messages"), [("whatsapp-ios-us", 3), ("telegram", 2), ("slack-en", 2), ("discord", 2)]
)
def test_an_export_is_read_from_a_file_or_standard_input(writer, messages, tmp_path):
    path = chats.WRITERS[writer](SAID, tmp_path)
    export = {"format": writer.partition("-")[0], "messages": messages, "results": RESULTS}
    assert tilewise_json("parse", path)["export"] == export
    assert tilewise_json("parse", stdin=path.read_bytes())["export"] == export


def test_a_spreadsheet_is_an_export_and_a_message_is_none():
    export = tilewise_json("parse", stdin="Name,Puzzle,Score\nAda,1400,4\n")["export"]
    assert export == {"format": "csv", "messages": 1, "results": RESULTS[1:]}
    assert tilewise_json("parse", stdin=wordle(1400, 4))["export"] is None


def test_an_export_is_listed_as_text(tmp_path):
    assert tilewise("parse", str(chats.telegram(SAID, tmp_path))).out.splitlines() == [
        "Format: telegram. Messages or rows: 2. Results: 2.",
        "Guest 1: Wordle 1,390 X/6 (late)",
        "Ada: Wordle 1,400 4/6",
    ]


def test_a_spoiled_export_is_refused_and_not_read_as_a_message(tmp_path):
    path = chats.telegram(SAID, tmp_path)
    path.write_bytes(b"// our chat\n" + path.read_bytes())
    assert tilewise("parse", path).code == 2
