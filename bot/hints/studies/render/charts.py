"""Charts of letters, feedbacks and simulations."""

from collections.abc import Mapping
from functools import partial
from heapq import nlargest
from itertools import islice

from bot.formats import number_text, percent
from bot.language import tr, tr_as
from bot.members.rules import Palette
from bot.wordle.canvas import INK, MUTED, PANEL, PAPER, SOFT, Canvas, Picture, blend, colour
from bot.wordle.judge import LENGTH, MAX_GUESSES
from bot.wordle.text import spoken, squares
from solver import Simulation, Turn

_WIDTH = 600
_MARGIN = 28
_FEEDBACK_COUNT = 3**LENGTH


def heat_map(counts: Mapping[str, tuple[int, ...]], palette: Palette, likely: bool = False) -> Picture:
    """Make a heat map of how often each letter is in each place.

    `counts` holds each letter's count in each place, commonest letter first: among `likely` answers, or all.
    """
    by_place = (zip(column, counts, strict=True) for column in zip(*counts.values(), strict=True))
    leaders = ([letter for _, letter in nlargest(3, column)] for column in by_place)
    places = "; ".join(f"{place}: {' '.join(letters).upper()}" for place, letters in enumerate(leaders, 1))
    text = tr("Commonest letters by place. {places}.", places=places)
    if likely:
        heading = tr("Letters by place, as a % of likely answers")
    else:
        heading = tr("Letters by place, as a % of words")
    draw = partial(_draw_heat_map, counts, palette, heading)
    return Picture("letters.png", draw, f"{tr('A heat map.')} {text}", text)


def _draw_heat_map(counts: Mapping[str, tuple[int, ...]], palette: Palette, heading: str) -> bytes:
    """Draw how often each letter comes in each place."""
    canvas = Canvas(_WIDTH, 584)
    step = 40
    canvas.text(_MARGIN, 38, heading, 24, width=_WIDTH - 2 * _MARGIN)
    words = sum(row[0] for row in counts.values())
    most = max(map(max, counts.values()))
    for index, (letter, row) in enumerate(counts.items()):
        half, column = divmod(index, 13)
        x = _MARGIN + 26 + column * step
        top = 106 + half * 254
        canvas.text(x + 19, top - 20, letter.upper(), 24, anchor="mm", bold=True)
        for place, number in enumerate(row):
            heat = (number / most) ** 0.6
            y = top + place * step
            canvas.box(x, y, step - 2, step - 2, blend(PANEL, colour("y", palette), heat), 4)
            if share := round(100 * number / words):
                ink = PAPER if heat > 0.55 else INK
                canvas.text(x + 19, y + 19, str(share), 20, ink, "mm")
            if column == 0:
                canvas.text(_MARGIN + 8, y + 19, str(place + 1), 20, SOFT, "mm")
    return canvas.png()


def feedback_chart(guess: str, chances: Mapping[str, float], palette: Palette) -> Picture:
    """Make a bar chart of the feedbacks that a guess can get.

    `chances` holds each feedback's chance, likeliest first.
    """
    heading = tr(
        "{word} gets {number} of the {total} feedbacks",
        word=guess.upper(),
        number=len(chances),
        total=_FEEDBACK_COUNT,
    )
    likeliest = list(islice(chances.items(), 3))
    alt = " ".join(f"{spoken(Turn(guess, feedback))} {percent(chance)}." for feedback, chance in likeliest)
    text = " · ".join(f"{squares(feedback, palette)} {percent(chance)}" for feedback, chance in likeliest)
    draw = partial(_draw_feedbacks, heading, guess, chances, palette)
    return Picture(
        "feedbacks.png",
        draw,
        tr("A bar chart: {heading}. Likeliest: {feedbacks}", heading=heading, feedbacks=alt),
        tr("{heading}. Likeliest: {feedbacks}", heading=heading, feedbacks=text),
    )


def _draw_feedbacks(heading: str, guess: str, chances: Mapping[str, float], palette: Palette) -> bytes:
    """Draw a chart of the chance of each feedback to a guess."""
    canvas = Canvas(_WIDTH, 400)
    left = 86
    bottom = 340
    height = 250
    most = max(chances.values())
    canvas.text(_MARGIN, 38, heading, 24, width=_WIDTH - 2 * _MARGIN)
    for level in (0, 0.5, 1):
        canvas.box(left, bottom - height * level, 2 * _FEEDBACK_COUNT, 1, MUTED)
        canvas.text(left - 8, bottom - height * level, _fine_percent(most * level), 19, SOFT, "rm")
    for place, chance in enumerate(chances.values()):
        bar = max(1, round(height * chance / most))
        canvas.box(left + 2 * place, bottom - bar, 2, bar, colour("g", palette))
    canvas.text(left, bottom + 26, tr_as("feedbacks", "likeliest"), 20, SOFT, width=170)
    canvas.text(
        left + 2 * _FEEDBACK_COUNT,
        bottom + 26,
        tr_as("feedbacks", "rarest, or impossible"),
        20,
        SOFT,
        "rm",
        width=300,
    )
    for row, (feedback, chance) in enumerate(islice(chances.items(), 3)):
        y = 100 + row * 37
        canvas.turn(320, y, 32, 35, Turn(guess, feedback), palette)
        canvas.text(left + 2 * _FEEDBACK_COUNT, y + 16, _fine_percent(chance), 22, anchor="rm")
    return canvas.png()


def _fine_percent(share: float) -> str:
    """Write a share as a percentage with one decimal."""
    return f"{number_text(100 * share, 1)}%"


def simulation_chart(runs: Mapping[str, Simulation]) -> bytes:
    """Draw each simulation's scores as a row of bars, all on one scale."""
    canvas = Canvas(900, 20 + 210 * len(runs))
    step = 120
    shares = {name: [games / run.games for games in guess_counts(run)] for name, run in runs.items()}
    most = max(map(max, shares.values()))
    for row, (name, run) in enumerate(runs.items()):
        bottom = 190 + row * 210
        canvas.text(_MARGIN, bottom - 152, name, 24, bold=True)
        win_rate = 1 - run.lost / run.games
        canvas.text(872, bottom - 152, f"mean {run.mean:.4f}, {win_rate:.2%} won", 22, SOFT, "rm")
        for column, share in enumerate(shares[name]):
            x = _MARGIN + column * step
            bar = max(1, 100 * share / most)
            lost = column == MAX_GUESSES
            tile_colour = "y" if lost else "g"
            label = "lost" if lost else str(run.boards + column)
            canvas.box(x, bottom - bar, step - 12, bar, colour(tile_colour, Palette.STANDARD))
            canvas.text(x + 54, bottom - bar - 14, f"{share:.1%}", 19, anchor="mm")
            canvas.text(x + 54, bottom + 16, label, 19, SOFT, "mm")
    return canvas.png()


def guess_counts(run: Simulation) -> list[int]:
    """Count the games won in each of the `winning_scores`, and then the games lost."""
    return [*(run.distribution.get(guesses, 0) for guesses in winning_scores(run.boards)), run.lost]


def winning_scores(boards: int) -> range:
    """Return the numbers of guesses that can win: one to six, or on four boards four to nine."""
    return range(boards, boards + MAX_GUESSES)
