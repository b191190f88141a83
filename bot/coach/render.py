"""The coach's sentences, and its chart of skill."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from bot.coach.rules.lessons import (
    FEWEST_GAMES,
    Coaching,
    Lesson,
    OpenerRecord,
    PastTurn,
    form_games,
    running_means,
)
from bot.coach.rules.openers import OpenerCost
from bot.coach.rules.retries import Retried
from bot.formats import listing, percent
from bot.members.rules import Palette
from bot.review.render.findings import clue_text
from bot.review.rules.clues import broken_clues
from bot.review.rules.habits import Habit
from bot.wordle.canvas import MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.text import count, dotted, lines, score_text, table, turn_line

HABIT_NAMES = {
    Habit.OPENER: "Your opener",
    Habit.MISSED_CLUE: "Missing a clue",
    Habit.RARE_WORD: "Trying rare words",
    Habit.TRAP: "Guessing into traps",
    Habit.NEEDLESS_PROBE: "Playing too safe",
    Habit.WEAK_SPLIT: "Narrowing down slowly",
}
_TIPS = {
    Habit.OPENER: "Open with five different letters, all of them common.",
    Habit.MISSED_CLUE: "Before you enter a word, check it against every row.",
    Habit.RARE_WORD: "The answer is nearly always an everyday word, so try those first.",
    Habit.TRAP: "When many words differ by a letter or two, play one that tests several of those letters.",
    Habit.NEEDLESS_PROBE: "When a word that could win tells you as much, play that one.",
    Habit.WEAK_SPLIT: "Think of a few words that fit, and test the letters in which they differ.",
}
_CLASSIC_ONLY = "-# I coach only classic Wordle: five English letters on one board."
_HABITS_SHOWN = 3
_OPENERS_SHOWN = 6
_OPENERS_NAMED = 3
_FEWEST_CHARTED = 2
_MOST_CHARTED = 100
_NOTHING = 0.005


def too_few_text(games: int, waiting: int, lacking_answer: int, opener: str | None = None) -> str:
    """Return the page that says how to give the coach enough games, below any word on the usual opener."""
    return lines(
        "### Coach",
        opener and f"{opener}\n",
        f"To see your habits, I need the words of {FEWEST_GAMES} games. So far I have {games or 'none'}.",
        _waiting_note(waiting),
        _lost_note(lacking_answer),
        "To add some:",
        "- Play a few practice games here.",
        "- After you paste a Wordle, run `/review` and confirm your words.",
        "-# A game doesn't count if it had a hint, or if you only typed it into `/review`.",
        _CLASSIC_ONLY,
    )


def opener_question(has_guesses: bool) -> str:
    """Ask a member for their usual opener."""
    return lines(
        "**Do you usually open with the same word?** Tell me which, and I'll say what it costs you.",
        "-# The buttons below have my best guess." if has_guesses else None,
    )


def opener_cost_text(cost: OpenerCost, wordles: int) -> str:
    """Say what a member's usual opener costs against the best, a game and over all their Wordles."""
    word = cost.word.upper()
    mode = "-# That is in hard mode, which you mostly play." if cost.hard else None
    if cost.lost < _NOTHING:
        return lines(f"You usually open with **{word}**. I know no better opener.", mode)
    total = round(cost.lost * wordles)
    over_all = (
        f"Over your {count(wordles, 'Wordle')}, that would come to about {count(total, 'guess', 'guesses')}."
    )
    return lines(
        f"You usually open with **{word}**. "
        f"It takes **{cost.lost:.2f}** more guesses a game than **{cost.better.upper()}**, on average.",
        over_all if total else None,
        mode,
    )


def coaching_text(coaching: Coaching, waiting: int = 0, lacking_answer: int = 0) -> str:
    """Return the coach's first page: the costliest habits, and the player's progress."""
    habits = [habit_text(lesson, coaching) for lesson in coaching.habits[:_HABITS_SHOWN]]
    ending = lines(progress_text(coaching), _waiting_note(waiting), _lost_note(lacking_answer), _CLASSIC_ONLY)
    return paragraphs(lines("### Coach", lead_text(coaching)), *habits, ending)


def legend() -> str:
    """Return the page that explains the coach's figures."""
    return lines(
        "### How to read the coach",
        "A turn's **cost** is the guesses that it takes beyond my pick, on average.",
        "A **habit** adds up the costs of one kind of turn, and divides them by all your games. "
        "So 0.20 a game is one extra guess in five games.",
        "**Skill** (of 99) is how near your guesses came to my picks. `/review` shows it for each turn.",
    )


def paragraphs(*parts: str) -> str:
    """Join texts with blank lines, leaving out the empty ones."""
    return "\n\n".join(filter(None, parts))


def _waiting_note(waiting: int) -> str | None:
    """Say how many games still await review, if any do."""
    return f"-# I'm still reviewing {count(waiting, 'more game')}." if waiting else None


def _lost_note(games: int) -> str | None:
    """Say how many lost games can't count for want of their answers, if any."""
    return f"I can't count {count(games, 'lost game')} until you give me the answer." if games else None


def lead_text(coaching: Coaching) -> str:
    """Return the sentence on what better choices would have saved."""
    games = count(coaching.games, "game")
    if coaching.lost_by_choices < _NOTHING:
        return f"Over {games}, your choices were as good as mine. I have nothing to teach you."
    cost = (
        f"Over {games}, better choices would have saved you **{coaching.lost_by_choices:.2f}** guesses a game"
    )
    if not coaching.habits:
        return f"{cost}. I see no habit behind that yet."
    return f"{cost}. Here is where most of it went:" if _is_mostly_shown(coaching) else f"{cost}."


def _is_mostly_shown(coaching: Coaching) -> bool:
    """Return whether the habits shown explain over half of what the player's choices cost."""
    shown = sum(lesson.cost for lesson in coaching.habits[:_HABITS_SHOWN])
    return shown > coaching.lost_by_choices / 2


def habit_text(lesson: Lesson, coaching: Coaching) -> str:
    """Return a habit's name and cost, with an example or a tip."""
    heading = f"**{HABIT_NAMES[lesson.habit]}** · {lesson.cost:.2f} a game"
    example = lesson.example
    if lesson.habit is Habit.OPENER and coaching.costly_openers:
        return lines(heading, _costly_openers(coaching))
    if lesson.habit is Habit.OPENER and coaching.openers[0].lapse:
        return lines(heading, _change_of_opener(coaching))
    if example is None:
        return lines(heading, _TIPS[lesson.habit])
    return lines(heading, f"In {example.game.name}, {_what_happened(example)}.")


def lesson_text(lesson: Lesson, palette: Palette) -> str:
    """Return the page about one habit.

    The better word is a spoiler, since the member can try the turn again.
    """
    text = lines(
        f"### {HABIT_NAMES[lesson.habit]}",
        _TIPS[lesson.habit],
        f"This cost you **{lesson.cost:.2f}** guesses a game, over {count(lesson.turns, 'turn')}.",
    )
    example = lesson.example
    if example is None:
        return lines(text, "-# I'll show one of those turns once its puzzle is over for everyone.")
    lapse = example.lapse
    saving = f"||{lapse.better.upper()}|| takes {lapse.lost:.2f} fewer guesses on average."
    return lines(
        text,
        f"\n**From {example.game.name}**",
        (turn_line(turn, palette) for turn in example.position.turns),
        f"Then {_what_happened(example)}.",
        saving if example.fits_its_tip else None,
    )


def _what_happened(turn: PastTurn) -> str:
    """Say what the player did on a costly turn, and what would have been better."""
    lapse = turn.lapse
    played = f"you played {turn.guess.upper()}"
    if turn.won:
        played = f"you gambled on {turn.guess.upper()} and won"
    match lapse.habit:
        case Habit.OPENER:
            return f"you opened with {turn.guess.upper()}, and {lapse.better.upper()} is quicker on average"
        case Habit.MISSED_CLUE:
            clue = broken_clues(turn.guess, turn.position.turns)[0]
            return f"{played}, but {clue_text(clue)}"
        case Habit.RARE_WORD:
            return (
                f"{played}. Its chance to be the answer was {_chance(lapse.played)}, "
                f"and another word's was {_chance(lapse.offered)}"
            )
        case Habit.TRAP if lapse.family:
            return f"{played}. It was one of {lapse.family} likely words that differ by a single letter"
        case Habit.TRAP:
            return (
                f"{played}. Your chance to win with it was {_chance(lapse.played)}, "
                f"and {_chance(lapse.offered)} by testing letters first"
            )
        case Habit.NEEDLESS_PROBE:
            return f"{played}, which couldn't be the answer. The best guess could have won at once"
        case Habit.WEAK_SPLIT:
            if not 0 < lapse.offered < lapse.played:
                return f"{played}. Another guess is quicker on average"
            return (
                f"{played}. It could leave {lapse.played:,.0f} of the likely words. "
                f"A better guess leaves no more than {lapse.offered:,.0f}"
            )


def _chance(share: float) -> str:
    """Write a probability as a percentage, with "under" and "over" in place of signs."""
    return percent(share).replace("<", "under ").replace(">", "over ")


def openers_text(coaching: Coaching) -> str:
    """Return the page about the player's openers."""
    costly = coaching.costly_openers
    shown = [*costly, *(each for each in coaching.openers if each not in costly)][:_OPENERS_SHOWN]
    rows = [[each.word.upper(), f"{each.games:,}", f"{each.mean:.2f}", _cost(each)] for each in shown]
    others = len(coaching.openers) - len(shown)
    has_usual = 2 * coaching.openers[0].games > coaching.games
    return lines(
        "### Your openers",
        _change_of_opener(coaching) if has_usual or not costly else None,
        _costly_openers(coaching) if costly else None,
        table([["opener", "games", "guesses", "cost"], *rows]),
        f"-# And {count(others, 'other opener')}." if others else None,
        "-# Guesses is your average, with a loss as 7. Over a few games, that is mostly luck.",
        "-# Cost is the guesses that an opener takes beyond my pick, each time.",
    )


def _cost(opener: OpenerRecord) -> str:
    """Write what an opener costs in a game, or a dash if that is nothing."""
    cost = opener.lost / opener.games
    return f"{cost:.2f}" if cost >= _NOTHING else "-"


def _costly_openers(coaching: Coaching) -> str:
    """Say which of the player's openers cost them most."""
    used = count(len(coaching.openers), "opener")
    words = listing([each.word.upper() for each in coaching.costly_openers[:_OPENERS_NAMED]])
    return f"Of your {used}, {words} cost you most."


def _change_of_opener(coaching: Coaching) -> str:
    """Say what the player usually opens with, and whether another word is quicker."""
    usual = coaching.openers[0]
    word = usual.word.upper()
    mode = " in hard mode" if usual.latest.hard else ""
    habit = f"You opened {usual.games:,} of {count(coaching.games, 'game')} with {word}."
    if usual.lapse is None:
        return f"{habit} I know no better opener{mode}."
    better = usual.lapse.better.upper()
    return f"{habit} {better} takes {usual.lapse.lost:.2f} fewer guesses on average{mode}."


def progress_text(coaching: Coaching) -> str:
    """Return the lines on the player's trend in skill and their best win."""
    return lines(_trend(coaching.skills), _best_win_text(coaching))


def _trend(skills: Sequence[float]) -> str | None:
    """Return the sentence that sets recent skill beside earlier skill, compared as they are shown."""
    if not skills:
        return None
    span = form_games(skills)
    if span < FEWEST_GAMES:
        return f"**Your skill** averages {fmean(skills):.0f} out of 99."
    recent = round(fmean(skills[-span:]))
    earlier = round(fmean(skills[-2 * span : -span]))
    lately = f"**Your skill** is {recent} out of 99 in your last {span} rated games"
    if recent == earlier:
        return f"{lately}, as in the {span} before."
    direction = "up" if recent > earlier else "down"
    return f"{lately}, {direction} from {earlier} in the {span} before."


def _best_win_text(coaching: Coaching) -> str | None:
    game = coaching.best_win
    if game is None:
        return None
    words = None if game.is_withheld else " ".join(game.guesses).upper()
    figures = f"{score_text(game.score, game.hard)} with skill {game.skill:.0f}"
    return lines(f"**Your best win** was {game.name}: {figures}.", words and f"-# {words}")


def skill_chart(coaching: Coaching, palette: Palette) -> Picture | None:
    """Return the chart of skill by game, if there are enough games."""
    skills = coaching.skills[-_MOST_CHARTED:]
    if len(skills) < _FEWEST_CHARTED:
        return None
    means = running_means(coaching.skills)[-_MOST_CHARTED:]
    steps = sorted({round(step * (len(means) - 1) / 4) for step in range(5)})
    course = ", ".join(f"{means[step]:.0f}" for step in steps)
    text = f"Your running average of skill over {len(skills)} rated games, oldest first: {course}."
    return Picture("skill.png", partial(_draw_skills, skills, means, palette), f"A line chart. {text}", text)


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

    canvas.text(28, 30, "Skill: each game, and a running average", 24)
    for level in (floor, (floor + 100) // 2, 99):
        canvas.box(left, y_of(level), width, 1, MUTED)
        canvas.text(left - 12, y_of(level), str(level), 20, SOFT, "rm")
    xs = [left + width * number / (len(skills) - 1) for number in range(len(skills))]
    for x, skill in zip(xs, skills, strict=True):
        canvas.box(x - 3, y_of(skill) - 3, 7, 7, SOFT, 3)
    canvas.line(list(zip(xs[-len(means) :], map(y_of, means), strict=True)), colour("g", palette), 4)
    canvas.text(left, bottom + 26, "oldest", 20, SOFT)
    canvas.text(left + width / 2, bottom + 26, f"{len(skills)} rated games", 20, SOFT, "mm")
    canvas.text(left + width, bottom + 26, "latest", 20, SOFT, "rm")
    return canvas.png()


def retry_text(turn: PastTurn, palette: Palette, note: str | None = None) -> str:
    """Return the question of a second try, which shows neither the answer nor any later row."""
    return lines(
        _retry_board(turn, palette),
        f"You played {turn.guess.upper()} next. What would be better?",
        note and f"-# {note}",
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
    return f"{word.upper()} couldn't be the answer: {clue_text(broken[0])}." if broken else None


def _retry_board(turn: PastTurn, palette: Palette) -> str:
    """Show the board as it stood before the turn to try again."""
    return lines(
        "### Try that turn again",
        "-# "
        + dotted(f"Turn {turn.lapse.turn} of {turn.game.name}", "hard mode" if turn.game.hard else None),
        (turn_line(each, palette) for each in turn.position.turns),
    )


def _retry_verdict(retried: Retried) -> str:
    """Say how near a new guess came to the best, which is a spoiler while they can guess again."""
    word = retried.tried.word.upper()
    best = retried.best.word.upper()
    if word == best:
        return f"**Yes! {word} is the best guess that I know.**"
    if retried.is_right:
        how = "as quick as" if retried.lost < _NOTHING else "almost as quick as"
        return f"**Yes! {word}** is {how} my pick, {best}."
    if retried.is_risky:
        return (
            f"**Not yet.** With {word} your chance to win is {_chance(retried.tried.win_chance or 0)}. "
            f"With my pick, ||{best}||, it is {_chance(retried.best.win_chance or 0)}."
        )
    return f"**Not yet.** {word} takes {retried.lost:.2f} more guesses on average than my pick, ||{best}||."


def _against_first(retried: Retried) -> str:
    """Say how the retried guess compares with the one first played."""
    word = retried.tried.word.upper()
    first = retried.first.word.upper()
    if word == first:
        return f"{word} is what you played then."
    if abs(retried.gained) < _NOTHING:
        return f"{word} is as quick as {first}, which you played then."
    more_or_fewer = "fewer" if retried.gained > 0 else "more"
    return (
        f"{word} takes {abs(retried.gained):.2f} {more_or_fewer} guesses than {first}, which you played then."
    )
