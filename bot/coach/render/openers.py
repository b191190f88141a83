"""What the coach says of a member's openers."""

from bot.coach.render.figures import saving_text
from bot.coach.rules.lessons import (
    Coaching,
    OpenerRecord,
)
from bot.coach.rules.openers import OpenerCost
from bot.formats import listing, number_text
from bot.language import tr, tr_as, tr_count, with_decimals
from bot.review.rules.findings import NOTHING
from bot.wordle.text import lines, table

_OPENERS_SHOWN = 6
_OPENERS_NAMED = 3


def opener_question(has_guesses: bool) -> str:
    """Ask a member for their usual opener."""
    return lines(
        tr("**Do you usually open with the same word?** Tell me which, and I'll say what it costs you."),
        "-# " + tr("The buttons below have my best guess.") if has_guesses else None,
    )


def opener_cost_text(cost: OpenerCost, wordles: int) -> str:
    """Say what a member's usual opener costs against the best, a game and over all their Wordles."""
    usual = tr("You usually open with **{word}**.", word=cost.word.upper())
    mode = "-# " + tr("That is in hard mode, which you mostly play.") if cost.hard else None
    if cost.lost < NOTHING:
        return lines(f"{usual} {tr('I know no better opener.')}", mode)
    takes = tr_count(
        "It takes **{count}** more guess a game than **{word}**, on average.",
        "It takes **{count}** more guesses a game than **{word}**, on average.",
        with_decimals(cost.lost, 2),
        word=cost.better.upper(),
    )
    total = round(cost.lost * wordles)
    over_all = tr_count(
        "Over your {count} Wordle, that would come to about {guesses}.",
        "Over your {count} Wordles, that would come to about {guesses}.",
        wordles,
        guesses=tr_count("{count} guess", "{count} guesses", total),
    )
    return lines(f"{usual} {takes}", over_all if total else None, mode)


def openers_text(coaching: Coaching) -> str:
    """Return the page about the player's openers."""
    costly = coaching.costly_openers
    shown = [*costly, *(each for each in coaching.openers if each not in costly)][:_OPENERS_SHOWN]
    rows = [
        [each.word.upper(), number_text(each.games), number_text(each.mean, 2), _cost(each)] for each in shown
    ]
    others = len(coaching.openers) - len(shown)
    header = [
        # Translators: at most 6 letters.
        tr_as("column", "opener"),
        # Translators: at most 7 letters.
        tr_as("column", "games"),
        # Translators: at most 7 letters.
        tr_as("column", "guesses"),
        # Translators: at most 5 letters.
        tr_as("column", "cost"),
    ]
    more = tr_count("And {count} other opener.", "And {count} other openers.", others)
    has_usual = 2 * coaching.openers[0].games > coaching.games
    return lines(
        f"### {tr('Your openers')}",
        usual_opener_text(coaching) if has_usual or not costly else None,
        costly_openers_text(coaching) if costly else None,
        table([header, *rows]),
        f"-# {more}" if others else None,
        "-# " + tr("Guesses is your average, with a loss as 7. Over a few games, that is mostly luck."),
        "-# " + tr("Cost is the guesses that an opener takes beyond my pick, each time."),
    )


def _cost(opener: OpenerRecord) -> str:
    """Write what an opener costs in a game, or a dash if that is nothing."""
    cost = opener.lost / opener.games
    return number_text(cost, 2) if cost >= NOTHING else "-"


def costly_openers_text(coaching: Coaching) -> str:
    """Say which of the player's openers cost them most."""
    words = [each.word.upper() for each in coaching.costly_openers[:_OPENERS_NAMED]]
    return tr_count(
        "Of your {openers} openers, {words} cost you most.",
        "Of your {openers} openers, {words} cost you most.",
        len(words),
        openers=number_text(len(coaching.openers)),
        words=listing(words),
    )


def usual_opener_text(coaching: Coaching) -> str:
    """Say what the player usually opens with, and whether another word is quicker."""
    usual = coaching.openers[0]
    habit = tr_count(
        "You opened {opened} of {count} game with {word}.",
        "You opened {opened} of {count} games with {word}.",
        coaching.games,
        opened=number_text(usual.games),
        word=usual.word.upper(),
    )
    if usual.lapse:
        return f"{habit} {saving_text(usual.lapse.better.upper(), usual.lapse.lost, hard=usual.latest.hard)}"
    best = (
        tr("I know no better opener in hard mode.") if usual.latest.hard else tr("I know no better opener.")
    )
    return f"{habit} {best}"
