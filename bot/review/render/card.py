"""A review as a card, in words, and in the form that can be shared. Also the bot's own games."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from bot.dates.puzzles import date_of
from bot.formats import day_text, listing
from bot.hints.render.hints import reason, strategy_note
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
    count,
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
_KNEW_IT_WAS_PICKED = "-# The bot knew that a person picked the word, so it could be any familiar one."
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


def review_heading(game: Game | None, result: Result | None, word_set: WordSet) -> str:
    """Return the top line of a review, which names its game."""
    if game:
        return dotted("Review", game.name, caveats(game))
    if result is None:
        return dotted("Review", Variant(word_set).label)
    day = day_text(date_of(result.puzzle))
    if title_of(result.title).is_hosted:
        return dotted(
            "Review", f"daily, {day}", Variant(word_set).label, "assisted" if result.assisted else None
        )
    return f"Review · Wordle {result.puzzle:,}, {day}"


def summary(review: Review, *, rated: bool = True) -> str:
    """Return a review's sum, without any term that is nothing, and its skill; unrated, only its score."""
    if not rated:
        return f"**{score_text(review.score, review.hard)}**"
    sums = equation(review)
    terms = [f"par {sums.par / 10:.1f}"]
    if sums.choices:
        terms.append(f"+ choices {sums.choices / 10:.1f}")
    if sums.luck:
        kind = "− good" if sums.luck > 0 else "+ bad"
        terms.append(f"{kind} luck {abs(sums.luck) / 10:.1f}".replace(" ", _NO_BREAK))
    if not review.turns[-1].turn.is_win:
        terms.append(f"= {sums.total / 10:.1f}, had it gone on")
    skill = review.rated_skill
    link = "=" if review.score else "·"
    return lines(
        f"**{score_text(review.score, review.hard)}** {link} {' '.join(terms)}",
        "There was no choice to rate for skill." if skill is None else f"skill **{skill:.0f}** of 99",
    )


def legend() -> str:
    """Return the page that explains a review's figures."""
    return lines(
        "### How to read a review",
        "**Par** is the guesses that perfect play averages. Choices add to it, and luck goes either way.",
        "**Likely** counts the words left after a guess, without the long shots.",
        "**Skill** (of 99) is how near a guess came to my pick. "
        "A game's skill leaves out the opener, and any turn that had no real choice.",
        "**Luck** is in guesses: good luck is what the colours saved you, and bad luck what they cost.",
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
        f"### Turn {number}",
        (turn_line(turn.turn, palette) for turn in review.turns[:number]),
        _words_before(each.choice) if each.choice else None,
        _turn_verdict(review, number),
        luck_text(each.gained) if rated and abs(each.gained) > _WORTH_SAYING else None,
    )


def _words_before(choice: Choice) -> str:
    """List the likely words that were left before a turn."""
    words = [word.upper() for word in choice.likeliest]
    more = choice.likely - len(words)
    if more:
        words.append(f"{more:,}{_NO_BREAK}more")
    return f"**Before it, {count(choice.likely, 'likely word')}:** {dotted(*words)}"


def _turn_verdict(review: Review, number: int) -> str:
    """Say how one turn's guess compares with the best."""
    each = review.turns[number - 1]
    slip = slip_in(review, number)
    if each.cost < NOTHING:
        return "I found no better guess."
    if slip is None:
        closeness = "close to" if each.cost < TINY else "a longer shot than"
        return f"That was {closeness} my pick, {each.best.upper()}."
    return slip_text(slip)


def field_text(score: int | None, others: Sequence[int], assisted: bool = False) -> str | None:
    """Say how the rest of the server did on the same puzzle.

    A loss is 7, and a game that had help beats nobody.
    """
    if not others:
        return None
    beaten = sum(other > (score or LOSS) for other in others)
    if len(others) == 1:
        theirs = None if others[0] == LOSS else others[0]
        return f"The one other player here had {score_text(theirs)}."
    how_many = {0: "none", len(others): "all"}.get(beaten, f"{beaten:,}")
    average = f"{len(others):,} others here took {fmean(others):.1f} on average."
    return average if assisted else f"{average} This beats {how_many} of them."


def review_rows(review: Review, *, rated: bool = True) -> list[list[str]]:
    """Return a review as the rows of a table, under their headings."""
    rows = [["", "best", "likely", "skill", "luck"]] + [
        [each.turn.guess.upper(), each.best.upper(), _left(each), str(each.skill), _luck(each) or "-"]
        for each in review.turns
    ]
    return rows if rated else [row[:-2] for row in rows]


def review_share(review: Review, names: Sequence[str], heading: str, palette: Palette) -> str:
    """Return a review for posting, with no letters and no counts of words left."""
    return lines(
        f"**{listing([escape(name) for name in names])}** · {heading}",
        summary(review),
        (f"{squares(each.turn.feedback, palette)} {dotted(*_figures(each))}" for each in review.turns),
    )


def review_picture(review: Review, palette: Palette, *, rated: bool = True) -> Picture:
    """Return a review's picture, with the text that stands in for it. Unrated, it has no skill or luck."""
    alt = " ".join(_spoken_turn(each, rated) for each in review.turns)
    rows = review_rows(review, rated=rated)
    return Picture("review.png", partial(_draw, review, palette, rated), f"Review. {alt}", table(rows, 2))


def solve_text(moves: Sequence[Move], palette: Palette, strategy: str = OPTIMAL) -> str:
    """Return the bot's own game, with its reason for each guess."""
    solved = moves[-1].turn.is_win
    hard = moves[0].advice.position.hard
    score = len(moves) if solved else None
    return lines(
        f"### The bot's game{strategy_note(strategy)} · {score_text(score, hard)}",
        (_move_text(move, palette) for move in moves),
        _KNEW_IT_WAS_PICKED if moves[-1].advice.position.picked else None,
    )


def _move_text(move: Move, palette: Palette) -> str:
    """Write one of the bot's moves, with the words left and its reason."""
    row = turn_line(move.turn, palette)
    if not move.turn.is_win:
        row += f" {count(move.likely, 'likely word')} left"
    return lines(row, f"-# It {reason(move.advice)}.")


def _verdict(each: TurnReview) -> str:
    """Rate a turn's guess in a few words."""
    if each.cost < NOTHING:
        return "as good as any"
    if each.turn.is_win:
        return "it won"
    return "close to the best" if each.cost < TINY else f"best was {each.best.upper()}"


def _left(each: TurnReview) -> str:
    """Write how many likely words a turn left, or a dash for a win."""
    return "-" if each.turn.is_win else f"{each.likely:,}"


def _luck(each: TurnReview) -> str | None:
    """Return a turn's luck in guesses, if it is worth saying."""
    if abs(each.gained) <= _WORTH_SAYING:
        return None
    return f"good {each.gained:.1f}" if each.gained > 0 else f"bad {-each.gained:.1f}"


def _figures(each: TurnReview) -> list[str]:
    """Return a turn's skill and any luck, each with its label."""
    figures = [f"skill {each.skill}"]
    if luck := _luck(each):
        figures.append(f"luck: {luck}")
    return figures


def _spoken_turn(each: TurnReview, rated: bool) -> str:
    """Describe a reviewed turn in words, for the picture's alt text."""
    left = [] if each.turn.is_win else [f"{_left(each)} likely"]
    figures = _figures(each) if rated else []
    return f"{spoken(each.turn)} {', '.join([*left, _verdict(each), *figures])}."


def _draw(review: Review, palette: Palette, rated: bool) -> bytes:
    """Draw a review's turns, with the words left after each, and if it is rated their skill and luck."""
    canvas = Canvas(_WIDTH, 70 + len(review.turns) * _ROW + 8, review.word_set)
    headings = [(_LEFT_X, "likely"), (_SKILL_X, "skill"), (_LUCK_X, "luck")]
    for x, heading in headings if rated else headings[:1]:
        canvas.text(x, 38, heading, 24, SOFT, "mm")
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
            canvas.text(x, top + 18, figure, size, anchor="mm", bold=True)
            canvas.box(x - _BAR / 2, top + 39, _BAR, 7, MUTED)
        canvas.box(_SKILL_X - _BAR / 2, top + 39, _BAR * each.skill / 99, 7, colour("g", palette))
        # From the middle: to the right for good luck, and to the end for a whole guess.
        reach = min(abs(each.gained), 1) * _BAR / 2
        start = _LUCK_X if each.gained > 0 else _LUCK_X - reach
        canvas.box(start, top + 39, reach, 7, colour("y", palette))
    return canvas.png()
