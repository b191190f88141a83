"""Break the bot on purpose, once for each law: `uv run python -m benchmarks.law_mutants [LAW ...]`.

Each break is made in a copy of the source, where that law's test has to fail.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import ROOT

_COPIED = ("bot", "cogs", "solver", "data", "migrations", "tests")
_TESTS_FAILED = 1  # pytest's exit status


class Mutant(NamedTuple):
    fault: str
    file: str
    right: str
    wrong: str


MUTANTS = {
    1: Mutant(
        "/stats counts struck results",
        "bot/services/records.py",
        "if each.verdict is Verdict.STRUCK}",
        "if False}",
    ),
    2: Mutant(
        "an import keeps the first report that it reads, however weak",
        "bot/services/intake/reports.py",
        "if before and report == own:",
        "if before and (report == own or not fresh):",
    ),
    3: Mutant(
        "a bare score can beat a grid",
        "bot/rules/posts.py",
        "gives_way = has_grid and _is_bare_score(report)",
        "gives_way = False",
    ),
    4: Mutant(
        "stored results don't follow their number to a new day",
        "bot/store/calendars.py",
        "await moves.move(db, redatings)",
        "await moves.move(db, [])",
    ),
    5: Mutant(
        "a finished season ranks those who joined later",
        "bot/store/ledger.py",
        "since <= coalesce(:joined_by, since)",
        "since <= coalesce(since, :joined_by)",
    ),
    6: Mutant(
        "an edit or another share unmarks a result",
        "bot/services/intake/reports.py",
        "await helps.confirm(db, key)",
        "pass",
    ),
    7: Mutant(
        "a lost game gets the server's word without a freeze",
        "bot/services/words.py",
        "if not may_learn:",
        "if False:",
    ),
    12: Mutant(
        "an erasure forgets the table of words",
        "bot/store/personal.py",
        "elif table not in _KEPT:",
        'elif table not in (*_KEPT, "words"):',
    ),
}


def broken_check(law: int, mutant: Mutant) -> str | None:
    """Where the law's test failed, or None if it passed."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in _COPIED:
            shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "pyproject.toml", folder)
        source = (folder / mutant.file).read_text("utf-8")
        if source.count(mutant.right) != 1:
            sys.exit(f"{mutant.file} has changed: give law {law} another mutant.")
        (folder / mutant.file).write_text(source.replace(mutant.right, mutant.wrong), "utf-8")
        test = f"tests/laws/test_laws.py::test_no_story_breaks[law_{law:02}]"
        run = subprocess.run(
            [sys.executable, "-m", "pytest", "-n0", "-q", "--tb=line", test],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": name},
            capture_output=True,
            text=True,
        )
    if run.returncode == 0:
        return None
    places = [line for line in run.stdout.splitlines() if "tests/laws/checks/" in line]
    if run.returncode != _TESTS_FAILED or not places:
        sys.exit(f"The test of law {law} broke, but not in a check:\n{run.stdout}{run.stderr}")
    return places[-1].partition("tests/laws/")[2].partition(": ")[0]


def main(laws: list[int]) -> None:
    survivors = 0
    for law in laws:
        place = broken_check(law, MUTANTS[law])
        survivors += place is None
        outcome = f"caught at {place}" if place else "NOT CAUGHT"
        print(f"law {law:>2}: {MUTANTS[law].fault}: {outcome}", flush=True)
    sys.exit(survivors)


if __name__ == "__main__":
    main([int(law) for law in sys.argv[1:]] or list(MUTANTS))
