"""Hard mode's rule, in words. Greys may be reused and yellows need not move."""

import solver
from bot.formats import listing
from bot.wordle.text import PLACES
from solver import Turn

_TIMES = {1: "", 2: " twice", 3: " three times"}


def broken_rule(guess: str, turns: tuple[Turn, ...]) -> str | None:
    """Say how a guess breaks hard mode's rule, or return None if it doesn't.

    After `cecum gbybb`, candy is refused: it needs C twice.
    """
    greens, letters = solver.unmet_clues(guess, turns)
    demands = [f"the {PLACES[place]} letter must be {letter.upper()}" for place, letter in greens.items()]
    missing = [
        letter.upper() + _TIMES.get(copies, f" {copies} times")
        for letter, copies in letters.items()
        if copies > list(greens.values()).count(letter)  # or its green has said it already
    ]
    if missing:
        demands.append(f"the guess must hold {listing(missing)}")
    return f"In hard mode {listing(demands)}." if demands else None
