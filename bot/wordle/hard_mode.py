"""Hard mode's rule, in words. Greys may be reused and yellows need not move."""

import solver
from bot.formats import listing
from bot.language import tr
from solver import Turn


def broken_rule(guess: str, turns: tuple[Turn, ...]) -> str | None:
    """Say how a guess breaks hard mode's rule, or return None if it doesn't.

    After `cecum gbybb`, candy is refused: it needs C twice.
    """
    greens, letters = solver.unmet_clues(guess, turns)
    moved = [
        tr("{letter} in place {place}", letter=letter.upper(), place=place + 1)
        for place, letter in greens.items()
    ]
    missing = [
        _copies_text(letter.upper(), copies)
        for letter, copies in letters.items()
        if copies > list(greens.values()).count(letter)  # or its green has said it already
    ]
    if not moved:
        return (
            tr("In hard mode the guess must hold {letters}.", letters=listing(missing)) if missing else None
        )
    # Translators: the letters are such as "T in place 1 and E in place 5".
    rule = tr("In hard mode the guess must keep {letters}.", letters=listing(moved))
    if missing:
        rule += " " + tr("It must also hold {letters}.", letters=listing(missing))
    return rule


def _copies_text(letter: str, copies: int) -> str:
    """Write a letter with the number of times that a guess must hold it."""
    if copies == 1:
        return letter
    if copies == 2:
        return tr("{letter} twice", letter=letter)
    return tr("{letter} {number} times", letter=letter, number=copies)
