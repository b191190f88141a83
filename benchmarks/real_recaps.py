"""A year of a real group's recaps: whether each sentence is true, and which kinds of news lead.

python -m benchmarks.real_recaps real-grids.jsonl [GROUP]
"""

import asyncio
import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.laws.checks.news import Count, date_of, opening
from tests.laws.recapped import recaps_of

YEAR = 365
SHOWN = 10


async def main(path: str, group: str = "a") -> None:
    """Check the group's last year, and print the shares of the kinds and the last few openings."""
    grids: dict[str, dict[int, list[str]]] = defaultdict(dict)
    played = [each for each in map(json.loads, Path(path).read_text().splitlines()) if each["group"] == group]
    for each in played:
        for member, grid in each["grids"].items():
            grids[f"Member {member}"][each["puzzle"]] = grid.split()
    days = sorted(each["puzzle"] for each in played)[-YEAR:]
    with TemporaryDirectory() as folder:
        async with recaps_of(Path(folder) / "tilewise.db", grids) as recap_of:
            start = time.process_time()
            openings = {day: opening(await recap_of(day)) for day in days}
            spent = time.process_time() - start
    kinds = [list(map(Count(grids, day).kind_of, told)) for day, told in openings.items()]
    print(f"{sum(map(len, kinds))} true sentences in {len(days)} recaps")
    print(f"{1000 * spent / len(days):.1f} ms of CPU a recap")
    leading = Counter(told[0] for told in kinds if told)
    for kind, times in [*leading.most_common(), ("no news", kinds.count([]))]:
        print(f"{kind:16}{times / len(days):6.1%}")
    for day in days[-SHOWN:]:
        print(date_of(day), *openings[day])
    assert max(leading.values()) <= len(days) / 3, "One kind leads more than a third of the days."


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
