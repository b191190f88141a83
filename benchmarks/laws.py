"""A long run of the laws' state machine: `uv run python -m benchmarks.laws [STEPS] [--seed N] [--law N]`.

With `--play`, it is the machine of hosted games, which checks law 9 with laws 1, 7, 10 and 12.
With `--mending`, mends stay in force while members play, beside a twin bot that is never mended.
A story that breaks a law is printed, and the run ends with an error.
"""

import argparse
import gc
import time
from collections import Counter

from benchmarks.harness import machine
from tests.laws.driver import hosting
from tests.laws.machine import LAWS, STEPS_A_STORY, tell_stories
from tests.laws.play import machine as play
from tests.laws.test_mending import tell_mendings

_MOST_STORIES_A_SEED = 50


def main(steps: int, first_seed: int, laws: list[int], shrinks: bool, is_play: bool) -> None:
    counts, seed, start = Counter[str](), first_seed, time.monotonic()
    gc.set_threshold(100_000)  # the usual collections take a good part of the time
    with hosting() as host:
        while counts.total() < steps:
            stories = min((steps - counts.total()) // STEPS_A_STORY + 2, _MOST_STORIES_A_SEED)
            print(f"seed {seed}, after {counts.total():,} steps", flush=True)
            if is_play:
                counts += play.tell_evenings(host, stories, seed, shrinks)
            else:
                counts += tell_stories(host, laws, stories, seed, shrinks)
            seed += 1
    seconds = time.monotonic() - start
    for rule, times in counts.most_common():
        print(f"{times:>8,}  {rule}")
    print(
        f"{counts.total():,} steps broke none of laws {', '.join(map(str, laws))}: "
        f"{seconds:.0f} s, {counts.total() / seconds:.0f} steps a second ({machine()})"
    )


def mend(stories: int, first_seed: int) -> None:
    with hosting() as host:
        made = tell_mendings(host, range(first_seed, first_seed + stories))
    print(f"{stories:,} stories with {made.total():,} mends broke no law ({machine()})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", type=int, nargs="?", default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--law", type=int, choices=LAWS, action="append", help="all by default")
    which.add_argument("--play", action="store_true", help="evenings of hosted games")
    which.add_argument("--mending", type=int, metavar="STORIES", help="stories of an admin's mends")
    parser.add_argument("--shrink", action="store_true", help="shorten a failing story, which takes minutes")
    options = parser.parse_args()
    laws = play.LAWS if options.play else options.law or LAWS
    if options.mending:
        mend(options.mending, options.seed)
    else:
        main(options.steps, options.seed, sorted(laws), options.shrink, options.play)
