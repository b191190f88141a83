"""Splice, cut and garble shares at random: `uv run python -m benchmarks.fuzz_splitter [MESSAGES]`.

Reading must never raise, what it reads must fit on a screen, and a clean share after the mess is never lost.
"""

import json
import random
import sys
import time
from datetime import UTC, datetime

from benchmarks.harness import ROOT
from bot.members.rules import Palette
from bot.results.rules.ledger import Judged, Verdict
from bot.results.rules.shares import read_shares
from bot.stats.render.history import history_entry
from bot.titles import TITLES, title_of

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
NOISE = [*"0123456789 \n:/#*|>_x.,-\\🟩🟨⬛🟥🔵💡٣²", "\ufe0f", "\u20e3", "99999", "\x00", ":x:"]
CLEAN = "\n\nQueens #600 | 1:12\nlnkd.in/queens."


def garbled(dice: random.Random, texts: list[str]) -> str:
    text = "\n".join(dice.sample(texts, dice.randint(1, 3)))
    for _ in range(dice.randint(1, 6)):
        start = dice.randrange(len(text) + 1)
        other = dice.choice(texts)
        filler = dice.choice(
            [dice.choice(NOISE), dice.choice(NOISE) * dice.randint(0, 9), other[dice.randrange(len(other)) :]]
        )
        text = text[:start] + filler + text[start + dice.choice([0, 0, 1, 2, 20]) :]
    return text


def main(messages: int) -> None:
    lines = [
        line
        for name in ("shares", "titles")
        for line in (ROOT / f"tests/cases/{name}.jsonl").read_text("utf-8").splitlines()
    ]
    texts = [json.loads(line)["text"] for line in lines]
    titles = [*TITLES, title_of("Lewdle/6")]
    dice = random.Random(0)
    read = 0
    slowest = 0.0
    for _ in range(messages):
        text = garbled(dice, texts) + CLEAN
        start = time.process_time()
        try:
            *shares, last = read_shares(text, NOW, titles).shares
            slowest = max(slowest, time.process_time() - start)
            read = read + len(shares)
            assert (last.title, last.score) == ("queens", 72)
            for each in shares:
                assert len(history_entry(Judged(each.result, Verdict.RANKED), Palette.STANDARD)) < 700
        except Exception:
            print(repr(text))
            raise
    print(
        f"{messages:,} messages, {read:,} shares read, no failure; the slowest took {slowest * 1000:.0f} ms"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)
