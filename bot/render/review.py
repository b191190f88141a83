"""A review as a card, in words, and in the form that can be shared. Also the bot's own games."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.render.canvas import INK, MUTED, SOFT, Canvas, Picture, colour
from bot.render.games import caveats
from bot.render.hints import reason, strategy_note
from bot.render.text import (
    count,
    dotted,
    escape,
    lines,
    listing,
    score_text,
    spoken,
    squares,
    table,
    turn_line,
)
from bot.rules.advice import OPTIMAL
from bot.rules.bot_player import Move
from bot.rules.decency import masked
from bot.rules.games import Game
from bot.rules.judge import SOLVED
from bot.rules.players import Palette
from bot.rules.review import Review, TurnReview

_WIDTH, _MARGIN, _ROW = 600, 28, 100
_SMALL_TILE, _SMALL_TILE_STEP = 46, 50
_LEFT_X, _SKILL_X, _LUCK_X, _BAR = 326, 426, 530, 84


def review_title(game: Game | None) -> str:
    return dotted("Review", game.name, caveats(game)) if game else "Review"


def summary(review: Review) -> str:
    score = score_text(review.score, review.hard)
    return f"**{score}** · skill **{review.skill:.0f}** · luck **{review.luck:.0f}**"


def remarks(review: Review) -> Iterator[str]:
    if worst := review.costliest:
        yield (
            f"Turn {review.turns.index(worst) + 1} cost most: {worst.turn.guess.upper()} lost "
            f"{min(worst.cost, 1):.0%} of a turn against {worst.best.upper()}."
        )
    else:
        yield "Every guess was the best there was, or close to it."
    if ruled_out := list(dict.fromkeys(each.turn.guess.upper() for each in review.turns if each.ruled_out)):
        verb = "was" if len(ruled_out) == 1 else "were"
        yield f"{listing(ruled_out)} {verb} already ruled out as the answer."


def review_rows(review: Review) -> list[list[str]]:
    return [["", "best", "left", "skill", "luck"]] + [
        [each.turn.guess.upper(), each.best.upper(), _left(each), str(each.skill), str(each.luck)]
        for each in review.turns
    ]


def review_share(review: Review, name: str, what: str, palette: Palette) -> str:
    """No letters, and no counts of words left."""
    return lines(
        f"**{escape(name)}** · {what}",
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
    solved, hard = moves[-1].turn.feedback == SOLVED, moves[0].advice.position.hard
    return lines(
        f"### The bot's game{strategy_note(strategy)} · {score_text(len(moves) if solved else None, hard)}",
        (
            f"{turn_line(move.turn, palette)}"
            f"{'' if move.turn.feedback == SOLVED else ' ' + count(move.left, 'word') + ' left'}\n"
            f"-# It {reason(move.advice)}."
            for move in moves
        ),
    )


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
        notes = ["already ruled out"] if each.ruled_out else []
        if each is review.costliest:
            notes.append("cost most")
        notes.append("the best guess" if each.best == each.turn.guess else f"best was {each.best.upper()}")
        canvas.text(_MARGIN, top + 68, "; ".join(notes), 22, INK if each is review.costliest else SOFT)
        canvas.text(_LEFT_X, top + 18, _left(each), 28, anchor="mm")
        for x, figure, mark in ((_SKILL_X, each.skill, "g"), (_LUCK_X, each.luck, "y")):
            canvas.text(x, top + 18, str(figure), 28, anchor="mm", bold=True)
            canvas.box(x - _BAR / 2, top + 39, _BAR, 7, MUTED)
            canvas.box(x - _BAR / 2, top + 39, _BAR * figure / 99, 7, colour(mark, palette))
    return canvas.png()
