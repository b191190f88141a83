"""A race's post, and the daily's. They show colours, and letters only once a round has ended."""

from collections.abc import Iterator, Sequence

from bot.render.text import (
    count,
    countdown,
    dotted,
    lines,
    listing,
    name_text,
    score_text,
    squares,
    turn_line,
)
from bot.rules.calendar import date_of, day_text
from bot.rules.judge import TURNS
from bot.rules.players import Palette
from bot.rules.races import MOST_RACERS, THE_BOT, Race, Runner, best_first, winners
from bot.rules.seasons import Entry

# Clients stop drawing a message at about 200 emoji and marks, and a whole grid has up to 30.
_MOST_WHOLE_GRIDS = 5
_LONGEST_NAME = 20
_MEDALS = ("🥇", "🥈", "🥉")


def race_text(race: Race, runners: Sequence[Runner], evening: Sequence[Entry]) -> str:
    if race.closed:
        return _final_text(race, evening)
    if race.started is None:
        return _lobby_text(race, runners)
    heading = dotted(f"### Race · word {race.round}", "hard" if race.hard else None)
    has_a_winner = any(entry.figure for entry in evening)
    score = f"-# Wins so far: {dotted(*map(_wins, evening))}" if has_a_winner else None
    if race.deadline and race.is_running:
        return lines(heading, f"Go! Time is up {countdown(race.deadline)}.", _progress(runners), score)
    played = best_first(runner for runner in runners if runner.turns)
    return lines(
        heading, f"The word was **{race.answer.upper()}**. {_verdict(played)}", _progress(played), score
    )


def last_round_text(race: Race, runners: Sequence[Runner]) -> str:
    """For those who finished it early, and looked away."""
    return f"-# Word {race.round} was {race.answer.upper()}. {_verdict(runners)}"


def guesses_text(race: Race, runners: Sequence[Runner], palette: Palette) -> str:
    """Everyone's words, in a round that has ended."""
    played = best_first(runner for runner in runners if runner.turns)
    shown = []
    for runner in played:
        shown.append(dotted(_name(runner), _state(runner)))
        if len(played) <= _MOST_WHOLE_GRIDS - 1:  # each word is a mark too
            shown += [turn_line(turn, palette) for turn in runner.turns]
        else:
            shown.append(f"-# {' '.join(turn.guess for turn in runner.turns).upper()}")
    return lines(f"### Race · word {race.round} · {race.answer.upper()}", shown or "Nobody guessed.")


def daily_text(puzzle: int, runners: Sequence[Runner]) -> str:
    finished = sum(runner.is_done for runner in runners)
    playing = len(runners) - finished
    if runners:
        lead = dotted(
            f"{playing:,} playing" if playing else None, f"{finished:,} finished" if finished else None
        )
    else:
        lead = "A new word is ready. Everyone plays it in private."
    rest = len(runners) - MOST_RACERS
    return lines(
        f"### Tilewise daily · {day_text(date_of(puzzle))}",
        lead,
        _progress(best_first(runners)[:MOST_RACERS]),
        f"-# and {rest:,} more" if rest > 0 else None,
    )


def _lobby_text(race: Race, runners: Sequence[Runner]) -> str:
    minutes = count(int(race.length.total_seconds()) // 60, "minute")
    return lines(
        dotted("### Race", "hard" if race.hard else None),
        f"One word for everyone, and {minutes} to find it. Fewest guesses wins, and then the quickest.",
        f"In: {listing([_name(runner) for runner in runners])}" if runners else None,
    )


def _final_text(race: Race, evening: Sequence[Entry]) -> str:
    if not evening:
        return lines("### Race", "This race closed with no scores to show.")
    wins = [entry.figure for entry in evening]
    standings = []
    for entry in evening[: MOST_RACERS + 1]:
        place = wins.index(entry.figure)
        medal = _MEDALS[place] if entry.figure and place < len(_MEDALS) else f"{place + 1}\\."
        standings.append(
            f"{medal} {_short(entry.player, entry.name)} · {count(int(entry.figure or 0), 'win')}"
        )
    last_word = f"The last was **{race.answer.upper()}**."
    return lines("### Race · final table", f"{count(race.round, 'word')} played. {last_word}", standings)


def _verdict(played: Sequence[Runner]) -> str:
    best = winners(played)
    if not best:
        return "Nobody found it."
    return f"👑 {listing([_name(runner) for runner in best])} {'wins' if len(best) == 1 else 'win'}!"


def _progress(runners: Sequence[Runner]) -> Iterator[str]:
    for runner in runners:
        rows = [squares(turn.feedback, Palette.STANDARD) for turn in runner.turns]
        who = dotted(_name(runner), _state(runner), runner.note)
        if len(runners) <= _MOST_WHOLE_GRIDS:
            yield from (who, *rows)
        else:
            yield " ".join([*rows[-1:], who])


def _state(runner: Runner) -> str:
    if not runner.is_done:
        return f"guess {len(runner.turns)} of {TURNS}" if runner.turns else "no guess yet"
    if runner.score is None or runner.seconds is None:
        return score_text(runner.score)
    minutes, seconds = divmod(round(runner.seconds), 60)
    return f"{score_text(runner.score)} in {minutes}:{seconds:02}"


def _wins(entry: Entry) -> str:
    return f"{_short(entry.player, entry.name)}\u00a0{entry.figure:.0f}"


def _name(runner: Runner) -> str:
    return _short(runner.player, runner.name)


def _short(player: int, name: str) -> str:
    """So that 25 names fit one message, twice."""
    if player == THE_BOT:
        return f"🤖 {name}"
    return name_text(player, name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")
