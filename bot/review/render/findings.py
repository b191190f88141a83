"""A review's findings as sentences. A sentence uses no figure but its finding's."""

from bot.formats import percent
from bot.review.rules.clues import AtLeast, AtMost, Clue, Here, NotHere
from bot.review.rules.findings import (
    CleanGame,
    Finding,
    Gamble,
    GoodGuess,
    HoleInOne,
    Luck,
    Plain,
    Riskier,
    Slip,
    Slower,
)
from bot.review.rules.reasons import EasierAfter, LeavesFewer, Likelier, TellsMore
from bot.wordle.text import PLACES, count

_TIMES = {1: "once", 2: "twice"}


def sentence(finding: Finding) -> str:
    """Return a finding in words."""
    match finding:
        case Slip(number=number, cost_most=cost_most):
            opening = f"Turn {number} cost most." if cost_most else f"A slip on turn {number}."
            return f"{opening} {slip_text(finding)}"
        case GoodGuess():
            return _praise(finding)
        case CleanGame(won=True):
            return "Well played: after the opener, every guess was my pick or close to it."
        case CleanGame():
            return "Hard luck: after the opener, every guess was my pick or close to it."
        case Gamble(guess, chance):
            return f"{guess.upper()} was a gamble, and it paid off: its chance was {percent(chance)}."
        case Luck(_, guess, gained):
            kind = "lucky" if gained > 0 else "unlucky"
            return f"{guess.upper()} was {kind}. {luck_text(gained)}"
        case HoleInOne(guess):
            return f"{guess.upper()} in one! That is all luck, so enjoy it."
        case Plain(score):
            return f"Solved in {score}." if score else "This one got away."


def slip_text(slip: Slip) -> str:
    """Say what a slip cost, which guess was better, and why."""
    return " ".join(filter(None, [_ruled_out_text(slip), _price_text(slip), _reason_text(slip)]))


def _ruled_out_text(slip: Slip) -> str | None:
    """Say which clue had ruled a slip's guess out, if it missed one."""
    if slip.missed is None:
        return None
    return f"{slip.guess.upper()} was already ruled out: {clue_text(slip.missed)}."


def _price_text(slip: Slip) -> str:
    """Say what a slip cost beside the better guess."""
    guess = slip.guess.upper()
    better = slip.better.upper()
    match slip.price:
        case Slower(guesses):
            return f"{guess} takes {guesses:.2f} more guesses on average than {better}."
        case Riskier(0, best_chance):
            return f"{guess} left no chance to win; {better} had {percent(best_chance)}."
        case Riskier(chance, best_chance):
            return f"{guess} left a {percent(chance)} chance to win; {better} had {percent(best_chance)}."


def _reason_text(slip: Slip) -> str | None:
    """Say why the better guess was better, unless a missed clue says so."""
    guess = slip.guess.upper()
    better = slip.better.upper()
    match slip.reason:
        case Likelier():
            return f"{better} was likelier to be the answer."
        case LeavesFewer(played, fewer):
            return f"{guess} could leave {played:,} of the likely words, and {better} at most {fewer:,}."
        case TellsMore():
            return f"{better} tells more of the words apart."
        case EasierAfter():
            return f"{better} leaves words that are easier to tell apart."
        case None:
            return None


def luck_text(gained: float) -> str:
    """Say how many guesses a turn's colours saved or cost."""
    verb = "saved" if gained > 0 else "cost"
    return f"The colours {verb} {abs(gained):.1f} guesses."


def clue_text(clue: Clue) -> str:
    """Return a clue in words, such as "the C had to come first"."""
    letter = clue.letter.upper()
    match clue:
        case Here(_, place):
            return f"the {letter} had to come {PLACES[place]}"
        case NotHere(_, place):
            return f"the {letter} couldn't come {PLACES[place]}"
        case AtLeast(_, 1):
            return f"the {letter} had to be in it"
        case AtLeast(_, copies):
            return f"the {letter} had to come {_times(copies)}"
        case AtMost(_, 0):
            return f"the word had no {letter}"
        case AtMost(_, copies):
            return f"the {letter} came only {_times(copies)}"


def _times(copies: int) -> str:
    """Write a number of times in words, such as "twice"."""
    return _TIMES.get(copies, f"{copies} times")


def _praise(good: GoodGuess) -> str:
    """Say what made a good guess good."""
    guess = good.guess.upper()
    noun = "test" if good.is_probe else "guess"
    rating = "I found none better" if good.is_best else "very nearly my pick"
    opening = f"{guess} was a fine {noun}: {rating}."
    words = count(good.before, "likely word")
    if good.after is None:
        return f"{opening} It won with {words} left."
    return f"{opening} It cut {words} to {good.after:,}."
