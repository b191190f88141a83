"""A race's post, and the daily's. They show colours, and letters only once a round has ended."""

from collections.abc import Iterator, Sequence

from bot.dates.puzzles import date_of
from bot.formats import day_text, listing
from bot.language import tr, tr_count
from bot.members.rules import Palette
from bot.play.races.rules import MOST_RACERS, THE_BOT, Race, Runner, best_first
from bot.play.render.games import found_text, guesses_line, rest_line, reveal_text
from bot.play.rules.games import Game
from bot.results.rules.ranking import Entry
from bot.titles import Title, shown_name
from bot.wordle.text import countdown, dotted, lines, name_text, squares, turn_line
from bot.wordle.variants import Variant

_MOST_SQUARES = 150  # clients stop drawing a message at about 200 emoji and spans of code
_MOST_CHARACTERS = 3600  # of a screen's 4,000
_LONGEST_HEADER = 70  # a name, escaped, and its score
_LONGEST_NAME = 20
_MEDALS = ("🥇", "🥈", "🥉")


def race_text(race: Race, runners: Sequence[Runner], evening: Sequence[Entry]) -> str:
    """Write the text of a race's post: its lobby, its round or its final table."""
    if race.closed:
        return _final_text(race, evening)
    if race.started is None:
        return _lobby_text(race, runners)
    heading = dotted(_heading(), race.variant.label, _round_name(race), tr("hard") if race.hard else None)
    has_a_winner = any(entry.figure for entry in evening)
    score = "-# " + tr("Wins so far: {wins}", wins=dotted(*map(_wins, evening))) if has_a_winner else None
    if race.deadline and race.is_running:
        go = tr("Go! Time is up {when}.", when=countdown(race.deadline))
        return lines(heading, go, _progress(runners), score)
    played = best_first(runner for runner in runners if runner.game.guesses)
    return lines(heading, f"{reveal_text(race.answer)} {_verdict(race, played)}", _progress(played), score)


def last_round_text(race: Race, runners: Sequence[Runner]) -> str:
    """Say how the last round ended, for those who finished it early and looked away."""
    if race.variant.boards == 1:
        reveal = tr("Word {number} was {word}.", number=race.round, word=_answers(race))
    else:
        reveal = tr("Round {number} was {words}.", number=race.round, words=_answers(race))
    return f"-# {reveal} {_verdict(race, runners)}"


def guesses_text(race: Race, runners: Sequence[Runner], palette: Palette) -> str:
    """List everyone's guesses in a round that has ended."""
    played = best_first(runner for runner in runners if runner.game.guesses)
    variant = race.variant
    has_squares = _grids_fit(variant, len(played), variant.word_set.length + 1)  # each word counts too
    most = _MOST_CHARACTERS // (_LONGEST_HEADER + variant.turns * (variant.word_set.length + 1))
    shown = []
    for runner in played[:most]:
        shown.append(dotted(_name(runner), _state(runner)))
        if has_squares:
            shown += [turn_line(turn, palette) for turn in runner.game.turns]
        else:
            shown.append(guesses_line(runner.game))
    return lines(
        dotted(_heading(), _round_name(race), _answers(race)),
        shown or tr("Nobody guessed."),
        rest_line(len(played) - most),
    )


def daily_text(title: Title, puzzle: int, runners: Sequence[Runner]) -> str:
    """Write the text of the post that shows who is playing the daily."""
    finished = sum(runner.is_done for runner in runners)
    playing = len(runners) - finished
    if runners:
        lead = dotted(
            tr_count("{count} playing", "{count} playing", playing) if playing else None,
            tr_count("{count} finished", "{count} finished", finished) if finished else None,
        )
    else:
        lead = tr("A new word is ready. Everyone plays it in private.")
    rest = len(runners) - MOST_RACERS
    return lines(
        f"### {shown_name(title)} · {day_text(date_of(puzzle))}",
        lead,
        _progress(best_first(runners)[:MOST_RACERS]),
        rest_line(rest),
    )


def _lobby_text(race: Race, runners: Sequence[Runner]) -> str:
    """Return the text of a race that hasn't started: its rules and who is in."""
    minutes = int(race.length.total_seconds()) // 60
    if race.variant.boards == 1:
        task = tr_count(
            "One word for everyone, and {count} minute to find it.",
            "One word for everyone, and {count} minutes to find it.",
            minutes,
        )
    else:
        task = tr_count(
            "The same {boards} words for everyone, and {count} minute to find them all.",
            "The same {boards} words for everyone, and {count} minutes to find them all.",
            minutes,
            boards=race.variant.boards,
        )
    return lines(
        dotted(_heading(), race.variant.label, tr("hard") if race.hard else None),
        f"{task} {tr('Fewest guesses wins, and then the quickest.')}",
        # Translators: those who have joined the race.
        tr("In: {names}", names=listing(map(_name, runners))) if runners else None,
    )


def _final_text(race: Race, evening: Sequence[Entry]) -> str:
    """Return the text of a closed race, with its final table."""
    if not evening:
        return lines(_heading(), tr("This race closed with no scores to show."))
    wins = [entry.figure for entry in evening]
    standings = []
    for entry in evening[: MOST_RACERS + 1]:
        place = wins.index(entry.figure)
        medal = _MEDALS[place] if entry.figure and place < len(_MEDALS) else f"{place + 1}\\."
        won = tr_count("{count} win", "{count} wins", int(entry.figure or 0))
        standings.append(f"{medal} {_short(entry.player, entry.name)} · {won}")
    if race.variant.boards == 1:
        played = tr_count(
            "{count} word played. The last was **{word}**.",
            "{count} words played. The last was **{word}**.",
            race.round,
            word=_answers(race),
        )
    else:
        played = tr_count(
            "{count} round played. The last was **{words}**.",
            "{count} rounds played. The last was **{words}**.",
            race.round,
            words=_answers(race),
        )
    return lines(dotted(_heading(), race.variant.label, tr("final table")), played, standings)


def _heading() -> str:
    return f"### {tr('Race')}"


def _round_name(race: Race) -> str:
    """Name a race's round, which on one board is called a word."""
    if race.variant.boards == 1:
        return tr("word {number}", number=race.round)
    return tr("round {number}", number=race.round)


def _answers(race: Race) -> str:
    """List the round's answers in capitals."""
    return listing(race.answer.upper().split())


def _verdict(race: Race, played: Sequence[Runner]) -> str:
    """Say who won the round, or why nobody did."""
    if race.is_void:
        return tr("I was offline when time ran out, so the round doesn't count.")
    best = [runner for runner in played if runner.has_won]
    if not best and any(runner.score for runner in played):
        return tr("Only unranked players solved it, so nobody wins.")
    if not best:
        return tr("Nobody found it.") if race.variant.boards == 1 else tr("Nobody found them all.")
    return "👑 " + tr_count("{names} wins!", "{names} win!", len(best), names=listing(map(_name, best)))


def _progress(runners: Sequence[Runner]) -> Iterator[str]:
    """Show each runner's colours: whole grids for a few, and for more a row each."""
    for runner in runners:
        game = runner.game
        who = dotted(_name(runner), _state(runner), runner.note, _unranked(runner))
        latest = _latest_colours(game)
        if _grids_fit(game.variant, len(runners), game.variant.word_set.length):
            yield from (who, *(squares(turn.feedback, Palette.STANDARD) for turn in game.turns))
        elif latest and len(runners) * len(latest) <= _MOST_SQUARES:
            yield f"{squares(latest, Palette.STANDARD)} {who}"
        else:
            yield who


def _grids_fit(variant: Variant, grids: int, emoji_a_row: int) -> bool:
    """Return whether so many grids are few enough emoji for the race's post."""
    return variant.boards == 1 and grids * variant.turns * emoji_a_row <= _MOST_SQUARES


def _latest_colours(game: Game) -> str:
    """Return a game's last feedback, or on several boards a green for each that is solved."""
    if not game.guesses:
        return ""
    if game.variant.boards == 1:
        return game.turns[-1].feedback
    return "".join("g" if game.found_at(answer) else "b" for answer in game.answers)


def _state(runner: Runner) -> str:
    """Say how far a runner has got, or their score and time."""
    game = runner.game
    found = found_text(game) if game.found else None
    if not runner.is_done:
        turn = tr("guess {number} of {turns}", number=len(game.guesses), turns=game.variant.turns)
        return dotted(turn, found) if game.guesses else tr("no guess yet")
    score = f"{game.score or 'X'}/{game.variant.turns}"
    if game.score is None:
        return dotted(score, found)
    if runner.seconds is None:
        return score
    minutes, seconds = divmod(round(runner.seconds), 60)
    return tr("{score} in {time}", score=score, time=f"{minutes}:{seconds:02}")


def _unranked(runner: Runner) -> str | None:
    """Return "unranked" for a runner whose score can't win the round, or else None."""
    return tr("unranked") if runner.score and not (runner.is_ranked or runner.has_won) else None


def _wins(entry: Entry) -> str:
    """Write a player's short name and their number of wins."""
    return f"{_short(entry.player, entry.name)}\u00a0{entry.figure:.0f}"


def _name(runner: Runner) -> str:
    """Return a runner's name, shortened for the post."""
    return _short(runner.player, runner.name)


def _short(player: int, name: str) -> str:
    """Shorten a name, so that 25 fit one message twice."""
    if player == THE_BOT:
        return f"🤖 {name}"
    return name_text(player, name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")
