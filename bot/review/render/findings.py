"""A review's findings as sentences. A sentence uses no figure but its finding's."""

from bot.formats import number_text, percent
from bot.language import tr, tr_count, with_decimals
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


def sentence(finding: Finding) -> str:
    """Return a finding in words."""
    match finding:
        case Slip(number=number, cost_most=cost_most):
            opening = (
                tr("Turn {number} cost most.", number=number)
                if cost_most
                else tr("A slip on turn {number}.", number=number)
            )
            return f"{opening} {slip_text(finding)}"
        case GoodGuess():
            return f"{_praise(finding)} {_effect(finding)}"
        case CleanGame(won=True):
            return tr("Well played: after the opener, every guess was my pick or close to it.")
        case CleanGame():
            return tr("Hard luck: after the opener, every guess was my pick or close to it.")
        case Gamble(guess, chance):
            return tr(
                "{guess} was a gamble, and it paid off: its chance was {chance}.",
                guess=guess.upper(),
                chance=percent(chance),
            )
        case Luck(_, guess, gained):
            word = guess.upper()
            opening = (
                tr("{guess} was lucky.", guess=word) if gained > 0 else tr("{guess} was unlucky.", guess=word)
            )
            return f"{opening} {luck_text(gained)}"
        case HoleInOne(guess):
            return tr("{guess} in one! That is all luck, so enjoy it.", guess=guess.upper())
        case Plain(score):
            return tr("Solved in {score}.", score=score) if score else tr("This one got away.")


def slip_text(slip: Slip) -> str:
    """Say what a slip cost, which guess was better, and why."""
    return " ".join(filter(None, [_ruled_out_text(slip), _price_text(slip), _reason_text(slip)]))


def _ruled_out_text(slip: Slip) -> str | None:
    """Say which clue had ruled a slip's guess out, if it missed one."""
    if slip.missed is None:
        return None
    return tr("{guess} was already ruled out: {clue}.", guess=slip.guess.upper(), clue=clue_text(slip.missed))


def _price_text(slip: Slip) -> str:
    """Say what a slip cost beside the better guess."""
    guess = slip.guess.upper()
    better = slip.better.upper()
    match slip.price:
        case Slower(guesses):
            return tr_count(
                "{guess} takes {count} more guess on average than {better}.",
                "{guess} takes {count} more guesses on average than {better}.",
                with_decimals(guesses, 2),
                guess=guess,
                better=better,
            )
        case Riskier(0, best_chance):
            return tr(
                "{guess} left no chance to win; {better} had {best_chance}.",
                guess=guess,
                better=better,
                best_chance=percent(best_chance),
            )
        case Riskier(chance, best_chance):
            return tr(
                "{guess} left a {chance} chance to win; {better} had {best_chance}.",
                guess=guess,
                chance=percent(chance),
                better=better,
                best_chance=percent(best_chance),
            )


def _reason_text(slip: Slip) -> str | None:
    """Say why the better guess was better, unless a missed clue says so."""
    guess = slip.guess.upper()
    better = slip.better.upper()
    match slip.reason:
        case Likelier():
            return tr("{better} was likelier to be the answer.", better=better)
        case LeavesFewer(played, fewer):
            return tr(
                "{guess} could leave {number} of the likely words, and {better} at most {fewer}.",
                guess=guess,
                number=number_text(played),
                better=better,
                fewer=number_text(fewer),
            )
        case TellsMore():
            return tr("{better} tells more of the words apart.", better=better)
        case EasierAfter():
            return tr("{better} leaves words that are easier to tell apart.", better=better)
        case None:
            return None


def luck_text(gained: float) -> str:
    """Say how many guesses a turn's colours saved or cost."""
    guesses = with_decimals(abs(gained), 1)
    if gained > 0:
        return tr_count(
            "That turn's colours saved {count} guess.", "That turn's colours saved {count} guesses.", guesses
        )
    return tr_count(
        "That turn's colours cost {count} guess.", "That turn's colours cost {count} guesses.", guesses
    )


def clue_text(clue: Clue) -> str:
    """Return a clue as a clause to follow a colon, such as "the word had no C"."""
    letter = clue.letter.upper()
    match clue:
        case Here(_, place):
            # Translators: this and the other clues about a letter follow a colon.
            return tr("the {letter} had to be in position {position}", letter=letter, position=place + 1)
        case NotHere(_, place):
            return tr("the {letter} couldn't be in position {position}", letter=letter, position=place + 1)
        case AtLeast(_, copies):
            return tr_count(
                "the {letter} had to be in it",
                "the {letter} had to come {count} times",
                copies,
                letter=letter,
            )
        case AtMost(_, 0):
            return tr("the word had no {letter}", letter=letter)
        case AtMost(_, copies):
            return tr_count(
                "the {letter} came only once", "the {letter} came only {count} times", copies, letter=letter
            )


def _praise(good: GoodGuess) -> str:
    """Say that a guess was good, and how near it came to the best."""
    guess = good.guess.upper()
    if good.is_probe and good.is_best:
        # Translators: a test is a guess that is played for what its colours tell, and not to win.
        return tr("{guess} was a fine test: I found none better.", guess=guess)
    if good.is_probe:
        return tr("{guess} was a fine test: very nearly my pick.", guess=guess)
    if good.is_best:
        return tr("{guess} was a fine guess: I found none better.", guess=guess)
    return tr("{guess} was a fine guess: very nearly my pick.", guess=guess)


def _effect(good: GoodGuess) -> str:
    """Say what a good guess did to the likely words."""
    if good.after is None:
        return tr_count(
            "It won with {count} likely word left.", "It won with {count} likely words left.", good.before
        )
    return tr_count(
        "It cut {count} likely word to {after}.",
        "It cut {count} likely words to {after}.",
        good.before,
        after=number_text(good.after),
    )
