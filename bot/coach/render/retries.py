"""The question and the verdict of a second try at a turn."""

from bot.coach.render.figures import chance_text
from bot.coach.rules.lessons import (
    PastTurn,
)
from bot.coach.rules.retries import Retried
from bot.language import tr, tr_count, with_decimals
from bot.members.rules import Palette
from bot.review.render.findings import clue_text
from bot.review.rules.clues import broken_clues
from bot.review.rules.findings import NOTHING
from bot.wordle.text import dotted, lines, turn_line


def retry_text(turn: PastTurn, palette: Palette, note: str | None = None) -> str:
    """Return the question of a second try, which shows neither the answer nor any later row."""
    return lines(
        _retry_board(turn, palette),
        tr("You played {word} next. What would be better?", word=turn.guess.upper()),
        note and f"-# {note}",
    )


def no_retry_text() -> str:
    """Return the page that has no turn to offer."""
    return lines(
        f"### {tr('Try that turn again')}",
        tr("I have no costly turn for you to try just now."),
        "-# " + tr("A game comes up here once its puzzle is over for everyone."),
    )


def retried_text(turn: PastTurn, retried: Retried, palette: Palette) -> str:
    """Return the verdict on a second try."""
    verdict = _retry_verdict(retried)
    return lines(_retry_board(turn, palette), verdict, _clue_broken(turn, retried), _against_first(retried))


def retry_form_text(turn: PastTurn, palette: Palette) -> str:
    """Return the rows for the form of a second try, which covers the board on a phone."""
    return lines(turn_line(each, palette) for each in turn.position.turns)


def _clue_broken(turn: PastTurn, retried: Retried) -> str | None:
    """Say which clue had ruled out a second try, if one had."""
    word = retried.tried.word
    broken = broken_clues(word, turn.position.turns)
    if not broken:
        return None
    return tr("{word} couldn't be the answer: {clue}.", word=word.upper(), clue=clue_text(broken[0]))


def _retry_board(turn: PastTurn, palette: Palette) -> str:
    """Show the board as it stood before the turn to try again."""
    mode = tr("hard mode") if turn.game.hard else None
    return lines(
        f"### {tr('Try that turn again')}",
        "-# " + dotted(turn.game.name, tr("turn {turn}", turn=turn.lapse.turn), mode),
        (turn_line(each, palette) for each in turn.position.turns),
    )


def _retry_verdict(retried: Retried) -> str:
    """Say how near a new guess came to the best, which is a spoiler while they can guess again."""
    word = retried.tried.word.upper()
    best = retried.best.word.upper()
    if word == best:
        return tr("**Yes! {word} is the best guess that I know.**", word=word)
    if retried.is_right and retried.lost < NOTHING:
        return tr("**Yes! {word}** is as quick as my pick, {best}.", word=word, best=best)
    if retried.is_right:
        return tr("**Yes! {word}** is almost as quick as my pick, {best}.", word=word, best=best)
    if retried.is_risky:
        return tr(
            "**Not yet.** With {word} your chance to win is {chance}. With my pick, {best}, it is {better}.",
            word=word,
            chance=chance_text(retried.tried.win_chance or 0),
            best=f"||{best}||",
            better=chance_text(retried.best.win_chance or 0),
        )
    return tr_count(
        "**Not yet.** {word} takes {count} more guess on average than my pick, {best}.",
        "**Not yet.** {word} takes {count} more guesses on average than my pick, {best}.",
        with_decimals(retried.lost, 2),
        word=word,
        best=f"||{best}||",
    )


def _against_first(retried: Retried) -> str:
    """Say how the retried guess compares with the one first played."""
    word = retried.tried.word.upper()
    first = retried.first.word.upper()
    if word == first:
        return tr("{word} is what you played then.", word=word)
    if abs(retried.gained) < NOTHING:
        return tr("{word} is as quick as {first}, which you played then.", word=word, first=first)
    gap = with_decimals(abs(retried.gained), 2)
    if retried.gained > 0:
        return tr_count(
            "{word} takes {count} fewer guess than {first}, which you played then.",
            "{word} takes {count} fewer guesses than {first}, which you played then.",
            gap,
            word=word,
            first=first,
        )
    return tr_count(
        "{word} takes {count} more guess than {first}, which you played then.",
        "{word} takes {count} more guesses than {first}, which you played then.",
        gap,
        word=word,
        first=first,
    )
