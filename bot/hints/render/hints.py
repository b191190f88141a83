"""One board's hint in words, and the phrases that all hints share."""

import math
from collections.abc import Sequence
from itertools import zip_longest

import solver
from bot.formats import listing, number_text, percent
from bot.language import tr, tr_as, tr_count
from bot.members.rules import Level, Palette
from bot.results.rules.hints import SLUG_OF
from bot.solving.rules.advice import OPTIMAL, Advice, OneOf, Order, Placing, Repeat
from bot.titles import title_of
from bot.wordle.judge import LENGTH, is_solved
from bot.wordle.spelling import did_you_mean
from bot.wordle.text import dotted, labelled, lines, table, turn_line
from bot.wordle.variants import Variant
from solver import Candidate, Suggestion, WordSet

NEARLY_SURE = 0.95
COULD_BE = 0.01  # the least chance at which a guess is said to be a possible answer
_ALTERNATIVES = 3
_SCORE_WIDTH = 5


def advice_text(advice: Advice, level: Level, palette: Palette, details: bool = False) -> str:
    """Write the hint for a game on one board."""
    position = advice.position
    if not advice.needs_a_guess:
        return reading_text(advice, palette)
    if level is Level.NUDGE:
        body = nudge_text(advice)
    elif level is Level.SHORTLIST:
        body = likeliest_text(advice, len(advice.likeliest))
    elif details:
        body = lines(
            f"> {verdict(advice)}",
            details_text(advice.suggestions),
            likeliest_text(advice, 6) if position.turns else None,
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
        status = f"**{tr('Solved!')}**"
    elif position.turns_left <= 0:
        status = tr("**That game is over:** all six guesses are used.")
    else:
        turns = turns_to_go(position.turns_left)
        status = dotted(_count(advice), turns, tr("hard mode") if position.hard else None)
    return lines(
        (turn_line(turn, palette) for turn in position.turns),
        unlisted_note([turn.guess for turn in position.turns], position.words),
        status,
        f"⚠️ {advice.doubt}" if advice.doubt else None,
        other_lists_note(position.words) if advice.problem else None,
    )


def turns_to_go(turns: int) -> str:
    """Say how many turns a game has left."""
    return tr_count("{count} turn to go", "{count} turns to go", turns)


def likeliest_text(advice: Advice, most: int) -> str:
    """List the likeliest words with their chances, and count the rest."""
    return tr("Likeliest: {words}", words=chances_text(named_first(advice)[:most], advice.left))


def named_first(advice: Advice) -> Sequence[Candidate]:
    """Return the likeliest words to name, which are rare ones only if there are no others."""
    likely = [each for each in advice.likeliest if solver.is_likely(each.word, advice.position.words)]
    return likely or advice.likeliest


def _count(advice: Advice) -> str:
    """Say how many words are left, and how many of them are likely."""
    if advice.likely == advice.left:
        return f"**{tr_count('{count} word left', '{count} words left', advice.left)}**"
    # Translators: of words, as in "3 likely, 12 possible".
    likely = tr_count("{count} likely", "{count} likely", advice.likely)
    possible = tr_count("{count} possible", "{count} possible", advice.left)
    return f"**{likely}**, {possible}"


def alternatives(suggestions: Sequence[Suggestion]) -> str | None:
    """Name the next best guesses, unless the best is almost surely the answer."""
    others = [each.word.upper() for each in suggestions[1 : 1 + _ALTERNATIVES]]
    if not others or suggestions[0].chance >= NEARLY_SURE:
        return None
    return tr("Next best: {words}", words=", ".join(others))


def unlisted_note(guesses: Sequence[str], word_set: WordSet) -> str | None:
    """Name the guesses that aren't in the word list, if there are any."""
    unlisted = [guess.upper() for guess in guesses if not solver.is_word(guess, word_set)]
    if not unlisted:
        return None
    note = tr("Not in my word list, but counted anyway: {words}.", words=listing(unlisted))
    return " ".join(["-#", note, *filter(None, (did_you_mean(word, word_set) for word in unlisted))])


def other_lists_note(word_set: WordSet) -> str | None:
    """Say that a game outside classic Wordle may have a word that the bot's list lacks."""
    if word_set.is_classic:
        return None
    return "-# " + tr("If the colours are right, the game's word isn't in my list.")


def assisted_note(variant: Variant) -> str:
    """Say which pasted result will show as assisted."""
    if variant.is_classic:
        return "-# " + tr("If you post this game's result, it shows as assisted.")
    name = title_of(SLUG_OF[variant]).name
    return "-# " + tr("If you post this game's result from {game}, it shows as assisted.", game=name)


def strategy_note(strategy: str) -> str:
    """Name a strategy for a heading, unless it is the usual one."""
    return "" if strategy == OPTIMAL else f" · {strategy}"


def warning(advice: Advice) -> str | None:
    """Warn of a trap, if the board is in one."""
    if advice.trap is None:
        return None
    return "⚠️ " + tr(
        "**A trap:** more words fit `{pattern}` than you have turns.", pattern=advice.trap.upper()
    )


def verdict(advice: Advice) -> str:
    """The first suggestion and why it is first, with a warning if it may lose."""
    best = advice.suggestions[0]
    sentences = [reason(advice)]
    if best.win_chance is not None and best.win_chance < 1 and advice.position.turns_left > 0:
        chance = percent(best.win_chance)
        sentences.append(tr("No line is sure to win; this one has the best chance, {chance}.", chance=chance))
    if advice.is_last_resort:
        sentences.append(tr("It's an unfamiliar word, but I found no familiar one that is sure to win."))
    return " ".join(sentences)


def reason(advice: Advice) -> str:
    """Say why the first suggestion is the best, in a sentence that names it."""
    best = advice.suggestions[0]
    word = best.word.upper()
    if advice.left == 1:
        return tr("**{word}** is the only word that fits.", word=word)
    if best.chance >= NEARLY_SURE:
        if advice.position.grids:  # they mislead now and then, and always if the board is of another word
            return tr("**{word}** is the likeliest word, going by the grids.", word=word)
        return tr("**{word}** is almost surely the answer.", word=word)
    likeliest = best.chance >= advice.likeliest[0].chance
    if likeliest and (advice.position.turns_left <= 1 or advice.left == 2):
        if any(best.chance <= other.chance for other in advice.likeliest if other.word != best.word):
            return tr("**{word}** is as likely as any word left.", word=word)
        return tr("**{word}** is the likeliest word left.", word=word)
    tests = tests_text(word, advice.tested)
    if best.worst_case == 1:
        return f"{tests} {tr('That tells every word apart.')}"
    return f"{tests} {tr('It could be the answer.')}" if best.chance >= COULD_BE else tests


def tests_text(word: str, tested: str) -> str:
    """Say which letters a guess tests."""
    word = word.upper()
    letters = list(tested.upper())
    if len(letters) > 1:
        return tr("**{word}** tests {letters} at once.", word=word, letters=listing(letters))
    if letters:
        return tr("**{word}** tests {letter}.", word=word, letter=letters[0])
    return tr("**{word}** tests where letters go.", word=word)


def nudge_text(advice: Advice) -> str:
    """Write a nudge: a letter to try, or else a tip."""
    if advice.nudge:
        return tr("A letter worth trying: **{letter}**", letter=advice.nudge.upper())
    match advice.tip:
        case OneOf(letters):
            three = ", ".join(f"**{each}**" for each in letters.upper())
            return tr("One of these is worth trying: {letters}. The likeliest word has it.", letters=three)
        case Placing(letter, place):
            return tr(
                "You have found all the letters. Try the **{letter}** in position {position}.",
                letter=letter.upper(),
                position=place + 1,
            )
        case Repeat():
            return tr("No new letter stands out. One that you have found may come twice.")
        case None:
            return tr("Any nudge would give the word away.")


def chances_text(candidates: Sequence[Candidate], left: int) -> str:
    """List candidates with their chances, and count the rest of the `left` words."""
    return some_of([f"{each.word.upper()}\u00a0{percent(each.chance)}" for each in candidates], left)


def some_of(words: Sequence[str], total: int) -> str:
    """List some words, and count the rest of the total."""
    if len(words) >= total:
        return dotted(*words)
    # Translators: more words, at the end of a list.
    more = tr_count("{count} more", "{count} more", total - len(words))
    return dotted(*words, more.replace(" ", "\u00a0"))


def words_table(cells: Sequence[tuple[str, str]]) -> str:
    """Words and a figure for each, in two columns that read downwards."""
    width = max((len(figure) for _, figure in cells), default=0)
    texts = [f"{word.upper()} {figure.rjust(width)}" for word, figure in cells]
    half = math.ceil(len(texts) / 2)
    pairs = zip_longest(texts[:half], texts[half:], fillvalue="")
    return table([[first, " ", second] for first, second in pairs])


def figure_text(figure: float, order: Order) -> str:
    """Write a word's chance or score, whichever a list is ordered by."""
    return percent(figure) if order is Order.CHANCE else number_text(figure, 3)


def _is_searched(suggestions: Sequence[Suggestion]) -> bool:
    """Return whether the suggestions come from a search, and so have expected guesses."""
    return suggestions[0].expected_guesses is not None


def details_text(suggestions: Sequence[Suggestion]) -> str:
    """Write the suggestions as a table of figures, with its legend."""
    rows = suggestion_rows(suggestions)
    legend = [labelled(heading, meaning) for heading, meaning in _columns(_is_searched(suggestions))]
    if len(suggestions[0].word) > LENGTH:  # a phone has no room for every column
        rows = [[word, score, *rest] for word, score, _bits, *rest in rows]
        del legend[1]
    return lines(table(rows), f"-# {dotted(*legend)}")


def _columns(is_searched: bool) -> list[tuple[str, str]]:
    """Return the heading and the meaning of each column of figures."""
    # Translators: the average. At most 5 letters.
    average = tr_as("column", "avg"), tr("guesses to finish")
    # Translators: at most 5 letters.
    score = tr_as("column", "score"), tr("the strategy's own")
    # Translators: at most 4 letters.
    bits = tr_as("column", "bits"), tr("information")
    # Translators: the worst case. At most 5 letters.
    worst = tr_as("column", "worst"), tr("most words left")
    # Translators: the word's chance to be the answer. At most 6 letters.
    answer = tr_as("column", "answer"), tr("its chance")
    return [average if is_searched else score, bits, worst, answer]


def _score_text(score: float, decimals: int) -> str:
    """Write a score with as many of its decimals as fit its column."""
    texts = (number_text(score, places) for places in range(decimals, 0, -1))
    return next((text for text in texts if len(text) <= _SCORE_WIDTH), str(round(score)))


def suggestion_rows(suggestions: Sequence[Suggestion]) -> list[list[str]]:
    """Lay out the suggestions' figures as rows, under a header."""
    is_searched = _is_searched(suggestions)
    decimals = 2 if is_searched else 3
    return [["", *(heading for heading, _ in _columns(is_searched))]] + [
        [
            each.word.upper(),
            _score_text(each.score, decimals),
            number_text(each.bits, 1),
            str(each.worst_case),
            percent(each.chance) if each.chance else tr("no"),
        ]
        for each in suggestions
    ]
