"""A review as a card, in words, and in the form that can be shared. Also the bot's own games."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from bot.dates.puzzles import date_of
from bot.formats import day_text, listing, number_text
from bot.hints.render.hints import reason, some_of, strategy_note
from bot.language import tr, tr_as, tr_count
from bot.members.rules import Palette
from bot.play.render.games import caveats
from bot.play.rules.games import Game
from bot.results.rules.results import Result
from bot.review.render.findings import luck_text, sentence, slip_text
from bot.review.rules.findings import (
    NOTHING,
    TINY,
    CleanGame,
    Finding,
    GoodGuess,
    Luck,
    Slip,
    equation,
    findings,
    slip_in,
)
from bot.review.rules.review import Choice, Review, TurnReview
from bot.solving.rules.advice import OPTIMAL
from bot.solving.rules.bot_player import Move
from bot.titles import title_of
from bot.wordle.canvas import INK, MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.judge import LOSS
from bot.wordle.text import (
    dotted,
    escape,
    lines,
    score_text,
    spoken,
    squares,
    table,
    turn_line,
)
from bot.wordle.variants import Variant
from solver import WordSet

_NO_BREAK = "\N{NO-BREAK SPACE}"  # so that a phone wraps a sum between its terms
_WORTH_SAYING = 0.05
_WIDTH = 600
_MARGIN = 28
_ROW = 100
_WORD_WIDTH = 264  # at most
_TILE_STEP = 50  # at most
_TILE_GAP = 4
_LEFT_X = 326
_SKILL_X = 426
_LUCK_X = 530
_BAR = 84
_HEADING_WIDTH = 92  # at most
_FIGURE_WIDTH = 120  # at most


def review_label() -> str:
    """Return the word that heads each screen of a review."""
    return tr_as("a heading", "Review")


def review_heading(game: Game | None, result: Result | None, word_set: WordSet) -> str:
    """Return the top line of a review, which names its game."""
    review = review_label()
    if game:
        return dotted(review, game.name, caveats(game))
    if result is None:
        return dotted(review, Variant(word_set).label)
    day = day_text(date_of(result.puzzle))
    if title_of(result.title).is_hosted:
        assisted = tr("assisted") if result.assisted else None
        return dotted(review, tr("daily, {day}", day=day), Variant(word_set).label, assisted)
    return dotted(review, f"Wordle {number_text(result.puzzle)}, {day}")


def summary(review: Review, *, rated: bool = True) -> str:
    """Return a review's sum, without any term that is nothing, and its skill; unrated, only its score."""
    if not rated:
        return f"**{score_text(review.score, review.hard)}**"
    sums = equation(review)
    # Translators: a term of a sum in guesses, as in "4/6 = par 3.4 + choices 0.2 + bad luck 0.4".
    terms = [tr("par {decimal}", decimal=_tenths(sums.par))]
    if sums.choices:
        terms.append("+ " + tr("choices {decimal}", decimal=_tenths(sums.choices)))
    if sums.luck > 0:
        terms.append(("− " + tr("good luck {decimal}", decimal=_tenths(sums.luck))).replace(" ", _NO_BREAK))
    if sums.luck < 0:
        terms.append(("+ " + tr("bad luck {decimal}", decimal=_tenths(-sums.luck))).replace(" ", _NO_BREAK))
    if not review.turns[-1].turn.is_win:
        terms.append("= " + tr("{decimal}, had it gone on", decimal=_tenths(sums.total)))
    skill = review.rated_skill
    link = "=" if review.score else "·"
    return lines(
        f"**{score_text(review.score, review.hard)}** {link} {' '.join(terms)}",
        tr("There was no choice to rate for skill.")
        if skill is None
        else tr("skill **{skill}** of 99", skill=number_text(skill)),
    )


def _tenths(tenths: int) -> str:
    """Write a number of tenths as a decimal."""
    return number_text(tenths / 10, 1)


def legend() -> str:
    """Return the page that explains a review's figures."""
    return lines(
        "### " + tr("How to read a review"),
        tr("**Par** is the guesses that perfect play averages. Choices add to it, and luck goes either way."),
        tr("**Likely** counts the words left after a guess, without the long shots."),
        tr(
            "**Skill** (of 99) is how near a guess came to my pick. "
            "A game's skill leaves out the opener, and any turn that had no real choice."
        ),
        tr("**Luck** is in guesses: good luck is what the colours saved you, and bad luck what they cost."),
    )


def remarks(review: Review, stand_ins: Sequence[int] = ()) -> Iterator[str]:
    """Return the sentences that open a review. None judges a row whose word is only the bot's guess."""
    return (sentence(each) for each in findings(review) if not _judges(each, stand_ins))


def _judges(finding: Finding, numbers: Sequence[int]) -> bool:
    """Return whether a finding is a verdict on any of these turns, or luck that is reckoned from them."""
    match finding:
        case Slip(number=number) | GoodGuess(number=number):
            return number in numbers
        case Luck():
            return bool(numbers)
        case CleanGame():
            return any(number > 1 for number in numbers)
        case _:
            return False


def turn_text(review: Review, number: int, palette: Palette, *, rated: bool = True) -> str:
    """Return the page about one turn: what there was to choose from, and why another guess was better."""
    each = review.turns[number - 1]
    return lines(
        "### " + tr("Turn {number}", number=number),
        (turn_line(turn.turn, palette) for turn in review.turns[:number]),
        _words_before(each.choice) if each.choice else None,
        _turn_verdict(review, number),
        luck_text(each.gained) if rated and abs(each.gained) > _WORTH_SAYING else None,
    )


def _words_before(choice: Choice) -> str:
    """List the likely words that were left before a turn."""
    words = [word.upper() for word in choice.likeliest]
    label = tr_count("Before it, {count} likely word:", "Before it, {count} likely words:", choice.likely)
    return f"**{label}** {some_of(words, choice.likely)}"


def _turn_verdict(review: Review, number: int) -> str:
    """Say how one turn's guess compares with the best."""
    each = review.turns[number - 1]
    slip = slip_in(review, number)
    if each.cost < NOTHING:
        return tr("I found no better guess.")
    if slip:
        return slip_text(slip)
    if each.cost < TINY:
        return tr("That was close to my pick, {word}.", word=each.best.upper())
    return tr("That was a longer shot than my pick, {word}.", word=each.best.upper())


def field_text(score: int | None, others: Sequence[int], assisted: bool = False) -> str | None:
    """Say how the rest of the server did on the same puzzle.

    A loss is 7, and a game that had help beats nobody.
    """
    if not others:
        return None
    beaten = sum(other > (score or LOSS) for other in others)
    if len(others) == 1:
        theirs = None if others[0] == LOSS else others[0]
        return tr("The one other player here had {score}.", score=score_text(theirs))
    average = tr_count(
        "{count} other here took {mean} on average.",
        "{count} others here took {mean} on average.",
        len(others),
        mean=number_text(fmean(others), 1),
    )
    return average if assisted else f"{average} {_beaten_text(beaten, len(others))}"


def _beaten_text(beaten: int, others: int) -> str:
    """Say how many of the other players a game beats."""
    if beaten == 0:
        return tr("This beats none of them.")
    if beaten == others:
        return tr("This beats all of them.")
    return tr_count("This beats {count} of them.", "This beats {count} of them.", beaten)


def _columns() -> list[str]:
    """Return the headings of a review's figures."""
    return [
        # Translators: the likely words that a guess left. At most 7 letters.
        tr_as("a review's column", "likely"),
        # Translators: at most 7 letters.
        tr_as("a review's column", "skill"),
        # Translators: at most 7 letters.
        tr_as("a review's column", "luck"),
    ]


def review_rows(review: Review, *, rated: bool = True) -> list[list[str]]:
    """Return a review as the rows of a table, under their headings."""
    # Translators: the best guess. At most 7 letters.
    best = tr_as("a review's column", "best")
    rows = [["", best, *_columns()]] + [
        [each.turn.guess.upper(), each.best.upper(), _left(each), str(each.skill), _luck(each) or "-"]
        for each in review.turns
    ]
    return rows if rated else [row[:-2] for row in rows]


def review_share(review: Review, names: Sequence[str], heading: str, palette: Palette) -> str:
    """Return a review for posting, with no letters and no counts of words left."""
    players = listing(escape(name) or tr("A member") for name in names)
    return lines(
        f"**{players}** · {heading}",
        summary(review),
        (f"{squares(each.turn.feedback, palette)} {dotted(*_figures(each))}" for each in review.turns),
    )


def review_picture(review: Review, palette: Palette, *, rated: bool = True) -> Picture:
    """Return a review's picture, with the text that stands in for it. Unrated, it has no skill or luck."""
    alt = " ".join(_spoken_turn(each, rated) for each in review.turns)
    rows = review_rows(review, rated=rated)
    return Picture(
        "review.png", partial(_draw, review, palette, rated), f"{review_label()}. {alt}", table(rows, 2)
    )


def solve_text(moves: Sequence[Move], palette: Palette, strategy: str = OPTIMAL) -> str:
    """Return the bot's own game, with its reason for each guess."""
    solved = moves[-1].turn.is_win
    hard = moves[0].advice.position.hard
    score = len(moves) if solved else None
    heading = tr("The bot's game")
    knew = tr("The bot knew that a person picked the word, so it could be any familiar one.")
    return lines(
        f"### {heading}{strategy_note(strategy)} · {score_text(score, hard)}",
        (_move_text(move, palette) for move in moves),
        f"-# {knew}" if moves[-1].advice.position.picked else None,
    )


def _move_text(move: Move, palette: Palette) -> str:
    """Write one of the bot's moves, with the words left and its reason."""
    row = turn_line(move.turn, palette)
    if not move.turn.is_win:
        row += " " + tr_count("{count} likely word left", "{count} likely words left", move.likely)
    return lines(row, f"-# {reason(move.advice)}")


def _verdict(each: TurnReview) -> str:
    """Rate a turn's guess in a few words."""
    if each.cost < NOTHING:
        # Translators: this and the next three verdicts on a guess are drawn in a picture. Keep them short.
        return tr("as good as any")
    if each.turn.is_win:
        return tr("it won")
    return tr("close to the best") if each.cost < TINY else tr("best was {word}", word=each.best.upper())


def _left(each: TurnReview) -> str:
    """Write how many likely words a turn left, or a dash for a win."""
    return "-" if each.turn.is_win else number_text(each.likely)


def _luck(each: TurnReview) -> str | None:
    """Return a turn's luck in guesses, if it is worth saying."""
    if abs(each.gained) <= _WORTH_SAYING:
        return None
    guesses = number_text(abs(each.gained), 1)
    if each.gained > 0:
        # Translators: good luck, in a narrow column. At most 6 letters before the number.
        return tr("good {decimal}", decimal=guesses)
    # Translators: bad luck, in a narrow column. At most 6 letters before the number.
    return tr("bad {decimal}", decimal=guesses)


def _figures(each: TurnReview) -> list[str]:
    """Return a turn's skill and any luck, each with its label."""
    figures = [tr("skill {skill}", skill=each.skill)]
    guesses = number_text(abs(each.gained), 1)
    if each.gained > _WORTH_SAYING:
        # Translators: {decimal} is the guesses that good luck saved, or that bad luck cost.
        figures.append(tr("luck: good {decimal}", decimal=guesses))
    elif each.gained < -_WORTH_SAYING:
        figures.append(tr("luck: bad {decimal}", decimal=guesses))
    return figures


def _spoken_turn(each: TurnReview, rated: bool) -> str:
    """Describe a reviewed turn in words, for the picture's alt text."""
    left = [] if each.turn.is_win else [tr_count("{count} likely", "{count} likely", each.likely)]
    figures = _figures(each) if rated else []
    return f"{spoken(each.turn)} {', '.join([*left, _verdict(each), *figures])}."


def _draw(review: Review, palette: Palette, rated: bool) -> bytes:
    """Draw a review's turns, with the words left after each, and if it is rated their skill and luck."""
    canvas = Canvas(_WIDTH, 70 + len(review.turns) * _ROW + 8, review.word_set)
    headings = list(zip((_LEFT_X, _SKILL_X, _LUCK_X), _columns(), strict=True))
    for x, heading in headings if rated else headings[:1]:
        canvas.text(x, 38, heading, 24, SOFT, "mm", width=_HEADING_WIDTH)
    named = [finding.number for finding in findings(review) if isinstance(finding, Slip | GoodGuess)]
    step = min(_TILE_STEP, _WORD_WIDTH // review.word_set.length)
    for row, each in enumerate(review.turns):
        top = 70 + row * _ROW
        canvas.turn(_MARGIN, top, step - _TILE_GAP, step, each.turn, palette)
        canvas.text(_MARGIN, top + 68, _verdict(each), 22, INK if row + 1 in named else SOFT)
        canvas.text(_LEFT_X, top + 18, _left(each), 28, anchor="mm")
        if not rated:
            continue
        for x, figure, size in ((_SKILL_X, str(each.skill), 28), (_LUCK_X, _luck(each) or "-", 24)):
            canvas.text(x, top + 18, figure, size, anchor="mm", bold=True, width=_FIGURE_WIDTH)
            canvas.box(x - _BAR / 2, top + 39, _BAR, 7, MUTED)
        canvas.box(_SKILL_X - _BAR / 2, top + 39, _BAR * each.skill / 99, 7, colour("g", palette))
        # From the middle: to the right for good luck, and to the end for a whole guess.
        reach = min(abs(each.gained), 1) * _BAR / 2
        start = _LUCK_X if each.gained > 0 else _LUCK_X - reach
        canvas.box(start, top + 39, reach, 7, colour("y", palette))
    return canvas.png()
