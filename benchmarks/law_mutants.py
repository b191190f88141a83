"""Break the bot on purpose, for each law: `uv run python -m benchmarks.law_mutants [LAW ...]`.

Each break is made in a copy of the source, where that law's test has to fail.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import ROOT

_COPIED = ("bot", "cogs", "solver", "data", "migrations", "tests")
_TESTS_FAILED = 1  # pytest's exit status
_A_CHECK = re.compile(
    r"tests/laws/((play/)?checks|test_(board_undo|good_backup|clock_jumps|restores|guesses|cups)\.py:\d)"
)


class Mutant(NamedTuple):
    fault: str
    file: str
    right: str
    wrong: str


MUTANTS = {
    1: Mutant(
        "/stats counts struck results",
        "bot/stats/services.py",
        "if each.verdict is Verdict.STRUCK}",
        "if False}",
    ),
    2: Mutant(
        "an import keeps the first report that it reads, however weak",
        "bot/intake/services/reports.py",
        "if before and report == own:",
        "if before and (report == own or not fresh):",
    ),
    3: Mutant(
        "a bare score can beat a grid",
        "bot/results/rules/reports.py",
        "gives_way = has_grid and _is_bare_score(report)",
        "gives_way = False",
    ),
    4: Mutant(
        "a number is of the day on which it is posted, as a lone one was when calendars were learned",
        "bot/results/rules/shares.py",
        "calendars.get(piece.title.slug, piece.title.calendar)",
        "piece.title.calendar if piece.title is WORDLE else None",
    ),
    5: Mutant(
        "a finished season ranks those who joined later",
        "bot/results/store/ledger.py",
        "since <= coalesce(:joined_by, since)",
        "since <= coalesce(since, :joined_by)",
    ),
    6: Mutant(
        "an edit or another share unmarks a result",
        "bot/intake/services/reports.py",
        "await assists.confirm(db, key)",
        "pass",
    ),
    7: Mutant(
        "a deleted score is forgotten, so the next shows as no change",
        "bot/results/store/reports.py",
        "await former_scores.of_key(db, key)",
        "[]",
    ),
    12: Mutant(
        "an erasure forgets the table of words",
        "bot/account/store.py",
        "elif table not in kept:",
        'elif table not in (*kept, "words"):',
    ),
    13: Mutant(
        "a server shows what its members posted anywhere, as when each had one result for all servers",
        "bot/results/store/reports.py",
        "    await server_results.save(db, key, in_servers)",
        """    found = await db.column("SELECT server FROM members WHERE player = :player", player=key.player)
    everywhere = dict.fromkeys(found, ServerResult(own, True, False)) if own else {}
    await server_results.save(db, key, everywhere)""",
    ),
}
PLAY_MUTANTS = [
    (
        1,
        Mutant(
            "each racer's clock starts when they first act",
            "bot/play/services/guess_routing.py",
            "    if game.is_contest:\n",
            "    if game.race and not game.is_in_lobby and not game.over:\n"
            "        sql = 'UPDATE games SET started = coalesce(started, :now) WHERE id = :id'\n"
            "        await db.run(sql, now=now.timestamp(), id=game.id)\n"
            "    if game.is_contest:\n",
        ),
    ),
    (
        1,
        Mutant(
            "a hidden member wins a round",
            "bot/play/races/rules.py",
            "if runner.is_ranked and runner.score]",
            "if runner.score]",
        ),
    ),
    (
        1,
        Mutant(
            "an outage past the deadline is an X for everyone",
            "bot/play/races/rounds.py",
            "await _stop(db, replace(race, is_void=True), now)",
            "await end(db, race, now)",
        ),
    ),
    (
        9,
        Mutant(
            "a press on a board's button isn't acting",
            "bot/play/services/games.py",
            "if game and game.player in (None, player.id):",
            "if False:",
        ),
    ),
    (
        9,
        Mutant(
            "a lone ranked game takes a guess without a question",
            "bot/play/rules/guess_routing.py",
            'return [*ordered, Game(Mode.PRACTICE, "", variant=ordered[0].variant)]',
            "return ordered",
        ),
    ),
    (
        9,
        Mutant(
            "a guess begins yesterday's daily",
            "bot/play/rules/guess_routing.py",
            "return is_left_over(last, today) or (",
            "return (",
        ),
    ),
    (
        1,
        Mutant(
            "the table of races counts a round that one person played",
            "bot/play/races/store.py",
            "AND rounds.ended AND rivals",
            "AND rounds.ended",
        ),
    ),
    (
        7,
        Mutant(
            "an export gives a finished racer the word of a running round",
            "bot/play/feature.py",
            ' or game["id"] in racing',
            "",
        ),
    ),
    (
        7,
        Mutant(
            "several boards name the words that are still to be found",
            "bot/play/render/boards.py",
            " if game.found_at(word)}",
            "}",
        ),
    ),
    (
        9,
        Mutant(
            "a question offers games of another length",
            "bot/play/rules/guess_routing.py",
            "return fitting or list(choices)",
            "return list(choices)",
        ),
    ),
    (
        10,
        Mutant(
            "tiles hide only English obscenities",
            "bot/wordle/canvas.py",
            "masked(turn.guess, self._words)",
            "masked(turn.guess)",
        ),
    ),
    (
        12,
        Mutant(
            "a race's post keeps an erased name",
            "bot/play/store/posts.py",
            "db.note(RaceChanged(race_id))",
            "pass",
        ),
    ),
]
TYPING_MUTANTS = [
    (
        15,
        Mutant(
            "Undo leaves the guess stored",
            "bot/play/store/games.py",
            "AND turn > :kept",
            "AND turn > :kept + 1",
        ),
    ),
    (
        15,
        Mutant(
            "Undo gives the turn back, but leaves the game assisted",
            "bot/play/rules/games.py",
            "undone=game.undone + 1)",
            "undone=game.undone + 1, assisted=True)",
        ),
    ),
    (
        9,
        Mutant(
            "a reply that wasn't played sends /guess to the public board",
            "bot/play/services/games.py",
            "is_playing=not sent.message",
            "is_playing=True",
        ),
    ),
    (
        9,
        Mutant(
            "a word in a DM spends a ranked turn however late it is",
            "bot/play/services/typed_guesses.py",
            "return not is_in_play or names_one_of",
            "return names_one_of",
        ),
    ),
]
# Each with its law, and the file of its test.
MENDING_MUTANTS = {
    1: Mutant(
        "a member's own stats lack what was entered for them",
        "bot/results/store/ledger.py",
        "if server is None or not (mended := await _mended_days(db, server, player, title)):",
        "if not (mended := set()):",
    ),
    3: Mutant(
        "a paste displaces an entered score",
        "bot/results/rules/mended.py",
        "result = _entered(patch.result, reported)",
        "result = _entered(reported or patch.result, reported)",
    ),
    5: Mutant(
        "an entry also changes the day before",
        "bot/mending/services.py",
        "await patches.add(db, mend, Effect.ENTERED, member.id, entered)",
        """await patches.add(db, mend, Effect.ENTERED, member.id, entered)
        earlier = replace(entered, puzzle=entered.puzzle - 1)
        await patches.add(db, mend, Effect.ENTERED, member.id, earlier)""",
    ),
    7: Mutant(
        "a live daily can be entered",
        "bot/mending/services.py",
        "if title.is_hosted and key.puzzle in live:",
        "if False:",
    ),
    12: Mutant(
        "a score can be entered for a day before an erasure",
        "bot/mending/services.py",
        "if await erased_since(db, key.player, key.puzzle, await self._zone(db, server)):",
        "if False:",
    ),
    13: Mutant(
        "a name that an admin gave reaches its member's own record",
        "bot/results/store/reports.py",
        "told = [report for report in found if not report.is_mended]",
        "told = found",
    ),
    15: Mutant(
        "an undone line stays in force",
        "bot/results/store/patches.py",
        " AND undone IS NULL",
        "",
    ),
}
STORAGE_MUTANTS = [
    (
        16,
        "test_guesses.py",
        Mutant(
            "the bot's word for a forgotten row is stored as the member's",
            "cogs/hints/reviews/readings.py",
            "Confirm.of(puzzle, reading.accepted())",
            "Confirm.of(puzzle, replace(reading.draft, guesses=tuple(each.guess for each in reading.rows)))",
        ),
    ),
    (
        15,
        "test_board_undo.py",
        Mutant(
            "a working board that is no shorter is taken to have lost nothing",
            "bot/working_boards/rules.py",
            "return is_same_game or not before.rows",
            "return is_same_game or len(self.rows) >= len(before.rows)",
        ),
    ),
    (
        14,
        "test_good_backup.py",
        Mutant(
            "the bot starts on a damaged or empty file",
            "bot/database/connection.py",
            "await asyncio.to_thread(copies.check, self.path)",
            "pass",
        ),
    ),
    (
        14,
        "test_good_backup.py",
        Mutant(
            "backups expire before a newer one exists",
            "bot/database/copies.py",
            "if each.day < newest.day <= str(today)]",
            "]",
        ),
    ),
    (
        14,
        "test_clock_jumps.py",
        Mutant(
            "every jump of the clock is believed",
            "bot/ui/steady_clock.py",
            "return elapsed >= self._jump.believed_at",
            "return True",
        ),
    ),
    (
        12,
        "test_restores.py",
        Mutant(
            "a restore brings back the erased",
            "bot/app/catching_up.py",
            "await _recall_choices(db, choices)",
            "pass",
        ),
    ),
    (
        12,
        "test_restores.py",
        Mutant(
            "a restore forgets what was posted",
            "bot/app/catching_up.py",
            "await _recall_post(db, PostRecord(**post))",
            "pass",
        ),
    ),
]


IMPORT_MUTANTS = {
    2: Mutant(
        "an imported share is in time whenever it was sent",
        "bot/history/imports.py",
        '"link": None,',
        '"link": None, "late": False,',
    ),
    12: Mutant(
        "an erasure frees the member's name for the next import",
        "bot/history/feature.py",
        'anonymised={"senders": ("player", "name")}',
        "",
    ),
    13: Mutant(
        "an import dates its members earlier in every server",
        "bot/members/store.py",
        'where = "(server, player) = (:server, :player)"',
        'where = "player = :player"',
    ),
    15: Mutant(
        "Undo leaves members dated from the import",
        "bot/history/services/batches.py",
        "await players.redate(db, server, player, await results.first_day(db, server, player))",
        "pass",
    ),
}

SEASON_MUTANTS = [
    (
        11,
        "test_news.py",
        Mutant(
            "a new leader's margin is over the last member, and not the second",
            "bot/recaps/news/race.py",
            "top - sorted(points.values())[-2]",
            "top - min(points.values())",
        ),
    ),
    (
        1,
        "test_cups.py::test_law_1_a_cups_screens_count_what_the_ledger_counts",
        Mutant(
            "a latecomer costs their team the days before they played",
            "bot/cups/rules/cups.py",
            "first_played[entry.player] <= day <= until",
            "day <= until",
        ),
    ),
]


def broken_check(law: int, mutant: Mutant, test: str) -> str | None:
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
        run = subprocess.run(
            [
                sys.executable,
                "-m",
                "pytest",
                "-n0",
                "-m",
                "",
                "-q",
                "--tb=line",
                "-x",
                *f"tests/laws/{test}".split(),
            ],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": name},
            capture_output=True,
            text=True,
        )
    if run.returncode == 0:
        return None
    places = [line for line in run.stdout.splitlines() if _A_CHECK.search(line)]
    if run.returncode != _TESTS_FAILED or not places:
        sys.exit(f"The test of law {law} broke, but not in a check:\n{run.stdout}{run.stderr}")
    return places[-1].partition("tests/laws/")[2].partition(": ")[0]


def main(laws: list[int]) -> None:
    trials = [
        (law, mutant, f"test_laws.py tests/laws/test_examples.py -k law_{law:02}")
        for law, mutant in MUTANTS.items()
    ]
    trials += [(law, mutant, "test_laws.py -k evening") for law, mutant in PLAY_MUTANTS]
    typing = "test_laws.py::test_no_evening_of_typing_breaks"
    trials += [(law, mutant, typing) for law, mutant in TYPING_MUTANTS]
    trials += [(law, mutant, "test_mending.py") for law, mutant in MENDING_MUTANTS.items()]
    trials += [(law, mutant, "test_imports.py") for law, mutant in IMPORT_MUTANTS.items()]
    trials += [(law, mutant, test) for law, test, mutant in STORAGE_MUTANTS + SEASON_MUTANTS]
    survivors = 0
    for law, mutant, test in trials:
        if laws and law not in laws:
            continue
        place = broken_check(law, mutant, test)
        survivors += place is None
        outcome = f"caught at {place}" if place else "NOT CAUGHT"
        print(f"law {law:>2}: {mutant.fault}: {outcome}", flush=True)
    sys.exit(survivors)


if __name__ == "__main__":
    main([int(law) for law in sys.argv[1:]])
