"""Which changes outdate the sums of a table on screen."""

import pytest

from bot.members.changes import MemberChanged
from bot.results.changes import ResultChanged
from bot.results.rules.ledger import Key
from bot.results.rules.ranking import Entry
from bot.servers.changes import ServerChanged
from bot.standings.services.shown import ShownSums

HERE, ELSEWHERE, ADA, STRANGER = 1, 2, 3, 4
ENTRIES = [Entry(ADA, figure=4, games=1, last=100)]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (ServerChanged(HERE), None),
        (MemberChanged(HERE, ADA), None),
        (ResultChanged(Key(ADA, "wordle", 100)), None),
        (ServerChanged(ELSEWHERE), ENTRIES),
        (MemberChanged(HERE, STRANGER), ENTRIES),
        (ResultChanged(Key(STRANGER, "wordle", 100)), ENTRIES),
        (ResultChanged(Key(ADA, "wordle", 101), is_new=True), ENTRIES),
    ],
)
def test_only_a_later_correction_to_its_server_or_players_outdates_a_table(change, expected):
    shown = ShownSums()
    shown.put(HERE, "month", ENTRIES)
    shown.note_changes({change})
    assert shown.get(HERE, "month") == expected
    shown.put(HERE, "month", ENTRIES)
    assert shown.get(HERE, "month") == ENTRIES
