"""Hint speed beside wordlepro and weekendwordle, in one run on one core. Linux only.

    python benchmarks/solver_speed.py

Needs uv and micromamba. The peers are installed once, in the user's cache folder.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from platformdirs import user_cache_path

from solver import Position, Turn, WordSet, answers, rate
from solver._codes import CODES, FEEDBACKS, judge, places_of

HERE = Path(__file__).resolve().parent
CASES = HERE.parent / "tests" / "cases" / "positions.json"
PEERS = {"wordlepro": "0.2.0", "weekendwordle": "1.1.0"}
REPEATS = 3

# The peers have no hard mode, so they rank a hard position as a normal one.
WORST = [Position((Turn(guess, "bbbbb"),), hard) for guess in ("fuzzy", "qajaq") for hard in (False, True)]


@dataclass(frozen=True)
class Run:
    first_hint: float
    """Seconds from starting the process, with no cache on disk."""
    words: list[str]
    seconds: list[float]
    """The best of the repeats, for each position."""
    megabytes: float


def python_for(name: str) -> Path:
    """The interpreter that has a solver, installed first if need be."""
    if name not in PEERS:
        return Path(sys.executable)
    home = user_cache_path("tilewise") / "peers" / name
    python = home / "bin" / "python"
    if not python.exists():
        if name == "weekendwordle":  # it needs Python 3.13.5
            create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge"]
            subprocess.run([*create, "-p", home, "python>=3.13.5,<3.14"], check=True)
        else:
            subprocess.run(["uv", "venv", "-q", "--python", sys.executable, home], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--python", python, f"{name}=={PEERS[name]}"], check=True)
    return python


def run(name: str, positions: list[Position], table: str | None = None) -> Run:
    words = positions[0].words
    job = {
        "words": words,
        "table": table,
        "answers": answers(words),
        "guesses": answers(WordSet.ORIGINAL_ALL if words is WordSet.ORIGINAL else words),
        "positions": [([(t.guess, t.feedback) for t in p.turns], p.hard) for p in positions] * REPEATS,
    }
    command = [python_for(name), HERE / "solver_worker.py", name]
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryFile("w+") as stdin:
        json.dump(job, stdin)
        stdin.seek(0)
        env = {**os.environ, "XDG_CACHE_HOME": cache}
        start = time.perf_counter()
        with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, env=env) as worker:
            assert worker.stdout
            lines = [(json.loads(line), time.perf_counter()) for line in worker.stdout]
    if worker.returncode:
        raise SystemExit(f"{name} failed.")
    results, count = [result for result, _ in lines], len(positions)
    return Run(
        first_hint=lines[0][1] - start,
        words=[result["word"] for result in results[:count]],
        seconds=[min(result["seconds"] for result in results[index::count]) for index in range(count)],
        megabytes=results[-1]["megabytes"],
    )


def typical_positions() -> None:
    cases = json.loads(CASES.read_text())
    positions = [
        Position(tuple(Turn(*turn) for turn in case["turns"]), case["mode"] == "hard", WordSet.ORIGINAL)
        for case in cases
    ]
    runs = {name: run(name, positions) for name in ("tilewise", *PEERS)}
    ours = runs["tilewise"]
    print(f"{len(cases)} positions; in brackets, how many times Tilewise's time\n")
    print("| solver | median hint | first hint | peak memory | optimum first, normal mode |")
    print("|---|---|---|---|---|")
    for name, theirs in runs.items():
        optimal = [
            round(rate(position, word).score * case["answers_left"]) == case["optimal_total"]
            for position, case, word in zip(positions, cases, theirs.words, strict=True)
            if not position.hard
        ]
        hint = median(theirs.seconds)
        print(
            f"| {name} | {hint * 1000:.1f} ms ({hint / median(ours.seconds):.0f}x) "
            f"| {theirs.first_hint:.2f} s ({theirs.first_hint / ours.first_hint:.0f}x) "
            f"| {theirs.megabytes:.0f} MB | {sum(optimal)} of {len(optimal)} |",
            flush=True,
        )


def save_wordlepro_table(path: str) -> None:
    """Its table for the live words, which it would need several gigabytes and minutes to build itself."""
    backwards = np.array([CODES[feedback[::-1]] for feedback in FEEDBACKS], np.uint8)
    places = places_of(answers(WordSet.LIVE))
    np.save(path, [backwards[judge(guess, places)] for guess in sorted(answers(WordSet.LIVE))])


def worst_positions() -> None:
    with tempfile.NamedTemporaryFile(suffix=".npy") as table:
        save_wordlepro_table(table.name)
        ours, theirs = run("tilewise", WORST), run("wordlepro", WORST, table.name)
    print("\n| position on `live` | tilewise | wordlepro | ratio |\n|---|---|---|---|")
    for position, mine, peer in zip(WORST, ours.seconds, theirs.seconds, strict=True):
        [turn] = position.turns
        label = f"{turn.guess} {turn.feedback}{', hard' if position.hard else ''}"
        print(f"| {label} | {mine:.2f} s | {peer:.2f} s | {mine / peer:.1f} |")
    print(f"\nPeak memory of tilewise: {ours.megabytes:.0f} MB")


if __name__ == "__main__":
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # inherited by the workers
    typical_positions()
    worst_positions()
