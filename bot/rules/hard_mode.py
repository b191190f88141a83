"""Hard mode: greens stay in place, and each letter is used at least as often as it was shown.

Greys may be reused and yellows need not move.
"""

from collections import Counter

from bot.rules.judge import greens
from solver import Turn

_PLACES = ("first", "second", "third", "fourth", "fifth")
_TIMES = {1: "", 2: " twice", 3: " three times"}


def broken_rule(guess: str, turns: tuple[Turn, ...]) -> str | None:
    """After `cecum gbybb`, candy is refused: it needs C twice."""
    for place, letter in sorted(greens(turns).items()):
        if guess[place] != letter:
            return f"In hard mode the {_PLACES[place]} letter must be {letter.upper()}."
    needed: Counter[str] = Counter()
    for turn in turns:
        needed |= Counter(
            letter for letter, mark in zip(turn.guess, turn.feedback, strict=True) if mark != "b"
        )
    for letter, times in needed.items():
        if guess.count(letter) < times:
            return f"In hard mode the guess must hold {letter.upper()}{_TIMES.get(times, f' {times} times')}."
    return None
