"""One board's hint in words, and the phrases that all hints share."""

import math
from collections.abc import Sequence
from itertools import zip_longest

import solver
from bot.formats import listing, percent
from bot.members.rules import Level, Palette
from bot.results.rules.hints import SLUG_OF
from bot.solving.rules.advice import OPTIMAL, Advice, OneOf, Order, Placing, Repeat
from bot.titles import title_of
from bot.wordle.judge import IN_WORDS, LENGTH, is_solved
from bot.wordle.text import PLACES, count, dotted, lines, table, turn_line
from bot.wordle.variants import Variant
from solver import Candidate, Suggestion, WordSet

NEARLY_SURE = 0.95
_ALTERNATIVES = 3


def advice_text(advice: Advice, level: Level, palette: Palette, details: bool = False) -> str:
    """Write the hint for a game on one board."""
    position = advice.position
    if not advice.needs_a_guess:
        return reading_text(advice, palette)
    if level is Level.NUDGE:
        body = nudge_text(advice)
    elif level is Level.SHORTLIST:
        body = f"Likeliest: {likeliest_text(advice, len(advice.likeliest))}"
    elif details:
        body = lines(
            f"> {verdict(advice)}",
            details_text(advice.suggestions),
            f"Likeliest: {likeliest_text(advice, 6)}" if position.turns else None,
        )
    else:
        body = lines(f"> {verdict(advice)}", alternatives(advice.suggestions))
    return lines(reading_text(advice, palette), warning(advice), body)


def reading_text(advice: Advice, palette: Palette) -> str:
    """The turns as they were understood, and how many words they leave."""
    position = advice.position
    if advice.problem:
        status = f"⚠️ {advice.problem}"
    elif is_solved(position.turns):
        status = "**Solved!**"
    elif position.turns_left <= 0:
        status = "**That game is over:** all six guesses are used."
    else:
        turns = count(position.turns_left, "turn")
        status = dotted(_count(advice), f"{turns} to go", "hard mode" if position.hard else None)
    return lines(
        (turn_line(turn, palette) for turn in position.turns),
        unlisted_note([turn.guess for turn in position.turns], position.words),
        status,
        f"⚠️ {advice.doubt}" if advice.doubt else None,
        other_lists_note(position.words) if advice.problem else None,
    )


def likeliest_text(advice: Advice, most: int) -> str:
    """List the likeliest words with their chances, and count the rest."""
    return chances_text(named_first(advice)[:most], advice.left)


def named_first(advice: Advice) -> Sequence[Candidate]:
    """Return the likeliest words to name, which are rare ones only if there are no others."""
    likely = [each for each in advice.likeliest if solver.is_likely(each.word, advice.position.words)]
    return likely or advice.likeliest


def _count(advice: Advice) -> str:
    """Say how many words are left, and how many of them are likely."""
    if advice.likely == advice.left:
        return f"**{count(advice.left, 'word')} left**"
    return f"**{advice.likely:,} likely**, {advice.left:,} possible"


def alternatives(suggestions: Sequence[Suggestion]) -> str | None:
    """Name the next best guesses, unless the best is almost surely the answer."""
    others = [each.word.upper() for each in suggestions[1 : 1 + _ALTERNATIVES]]
    return f"Next best: {', '.join(others)}" if others and suggestions[0].chance < NEARLY_SURE else None


def unlisted_note(guesses: Sequence[str], word_set: WordSet) -> str | None:
    """Name the guesses that aren't in the word list, if there are any."""
    unlisted = [guess.upper() for guess in guesses if not solver.is_word(guess, word_set)]
    return f"-# Not in my word list, but counted anyway: {listing(unlisted)}." if unlisted else None


def other_lists_note(word_set: WordSet) -> str | None:
    """Say that a game outside classic Wordle may have a word that the bot's list lacks."""
    return None if word_set.is_classic else "-# If the colours are right, the game's word isn't in my list."


def assisted_note(variant: Variant) -> str:
    """Say which pasted result will show as assisted."""
    if variant.is_classic:
        return "-# If you post this game's result, it shows as assisted."
    name = title_of(SLUG_OF[variant]).name
    return f"-# If you post this game's result from {name}, it shows as assisted."


def strategy_note(strategy: str) -> str:
    """Name a strategy for a heading, unless it is the usual one."""
    return "" if strategy == OPTIMAL else f" · {strategy}"


def warning(advice: Advice) -> str | None:
    """Warn of a trap, if the board is in one."""
    if advice.trap is None:
        return None
    return f"⚠️ **A trap:** more words fit `{advice.trap.upper()}` than you have turns."


def verdict(advice: Advice) -> str:
    """The first suggestion and why it is first, with a warning if it may lose."""
    best = advice.suggestions[0]
    text = f"**{best.word.upper()}** {reason(advice)}."
    if best.win_chance is not None and best.win_chance < 1 and advice.position.turns_left > 0:
        text += f" No line is sure to win; this one has the best chance, {percent(best.win_chance)}."
    if advice.is_last_resort:
        text += " It's an unfamiliar word, but I found no familiar one that is sure to win."
    return text


def reason(advice: Advice) -> str:
    """Say why the first suggestion is the best, in words that follow its name."""
    best = advice.suggestions[0]
    if advice.left == 1:
        return "is the only word that fits"
    if best.chance >= NEARLY_SURE:
        # Grids mislead now and then, and always if the board is of another word.
        return (
            "is the likeliest word, going by the grids"
            if advice.position.grids
            else "is almost surely the answer"
        )
    likeliest = best.chance >= advice.likeliest[0].chance
    if likeliest and (advice.position.turns_left <= 1 or advice.left == 2):
        tied = any(best.chance <= other.chance for other in advice.likeliest if other.word != best.word)
        return "is as likely as any word left" if tied else "is the likeliest word left"
    tests = tests_text(advice.tested)
    if best.worst_case == 1:
        return f"{tests}, which tells every word apart"
    return f"{tests}, and could be the answer" if best.chance >= 0.01 else tests


def tests_text(tested: str) -> str:
    """Say which letters a guess tests."""
    letters = list(tested.upper())
    if len(letters) > 1:
        return f"tests {listing(letters)} at once"
    return f"tests {letters[0]}" if letters else "tests where letters go"


def nudge_text(advice: Advice) -> str:
    """Write a nudge: a letter to try, or else a tip."""
    if advice.nudge:
        return f"A letter worth trying: **{advice.nudge.upper()}**"
    match advice.tip:
        case OneOf(letters):
            three = ", ".join(f"**{each}**" for each in letters.upper())
            return f"One of these is worth trying: {three}. The likeliest word has it."
        case Placing(letter, place):
            length = IN_WORDS[advice.position.words.length]
            return f"You have found all {length} letters. Try the **{letter.upper()}** {PLACES[place]}."
        case Repeat():
            return "No new letter stands out. One that you have found may come twice."
        case None:
            return "Any nudge would give the word away."


def chances_text(candidates: Sequence[Candidate], left: int) -> str:
    """List candidates with their chances, and count the rest of the `left` words."""
    words = [f"{each.word.upper()}\u00a0{percent(each.chance)}" for each in candidates]
    more = left - len(words)
    if more > 0:
        words.append(f"{more:,}\u00a0more")
    return dotted(*words)


def words_table(cells: Sequence[tuple[str, str]]) -> str:
    """Words and a figure for each, in two columns that read downwards."""
    width = max((len(figure) for _, figure in cells), default=0)
    texts = [f"{word.upper()} {figure.rjust(width)}" for word, figure in cells]
    half = math.ceil(len(texts) / 2)
    pairs = zip_longest(texts[:half], texts[half:], fillvalue="")
    return table([[first, " ", second] for first, second in pairs])


def figure_text(figure: float, order: Order) -> str:
    """Write a word's chance or score, whichever a list is ordered by."""
    return percent(figure) if order is Order.CHANCE else f"{figure:.3f}"


def _is_searched(suggestions: Sequence[Suggestion]) -> bool:
    """Return whether the suggestions come from a search, and so have expected guesses."""
    return suggestions[0].expected_guesses is not None


def details_text(suggestions: Sequence[Suggestion]) -> str:
    """Write the suggestions as a table of figures, with its legend."""
    rows = suggestion_rows(suggestions)
    legend = [
        "avg: guesses to finish" if _is_searched(suggestions) else "score: the strategy's own",
        "bits: information",
        "worst: most words left",
        "answer: its chance",
    ]
    if len(suggestions[0].word) > LENGTH:  # a phone has no room for every column
        rows = [[word, score, *rest] for word, score, _bits, *rest in rows]
        legend.remove("bits: information")
    return lines(table(rows), f"-# {dotted(*legend)}")


def suggestion_rows(suggestions: Sequence[Suggestion]) -> list[list[str]]:
    """Lay out the suggestions' figures as rows, under a header."""
    is_searched = _is_searched(suggestions)
    heading = "avg" if is_searched else "score"
    decimals = 2 if is_searched else 3
    return [["", heading, "bits", "worst", "answer"]] + [
        [
            each.word.upper(),
            f"{each.score:.{decimals}f}"[:5],
            f"{each.bits:.1f}",
            str(each.worst_case),
            percent(each.chance) if each.chance else "no",
        ]
        for each in suggestions
    ]
