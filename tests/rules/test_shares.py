import json
from pathlib import Path

import pytest

from bot.rules.shares import read_shares
from tests.world import NOON

LINES = (Path(__file__).parents[1] / "cases/shares.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    reading = read_shares(case["text"], NOON)
    read = [
        {"puzzle": share.puzzle, "score": share.score, "hard": share.hard, "rows": list(share.rows)}
        for share in reading.shares
    ]
    assert read == case["expect"]
    assert bool(reading.problem) == case.get("refuse", False)
    assert any(share.archive for share in reading.shares) == (case["kind"] == "archive")
