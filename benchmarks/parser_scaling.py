"""Show that reading is linear on awkward text: `uv run python -m benchmarks.parser_scaling`."""

import timeit
from datetime import UTC, datetime

from benchmarks.harness import machine
from bot.intake.official_app.rules import read_summary
from bot.results.rules.shares import read_shares
from bot.titles import TITLES

_TEXTS = {
    "headers": ("", "Wordle 900 3/6 "),
    "names": ("", "wordle "),
    "spaces": ("Wordle 900", " "),
    "blank lines": ("Wordle 900 3/6", "\n"),
    "digits": ("Wordle ", "1"),
    "separators": ("Wordle 1", ",000"),
    "stars": ("", "*a Wordle 9 1/6*"),
    "shortcodes": ("", ":wordle1:"),
    "squares": ("Wordle 900 3/6\n", "🟨"),
    "spaced squares": ("Wordle 900 3/6\n", "🟨 x"),
    "words": ("Wordle 900 3/6\n", "\nabcdle "),
    "other headers": ("", "Connections Puzzle #9 Queens #1 Daily Quordle 7 "),
    "symbols": ("Strands #650\n", "🔵 "),
    "quotes": ("1", "\n>>> "),
    "tiles": ("Wordle 900 3/6\n", ":agrey:"),
    "globes": ("", "🌎 1234 "),
    "mentions": ("yesterday's results\n3/6:", " @<@"),
}


def seconds(start: str, unit: str, length: int) -> float:
    text = start + unit * (length // len(unit)) + "🟩🟩🟩🟩🟩"
    now = datetime.now(UTC)
    return min(
        timeit.repeat(lambda: (read_shares(text, now, TITLES), read_summary(text)), number=1, repeat=5)
    )


if __name__ == "__main__":
    print(machine())
    for name, (start, unit) in _TEXTS.items():
        small = seconds(start, unit, 20_000)
        large = seconds(start, unit, 200_000)
        print(
            f"{name:>15}: ten times the text takes {large / small:4.1f} times as long ({large * 1000:.0f} ms)"
        )
