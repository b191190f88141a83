"""A member's skill over time, in words and as a chart."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from bot.coach.rules.lessons import (
    FEWEST_GAMES,
    Coaching,
    form_games,
    running_means,
)
from bot.language import tr, tr_as, tr_count, translatable
from bot.members.rules import Palette
from bot.wordle.canvas import MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.text import lines, score_text

_FEWEST_CHARTED = 2
_MOST_CHARTED = 100


def progress_text(coaching: Coaching) -> str:
    """Return the lines on the player's trend in skill and their best win."""
    return lines(_trend(coaching.skills), _best_win_text(coaching))


def _trend(skills: Sequence[float]) -> str | None:
    """Return the sentence that sets recent skill beside earlier skill, compared as they are shown."""
    if not skills:
        return None
    span = form_games(skills)
    if span < FEWEST_GAMES:
        return tr("**Your skill** averages {skill} out of 99.", skill=round(fmean(skills)))
    recent = round(fmean(skills[-span:]))
    earlier = round(fmean(skills[-2 * span : -span]))
    if recent == earlier:
        trend = translatable(
            "**Your skill** is {skill} out of 99 in your last {games} rated games, as in the {games} before."
        )
    elif recent > earlier:
        trend = translatable(
            "**Your skill** is {skill} out of 99 in your last {games} rated games, "
            "up from {earlier} in the {games} before."
        )
    else:
        trend = translatable(
            "**Your skill** is {skill} out of 99 in your last {games} rated games, "
            "down from {earlier} in the {games} before."
        )
    return tr(trend, skill=recent, earlier=earlier, games=span)


def _best_win_text(coaching: Coaching) -> str | None:
    game = coaching.best_win
    if game is None:
        return None
    words = None if game.is_withheld else " ".join(game.guesses).upper()
    best = tr(
        "**Your best win** was {score} with skill {skill} ({game}).",
        score=score_text(game.score, game.hard),
        skill=round(game.skill or 0),
        game=game.name,
    )
    return lines(best, words and f"-# {words}")


def skill_chart(coaching: Coaching, palette: Palette) -> Picture | None:
    """Return the chart of skill by game, if there are enough games."""
    skills = coaching.skills[-_MOST_CHARTED:]
    if len(skills) < _FEWEST_CHARTED:
        return None
    means = running_means(coaching.skills)[-_MOST_CHARTED:]
    steps = sorted({round(step * (len(means) - 1) / 4) for step in range(5)})
    course = ", ".join(f"{means[step]:.0f}" for step in steps)
    text = tr(
        "Your running average of skill over {games} rated games, oldest first: {skills}.",
        games=len(skills),
        skills=course,
    )
    draw = partial(_draw_skills, skills, means, palette)
    return Picture("skill.png", draw, f"{tr('A line chart.')} {text}", text)


def _draw_skills(skills: Sequence[float], means: Sequence[float], palette: Palette) -> bytes:
    """Draw a chart of each game's skill and its running average."""
    canvas = Canvas(600, 270)
    left = 66
    width = 506
    bottom = 222
    height = 156
    floor = min(int(min(*skills, *means)) // 20 * 20, 80)

    def y_of(skill: float) -> float:
        """Return the y at which a skill is plotted."""
        return bottom - height * (skill - floor) / (99 - floor)

    canvas.text(28, 30, tr("Skill: each game, and a running average"), 24, width=544)
    for level in (floor, (floor + 100) // 2, 99):
        canvas.box(left, y_of(level), width, 1, MUTED)
        canvas.text(left - 12, y_of(level), str(level), 20, SOFT, "rm")
    xs = [left + width * number / (len(skills) - 1) for number in range(len(skills))]
    for x, skill in zip(xs, skills, strict=True):
        canvas.box(x - 3, y_of(skill) - 3, 7, 7, SOFT, 3)
    canvas.line(list(zip(xs[-len(means) :], map(y_of, means), strict=True)), colour("g", palette), 4)
    canvas.text(left, bottom + 26, tr_as("games", "oldest"), 20, SOFT, width=130)
    games = tr_count("{count} rated game", "{count} rated games", len(skills))
    canvas.text(left + width / 2, bottom + 26, games, 20, SOFT, "mm", width=220)
    canvas.text(left + width, bottom + 26, tr_as("games", "latest"), 20, SOFT, "rm", width=130)
    return canvas.png()
