"""One history gives the same results in every format, locale and way of saving."""

from datetime import UTC, datetime

import pytest

from bot.history.files.reading import read_export
from bot.history.rules import Setting
from bot.titles import TITLES
from tests.history import chats

SETTING = Setting(TITLES, {}, UTC, datetime(2026, 12, 25, tzinfo=UTC))


@pytest.mark.parametrize("writer", chats.WRITERS)
def test_every_format_gives_the_same(writer, tmp_path):
    said = chats.history()
    export = read_export(chats.WRITERS[writer](said, tmp_path), SETTING)
    plain = read_export(chats.discord(said, tmp_path), SETTING)
    assert len(plain.results) > 60
    assert {(each.sender.name, each.result, each.sent) for each in export.results} == {
        (each.sender.name, each.result, each.sent) for each in plain.results
    }
