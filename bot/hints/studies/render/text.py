"""Openings and traps, in words."""

from collections.abc import Iterator, Sequence

from bot.formats import number_text
from bot.hints.studies.rules.openings import (
    BestOpenings,
    PlainRating,
    QuickestOpeners,
    RatedOpening,
    SetRating,
)
from bot.hints.studies.rules.traps import written
from bot.language import tr, tr_count, translatable, with_decimals
from bot.wordle.judge import MAX_GUESSES
from bot.wordle.text import dotted, lines
from solver import Family, Opening, Separator, WordSet

_FEW = 3
_SIZE_NAMES = {1: translatable("Single words"), 2: translatable("Pairs"), 3: translatable("Three-word sets")}
_RANKS = {
    1: translatable("By bits it ranks **{place}** of {total} single words."),
    2: translatable("By bits it ranks **{place}** of {total} strong pairs."),
    3: translatable("By bits it ranks **{place}** of {total} strong three-word sets."),
}
_RANKS_BELOW = {
    1: translatable("By bits it ranks below all {total} single words."),
    2: translatable("By bits it ranks below all {total} strong pairs."),
    3: translatable("By bits it ranks below all {total} strong three-word sets."),
}


def word_set_note(word_set: WordSet) -> str | None:
    """Name the word set in a footnote, unless it is today's."""
    return None if word_set is WordSet.LIVE else "-# " + tr("On the `{word_set}` words.", word_set=word_set)


def quickest_openers_text(openers: QuickestOpeners) -> str:
    """List the openers that win in the fewest guesses."""
    pick = openers.best[0].word.upper()
    return lines(
        f"### {tr('Best openers')}",
        tr("**{word}** is my pick. With the best play after it, a game takes:", word=pick),
        (
            tr_count(
                "`{word}` {count} guess on average",
                "`{word}` {count} guesses on average",
                with_decimals(each.score, 2),
                word=each.word.upper(),
            )
            for each in openers.best
        ),
        word_set_note(openers.word_set),
        "-# " + tr("These are for five English letters. `/hint variant:` has other games' openers."),
    )


def plain_rating_text(rating: PlainRating | SetRating) -> str:
    """Say how good an opening is, beside the bot's pick."""
    return _set_text(rating) if isinstance(rating, SetRating) else _opener_text(rating)


def _set_text(rating: SetRating) -> str:
    """Say how a set of opening words compares with the best set."""
    best = " ".join(rating.best).upper()
    left = number_text(rating.best_mean_left, 1)
    if set(rating.opening) == set(rating.best):
        verdict = tr("These words are my pick too.")
    elif round(rating.best_mean_left, 1) < round(rating.mean_left, 1):
        verdict = tr("My pick, {words}, does better: it leaves {mean}.", words=best, mean=left)
    else:
        verdict = tr("My pick, {words}, is no better: it leaves {mean}.", words=best, mean=left)
    leaves = tr_count(
        "Together they leave **{count}** likely word on average, and {worst} at worst.",
        "Together they leave **{count}** likely words on average, and {worst} at worst.",
        with_decimals(rating.mean_left, 1),
        worst=number_text(rating.worst_left),
    )
    return lines(_heading(rating.opening), leaves, verdict, word_set_note(rating.word_set))


def _opener_text(rating: PlainRating) -> str:
    """Say how an opener compares with the best one."""
    first = rating.opener.upper()
    best = rating.best.word.upper()
    gap = round(rating.guesses, 2) - round(rating.best.score, 2)
    if first == best:
        verdict = tr("{word} is my pick too.", word=first)
    elif gap > 0:
        verdict = tr("That is {guesses} more than my pick, {word}.", guesses=number_text(gap, 2), word=best)
    else:
        verdict = tr("My pick, {word}, is no quicker.", word=best)
    leaves = tr_count(
        "It leaves **{count}** likely word on average, and {worst} at worst.",
        "It leaves **{count}** likely words on average, and {worst} at worst.",
        with_decimals(rating.mean_left, 1),
        worst=number_text(rating.worst_left),
    )
    takes = tr_count(
        "With the best play after {word}, a game takes **{count}** guess.",
        "With the best play after {word}, a game takes **{count}** guesses.",
        with_decimals(rating.guesses, 2),
        word=first,
    )
    return lines(_heading([first]), leaves, f"{takes} {verdict}", word_set_note(rating.word_set))


def best_openings_text(best: BestOpenings) -> str:
    """List the best openings of each size."""

    def sections() -> Iterator[str]:
        """Yield a heading and the best openings for each number of words."""
        for size, openings in best.by_size.items():
            yield f"**{tr(_SIZE_NAMES[size])}**"
            yield from (_line(opening, best.by) for opening in openings)

    heading = (
        tr("Best openings by measured bits") if best.by == "bits" else tr("Best openings by letter score")
    )
    return lines(f"### {heading}", sections(), word_set_note(best.word_set))


def rated_opening_text(rated: RatedOpening) -> str:
    """Write an opening's figures, its rank, and the best ways to go on."""
    opening = rated.opening
    ranks = _RANKS if rated.place <= rated.among else _RANKS_BELOW
    return lines(
        _heading(opening.words),
        dotted(f"**{_bits(opening)}**", tr("letter score {score}", score=number_text(opening.score, 3))),
        tr_count(
            "Leaves **{count}** word on average, and {worst} at worst.",
            "Leaves **{count}** words on average, and {worst} at worst.",
            with_decimals(opening.mean_left, 2),
            worst=number_text(opening.worst_left),
        ),
        tr_count(
            "Covers {count} letter, {placed} in their commonest place.",
            "Covers {count} letters, {placed} in their commonest place.",
            opening.letters,
            placed=opening.in_place,
        ),
        tr(ranks[len(opening.words)], place=number_text(rated.place), total=number_text(rated.among)),
        f"**{tr('Best ways to go on')}**" if rated.completions else None,
        (_line(each, "bits") for each in rated.completions),
        word_set_note(rated.word_set),
    )


def _heading(words: Sequence[str]) -> str:
    """Write the heading of an opening's rating."""
    return "### " + tr("Opening with {words}", words=" ".join(words).upper())


def _bits(opening: Opening) -> str:
    """Write the information that an opening gives."""
    return tr_count("{count} bit", "{count} bits", with_decimals(opening.bits, 3))


def _words(opening: Opening) -> str:
    """Write an opening's words in capitals."""
    return " ".join(opening.words).upper()


def _line(opening: Opening, by: str) -> str:
    """Write an opening with its bits or its letter score."""
    figure = _bits(opening) if by == "bits" else number_text(opening.score, 3)
    return f"`{_words(opening)}` {figure}"


def traps_heading(total: int) -> str:
    """Write the heading of the list of traps."""
    return lines(
        "### " + tr_count("{count} trap", "{count} traps", total),
        tr("Families of five-letter English words, with more words than a game has turns."),
    )


def _rare_note(rare: Sequence[str]) -> str:
    """Return a footnote that counts the rare words, and names them if they are few."""
    if len(rare) > _FEW:
        return "-# " + tr_count("And {count} rare word.", "And {count} rare words.", len(rare))
    words = ", ".join(rare).upper()
    return "-# " + tr_count(
        "And {count} rare word: {words}.", "And {count} rare words: {words}.", len(rare), words=words
    )


def trap_text(family: Family, separator: Separator, rare: Sequence[str] = ()) -> str:
    """List a family's words, and the guess that splits them best.

    The `rare` words fit too, and are left out of the advice.
    """
    size = len(family.words)
    if rare:
        words = tr_count("{count} likely word", "{count} likely words", size)
    else:
        words = tr_count("{count} word", "{count} words", size)
    guess = separator.word.upper()
    if size <= 2:  # trying one of them is as good as any test
        advice = None
    elif separator.groups == size:
        advice = tr("**{word}** tells them all apart.", word=guess)
    else:
        advice = tr_count(
            "**{word}** splits them best, into {count} group.",
            "**{word}** splits them best, into {count} groups.",
            separator.groups,
            word=guess,
        )
    return lines(
        f"### `{written(family.pattern)}` · {words}",
        " · ".join(family.words).upper(),
        _rare_note(rare) if rare else None,
        advice,
        None if size > MAX_GUESSES else "-# " + tr("Not a trap: a game has enough turns to try them all."),
    )
