"""A review as a card, in words, and in the form that can be shared. Also the bot's own games."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from bot.render.canvas import INK, MUTED, SOFT, Canvas, Picture, colour
from bot.render.games import caveats
from bot.render.hints import reason, strategy_note
from bot.render.text import (
    count,
    dotted,
    escape,
    lines,
    listing,
    percent,
    score_text,
    spoken,
    squares,
    table,
    turn_line,
)
from bot.rules.advice import OPTIMAL
from bot.rules.bot_player import Move
from bot.rules.calendar import date_of, day_text
from bot.rules.decency import masked
from bot.rules.games import Game
from bot.rules.judge import SOLVED
from bot.rules.players import Palette
from bot.rules.records import Result
from bot.rules.review import Choice, Review, TurnReview
from bot.rules.seasons import LOSS
from bot.titles import title_of

_NO_BREAK = "\N{NO-BREAK SPACE}"  # so that a phone wraps a sum between its terms
_A_GAMBLE = 90  # skill
_NOTHING = 0.005
_WORTH_SAYING = 0.05
_WIDTH = 600
_MARGIN = 28
_ROW = 100
_SMALL_TILE = 46
_SMALL_TILE_STEP = 50
_LEFT_X = 326
_SKILL_X = 426
_LUCK_X = 530
_BAR = 84


def review_title(game: Game | None, result: Result | None = None) -> str:
    if game:
        return dotted("Review", game.name, caveats(game))
    if result is None:
        return "Review"
    day = day_text(date_of(result.puzzle))
    if title_of(result.title).is_hosted:
        return dotted("Review", f"daily, {day}", "assisted" if result.assisted else None)
    return f"Review · Wordle {result.puzzle:,}, {day}"


def summary(review: Review) -> str:
    """The figures are rounded so that they add up."""
    par = round(review.par, 1)
    choices = round(review.lost_by_choices, 1)
    total = round(review.total, 1)
    luck = round(total - par - choices, 1)
    kind_of_luck = "+ bad" if luck > 0 else "− good"
    by_luck = f"{kind_of_luck} luck {abs(luck):.1f}"
    sums = f"par {par:.1f} + choices {choices:.1f} {by_luck.replace(' ', _NO_BREAK)}"
    skill = None if review.rated_skill is None else f"skill **{review.rated_skill:.0f}**"
    if review.turns[-1].turn.feedback != SOLVED:
        sums += f" = {total:.1f}, had it gone on"
    link = "=" if review.score else "·"
    return lines(
        f"**{score_text(review.score, review.hard)}** {link} {sums}",
        dotted(skill, f"luck **{review.luck:.0f}**", None if skill else "no choice to rate"),
    )


def legend() -> str:
    return lines(
        "-# Par is the guesses that perfect play averages. Choices add to it, and luck goes either way.",
        "-# Skill (of 99) is how near the best each real choice came, after the opener.",
        "-# Luck (of 99) is how much the colours helped; 50 is usual.",
    )


def remarks(review: Review) -> Iterator[str]:
    last = review.turns[-1]
    if worst := review.costliest:
        yield f"Turn {review.turns.index(worst) + 1} cost most. {_shortfall(worst)}"
    elif review.score and last.choice and last.skill < _A_GAMBLE:
        yield (
            f"{last.turn.guess.upper()} was a gamble, and it paid off: "
            f"its chance was {percent(last.choice.played.chance)}."
        )
    elif review.rated_skill is not None:
        yield "After the opener, every guess was the best there was, or close to it."


def turn_text(review: Review, number: int, palette: Palette) -> str:
    """One turn: what was left to choose from, and why another guess was better."""
    each = review.turns[number - 1]
    heading = lines(f"### Turn {number}", (turn_line(turn.turn, palette) for turn in review.turns[:number]))
    verb = "saved" if each.gained >= 0 else "cost"
    effect = f"The colours {verb} {abs(each.gained):.2f} guesses."
    if each.choice is None:
        if each.lost < _NOTHING:
            verdict = "No opener is better."
        else:
            verdict = f"This opener takes {each.lost:.2f} more guesses on average than {each.best.upper()}."
        return lines(heading, verdict, effect)
    choice = each.choice
    words = [word.upper() for word in choice.likeliest]
    more = choice.likely - len(words)
    if more:
        words.append(f"{more:,}\u00a0more")
    before = f"**Before it, {count(choice.likely, 'likely word')}:** {dotted(*words)}"
    verdict = "No guess was better." if each.cost < _NOTHING else f"{_shortfall(each)} {_why_better(choice)}"
    return lines(heading, before, verdict, effect)


def field_text(score: int | None, others: Sequence[int]) -> str | None:
    """How the rest of the server did. A loss is 7."""
    if not others:
        return None
    beaten = sum(other > (score or LOSS) for other in others)
    if len(others) == 1:
        theirs = None if others[0] == LOSS else others[0]
        return f"The one other player here had {score_text(theirs)}."
    how_many = {0: "none", len(others): "all"}.get(beaten, f"{beaten:,}")
    return f"{len(others):,} others here took {fmean(others):.1f} on average. This beats {how_many} of them."


def _shortfall(each: TurnReview) -> str:
    assert each.choice, "the opener is told apart"
    played = each.choice.played
    better = each.choice.better
    guess = each.turn.guess.upper()
    chance = played.win_chance or 0
    best_chance = better.win_chance or 0
    if best_chance - chance >= _WORTH_SAYING and (each.cost > each.lost or played.chance == chance):
        return (
            f"{guess} left a {percent(chance)} chance to win; {each.best.upper()} had {percent(best_chance)}."
        )
    cost = f"takes {each.lost:.2f} more guesses on average than {each.best.upper()}"
    if each.ruled_out and (better.chance or not played.bits):
        return f"{guess} was already ruled out as the answer, and {cost}."
    return f"{guess} {cost}."


def _why_better(choice: Choice) -> str:
    played = choice.played
    better = choice.better
    word = choice.better.word.upper()
    if better.chance >= played.chance + _WORTH_SAYING:
        return (
            f"{word} was likelier to be the answer: "
            f"{percent(better.chance)} against {percent(played.chance)}."
        )
    if better.worst_case < played.worst_case:
        return (
            f"{word} leaves at most {count(better.worst_case, 'possible word')}, "
            f"against {played.worst_case:,}."
        )
    return f"{word} leaves words that are easier to tell apart."


def review_rows(review: Review) -> list[list[str]]:
    return [["", "best", "left", "skill", "luck"]] + [
        [each.turn.guess.upper(), each.best.upper(), _left(each), str(each.skill), str(each.luck)]
        for each in review.turns
    ]


def review_share(review: Review, names: Sequence[str], what: str, palette: Palette) -> str:
    """No letters, and no counts of words left."""
    return lines(
        f"**{listing([escape(name) for name in names])}** · {what}",
        summary(review),
        (
            f"{squares(each.turn.feedback, palette)} skill {each.skill} · luck {each.luck}"
            for each in review.turns
        ),
    )


def review_picture(review: Review, palette: Palette) -> Picture:
    alt = " ".join(
        f"{spoken(each.turn)} {each.left} left, best {each.best.upper()}, "
        f"skill {each.skill}, luck {each.luck}."
        for each in review.turns
    )
    return Picture(
        "review.png", partial(_draw, review, palette), f"Review. {alt}", table(review_rows(review), 2)
    )


def solve_text(moves: Sequence[Move], palette: Palette, strategy: str = OPTIMAL) -> str:
    solved = moves[-1].turn.feedback == SOLVED
    hard = moves[0].advice.position.hard
    score = len(moves) if solved else None
    return lines(
        f"### The bot's game{strategy_note(strategy)} · {score_text(score, hard)}",
        (_move_text(move, palette) for move in moves),
    )


def _move_text(move: Move, palette: Palette) -> str:
    row = turn_line(move.turn, palette)
    if move.turn.feedback != SOLVED:
        row += f" {count(move.left, 'word')} left"
    return lines(row, f"-# It {reason(move.advice)}.")


def _verdict(each: TurnReview) -> str:
    if each.cost < _NOTHING:
        return "as good as any"
    return "it won" if each.turn.feedback == SOLVED else f"best was {each.best.upper()}"


def _left(each: TurnReview) -> str:
    return "-" if each.turn.feedback == SOLVED else str(each.left)


def _draw(review: Review, palette: Palette) -> bytes:
    canvas = Canvas(_WIDTH, 70 + len(review.turns) * _ROW + 8)
    for x, heading in ((_LEFT_X, "left"), (_SKILL_X, "skill"), (_LUCK_X, "luck")):
        canvas.text(x, 38, heading, 24, SOFT, "mm")
    for row, each in enumerate(review.turns):
        top = 70 + row * _ROW
        for place, (letter, mark) in enumerate(zip(masked(each.turn.guess), each.turn.feedback, strict=True)):
            canvas.tile(_MARGIN + place * _SMALL_TILE_STEP, top, _SMALL_TILE, letter, mark, palette)
        if each is review.costliest:
            canvas.text(_MARGIN, top + 68, f"cost most; {_verdict(each)}", 22, INK)
        else:
            canvas.text(_MARGIN, top + 68, _verdict(each), 22, SOFT)
        canvas.text(_LEFT_X, top + 18, _left(each), 28, anchor="mm")
        for x, figure, mark in ((_SKILL_X, each.skill, "g"), (_LUCK_X, each.luck, "y")):
            canvas.text(x, top + 18, str(figure), 28, anchor="mm", bold=True)
            canvas.box(x - _BAR / 2, top + 39, _BAR, 7, MUTED)
            canvas.box(x - _BAR / 2, top + 39, _BAR * figure / 99, 7, colour(mark, palette))
    return canvas.png()
