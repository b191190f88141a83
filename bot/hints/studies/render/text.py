"""Openings and traps, in words."""

from collections.abc import Iterator, Sequence

from bot.hints.studies.rules.openings import (
    BestOpenings,
    PlainRating,
    QuickestOpeners,
    RatedOpening,
    SetRating,
)
from bot.hints.studies.rules.traps import written
from bot.wordle.judge import MAX_GUESSES
from bot.wordle.text import count, lines
from solver import Family, Opening, Separator, WordSet

_FEW = 3
_SIZE_NAMES = {1: "single words", 2: "pairs", 3: "three-word sets"}


def word_set_note(word_set: WordSet) -> str | None:
    """Name the word set in a footnote, unless it is today's."""
    return None if word_set is WordSet.LIVE else f"-# On the `{word_set}` words."


def quickest_openers_text(openers: QuickestOpeners) -> str:
    """List the openers that win in the fewest guesses."""
    return lines(
        "### Best openers",
        f"**{openers.best[0].word.upper()}** is my pick. With the best play after it, a game takes:",
        (f"`{each.word.upper()}` {each.score:.2f} guesses on average" for each in openers.best),
        word_set_note(openers.word_set),
        "-# These are for five English letters. `/hint variant:` has other games' openers.",
    )


def plain_rating_text(rating: PlainRating | SetRating) -> str:
    """Say how good an opening is, beside the bot's pick."""
    return _set_text(rating) if isinstance(rating, SetRating) else _opener_text(rating)


def _set_text(rating: SetRating) -> str:
    """Say how a set of opening words compares with the best set."""
    best = " ".join(rating.best).upper()
    left = rating.best_mean_left
    if set(rating.opening) == set(rating.best):
        verdict = "These words are my pick too."
    elif round(left, 1) < round(rating.mean_left, 1):
        verdict = f"My pick, {best}, does better: it leaves {left:,.1f}."
    else:
        verdict = f"My pick, {best}, is no better: it leaves {left:,.1f}."
    return lines(
        f"### Opening with {' '.join(rating.opening).upper()}",
        f"Together they leave **{rating.mean_left:,.1f}** likely words on average, "
        f"and {rating.worst_left:,} at worst.",
        verdict,
        word_set_note(rating.word_set),
    )


def _opener_text(rating: PlainRating) -> str:
    """Say how an opener compares with the best one."""
    first = rating.opener.upper()
    best = rating.best.word.upper()
    gap = round(rating.guesses, 2) - round(rating.best.score, 2)
    if first == best:
        verdict = f"{first} is my pick too."
    elif gap > 0:
        verdict = f"That is {gap:.2f} more than my pick, {best}."
    else:
        verdict = f"My pick, {best}, is no quicker."
    return lines(
        f"### Opening with {first}",
        f"It leaves **{rating.mean_left:,.1f}** likely words on average, and {rating.worst_left:,} at worst.",
        f"With the best play after {first}, a game takes **{rating.guesses:.2f}** guesses. {verdict}",
        word_set_note(rating.word_set),
    )


def best_openings_text(best: BestOpenings) -> str:
    """List the best openings of each size."""

    def sections() -> Iterator[str]:
        """Yield a heading and the best openings for each number of words."""
        for size, openings in best.by_size.items():
            yield f"**{_SIZE_NAMES[size].capitalize()}**"
            yield from (_line(opening, best.by) for opening in openings)

    by = "measured bits" if best.by == "bits" else "letter score"
    return lines(f"### Best openings by {by}", sections(), word_set_note(best.word_set))


def rated_opening_text(rated: RatedOpening) -> str:
    """Write an opening's figures, its rank, and the best ways to go on."""
    opening = rated.opening
    kind = _SIZE_NAMES[len(rated.opening.words)]
    if len(opening.words) > 1:
        kind = f"strong {kind}"
    pool = f"{rated.among:,} {kind}"
    place = f"**{rated.place:,}** of {pool}" if rated.place <= rated.among else f"below all {pool}"
    return lines(
        f"### Opening with {_words(opening)}",
        f"**{opening.bits:.3f} bits** · letter score {opening.score:.3f}",
        f"Leaves **{opening.mean_left:,.2f}** words on average, and {opening.worst_left:,} at worst.",
        f"Covers {count(opening.letters, 'letter')}, {opening.in_place} in their commonest place.",
        f"By bits it ranks {place}.",
        "**Best ways to go on**" if rated.completions else None,
        (_line(each, "bits") for each in rated.completions),
        word_set_note(rated.word_set),
    )


def _words(opening: Opening) -> str:
    """Write an opening's words in capitals."""
    return " ".join(opening.words).upper()


def _line(opening: Opening, by: str) -> str:
    """Write an opening with its bits or its letter score."""
    figure = f"{opening.bits:.3f} bits" if by == "bits" else f"{opening.score:.3f}"
    return f"`{_words(opening)}` {figure}"


def traps_heading(total: int) -> str:
    """Write the heading of the list of traps."""
    return lines(
        f"### {count(total, 'trap')}",
        "Families of five-letter English words, with more words than a game has turns.",
    )


def _rare_note(rare: Sequence[str]) -> str:
    """Return a footnote that counts the rare words, and names them if they are few."""
    note = f"-# And {count(len(rare), 'rare word')}"
    return f"{note}: {', '.join(rare).upper()}." if len(rare) <= _FEW else f"{note}."


def trap_text(family: Family, separator: Separator, rare: Sequence[str] = ()) -> str:
    """List a family's words, and the guess that splits them best.

    The `rare` words fit too, and are left out of the advice.
    """
    noun = "likely word" if rare else "word"
    size = len(family.words)
    guess = separator.word.upper()
    if size <= 2:  # trying one of them is as good as any test
        advice = None
    elif separator.groups == size:
        advice = f"**{guess}** tells them all apart."
    else:
        advice = f"**{guess}** splits them best, into {separator.groups} groups."
    return lines(
        f"### `{written(family.pattern)}` · {count(size, noun)}",
        " · ".join(family.words).upper(),
        _rare_note(rare) if rare else None,
        advice,
        None if size > MAX_GUESSES else "-# Not a trap: a game has enough turns to try them all.",
    )
