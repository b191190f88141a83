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
from bot.formats import listing, number_text, percent
from bot.language import tr, tr_as, tr_count, translatable
from bot.members.rules import Palette
from bot.review.render.findings import clue_text
from bot.review.rules.clues import broken_clues
from bot.review.rules.habits import Habit
from bot.wordle.canvas import MUTED, SOFT, Canvas, Picture, colour
from bot.wordle.text import dotted, lines, score_text, table, turn_line

HABIT_NAMES = {
    Habit.OPENER: translatable("Your opener"),
    Habit.MISSED_CLUE: translatable("Missing a clue"),
    Habit.RARE_WORD: translatable("Trying rare words"),
    Habit.TRAP: translatable("Guessing into traps"),
    Habit.NEEDLESS_PROBE: translatable("Playing too safe"),
    Habit.WEAK_SPLIT: translatable("Narrowing down slowly"),
}
_TIPS = {
    Habit.OPENER: translatable("Open with five different letters, all of them common."),
    Habit.MISSED_CLUE: translatable("Before you enter a word, check it against every row."),
    Habit.RARE_WORD: translatable("The answer is nearly always an everyday word, so try those first."),
    Habit.TRAP: translatable(
        "When many words differ by a letter or two, play one that tests several of those letters."
    ),
    Habit.NEEDLESS_PROBE: translatable("When a word that could win tells you as much, play that one."),
    Habit.WEAK_SPLIT: translatable(
        "Think of a few words that fit, and test the letters in which they differ."
    ),
}
_CLASSIC_ONLY = translatable("I coach only classic Wordle: five English letters on one board.")
_HABITS_SHOWN = 3
_OPENERS_SHOWN = 6
_OPENERS_NAMED = 3
_FEWEST_CHARTED = 2
_MOST_CHARTED = 100
_NOTHING = 0.005


def too_few_text(games: int, waiting: int, lacking_answer: int, opener: str | None = None) -> str:
    """Return the page that says how to give the coach enough games, below any word on the usual opener."""
    needed = tr("To see your habits, I need the words of {games} games.", games=FEWEST_GAMES)
    so_far = tr("So far I have {games}.", games=games) if games else tr("So far I have none.")
    return lines(
        f"### {tr('Coach')}",
        opener and f"{opener}\n",
        f"{needed} {so_far}",
        _waiting_note(waiting),
        _lost_note(lacking_answer),
        tr("To add some:"),
        "- " + tr("Play a few practice games here."),
        "- " + tr("After you paste a Wordle, run `/review` and confirm your words."),
        "-# " + tr("A game doesn't count if it had a hint, or if you only typed it into `/review`."),
        f"-# {tr(_CLASSIC_ONLY)}",
    )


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
    if cost.lost < _NOTHING:
        return lines(f"{usual} {tr('I know no better opener.')}", mode)
    takes = tr(
        "It takes **{guesses}** more guesses a game than **{word}**, on average.",
        guesses=number_text(cost.lost, 2),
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


def coaching_text(coaching: Coaching, waiting: int = 0, lacking_answer: int = 0) -> str:
    """Return the coach's first page: the costliest habits, and the player's progress."""
    habits = [habit_text(lesson, coaching) for lesson in coaching.habits[:_HABITS_SHOWN]]
    ending = lines(
        progress_text(coaching), _waiting_note(waiting), _lost_note(lacking_answer), f"-# {tr(_CLASSIC_ONLY)}"
    )
    return paragraphs(lines(f"### {tr('Coach')}", lead_text(coaching)), *habits, ending)


def legend() -> str:
    """Return the page that explains the coach's figures."""
    return lines(
        f"### {tr('How to read the coach')}",
        tr("A turn's **cost** is the guesses that it takes beyond my pick, on average."),
        tr(
            "A **habit** adds up the costs of one kind of turn, and divides them by all your games. "
            "So 0.20 a game is one extra guess in five games."
        ),
        tr("**Skill** (of 99) is how near your guesses came to my picks. `/review` shows it for each turn."),
    )


def paragraphs(*parts: str) -> str:
    """Join texts with blank lines, leaving out the empty ones."""
    return "\n\n".join(filter(None, parts))


def _waiting_note(waiting: int) -> str | None:
    """Say how many games still await review, if any do."""
    note = tr_count(
        "I'm still reviewing {count} more game.", "I'm still reviewing {count} more games.", waiting
    )
    return f"-# {note}" if waiting else None


def _lost_note(games: int) -> str | None:
    """Say how many lost games can't count for want of their answers, if any."""
    if not games:
        return None
    return tr_count(
        "I can't count {count} lost game until you give me the answer.",
        "I can't count {count} lost games until you give me the answer.",
        games,
    )


def lead_text(coaching: Coaching) -> str:
    """Return the sentence on what better choices would have saved."""
    if coaching.lost_by_choices < _NOTHING:
        return tr_count(
            "Over {count} game, your choices were as good as mine. I have nothing to teach you.",
            "Over {count} games, your choices were as good as mine. I have nothing to teach you.",
            coaching.games,
        )
    cost = tr_count(
        "Over {count} game, better choices would have saved you **{guesses}** guesses a game.",
        "Over {count} games, better choices would have saved you **{guesses}** guesses a game.",
        coaching.games,
        guesses=number_text(coaching.lost_by_choices, 2),
    )
    if not coaching.habits:
        return f"{cost} {tr('I see no habit behind that yet.')}"
    return f"{cost} {tr('Here is where most of it went:')}" if _is_mostly_shown(coaching) else cost


def _is_mostly_shown(coaching: Coaching) -> bool:
    """Return whether the habits shown explain over half of what the player's choices cost."""
    shown = sum(lesson.cost for lesson in coaching.habits[:_HABITS_SHOWN])
    return shown > coaching.lost_by_choices / 2


def habit_text(lesson: Lesson, coaching: Coaching) -> str:
    """Return a habit's name and cost, with an example or a tip."""
    # Translators: guesses lost in each game, such as 0.20.
    cost = tr("{guesses} a game", guesses=number_text(lesson.cost, 2))
    heading = dotted(f"**{tr(HABIT_NAMES[lesson.habit])}**", cost)
    example = lesson.example
    if lesson.habit is Habit.OPENER and coaching.costly_openers:
        return lines(heading, _costly_openers(coaching))
    if lesson.habit is Habit.OPENER and coaching.openers[0].lapse:
        return lines(heading, _change_of_opener(coaching))
    if example is None:
        return lines(heading, tr(_TIPS[lesson.habit]))
    return lines(heading, f"{example.game.name}: {_what_happened(example)}")


def lesson_text(lesson: Lesson, palette: Palette) -> str:
    """Return the page about one habit.

    The better word is a spoiler, since the member can try the turn again.
    """
    cost = tr_count(
        "This cost you **{guesses}** guesses a game, over {count} turn.",
        "This cost you **{guesses}** guesses a game, over {count} turns.",
        lesson.turns,
        guesses=number_text(lesson.cost, 2),
    )
    text = lines(f"### {tr(HABIT_NAMES[lesson.habit])}", tr(_TIPS[lesson.habit]), cost)
    example = lesson.example
    if example is None:
        return lines(text, "-# " + tr("I'll show one of those turns once its puzzle is over for everyone."))
    lapse = example.lapse
    return lines(
        text,
        f"\n**{example.game.name}**",
        (turn_line(turn, palette) for turn in example.position.turns),
        _what_happened(example),
        _saving(f"||{lapse.better.upper()}||", lapse.lost) if example.fits_its_tip else None,
    )


def _saving(word: str, guesses: float, hard: bool = False) -> str:
    """Say how many guesses a better word saves."""
    saved = number_text(guesses, 2)
    if hard:
        return tr("{word} takes {guesses} fewer guesses on average in hard mode.", word=word, guesses=saved)
    return tr("{word} takes {guesses} fewer guesses on average.", word=word, guesses=saved)


def _what_happened(turn: PastTurn) -> str:
    """Say what the player did on a costly turn, and what would have been better."""
    word = turn.guess.upper()
    lapse = turn.lapse
    played = (
        tr("You gambled on {word} and won.", word=word) if turn.won else tr("You played {word}.", word=word)
    )
    match lapse.habit:
        case Habit.OPENER:
            better = lapse.better.upper()
            return tr("You opened with {word}, and {better} is quicker on average.", word=word, better=better)
        case Habit.MISSED_CLUE:
            clue = broken_clues(turn.guess, turn.position.turns)[0]
            fault = tr("It couldn't be the answer: {clue}.", clue=clue_text(clue))
        case Habit.RARE_WORD:
            fault = tr(
                "Its chance to be the answer was {chance}, and another word's was {better}.",
                chance=_chance(lapse.played),
                better=_chance(lapse.offered),
            )
        case Habit.TRAP if lapse.family:
            fault = tr(
                "It was one of {words} likely words that differ by a single letter.", words=lapse.family
            )
        case Habit.TRAP:
            fault = tr(
                "Your chance to win with it was {chance}, and {better} by testing letters first.",
                chance=_chance(lapse.played),
                better=_chance(lapse.offered),
            )
        case Habit.NEEDLESS_PROBE:
            fault = tr("It couldn't be the answer. The best guess could have won at once.")
        case Habit.WEAK_SPLIT if 0 < lapse.offered < lapse.played:
            fault = tr(
                "It could leave {left} of the likely words. A better guess leaves no more than {fewer}.",
                left=number_text(lapse.played),
                fewer=number_text(lapse.offered),
            )
        case Habit.WEAK_SPLIT:
            fault = tr("Another guess is quicker on average.")
    return f"{played} {fault}"


def _chance(share: float) -> str:
    """Write a probability as a percentage, with "under" and "over" in place of signs."""
    text = percent(share)
    if text.startswith("<"):
        return tr("under {percent}", percent=text.removeprefix("<"))
    return tr("over {percent}", percent=text.removeprefix(">")) if text.startswith(">") else text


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
        _change_of_opener(coaching) if has_usual or not costly else None,
        _costly_openers(coaching) if costly else None,
        table([header, *rows]),
        f"-# {more}" if others else None,
        "-# " + tr("Guesses is your average, with a loss as 7. Over a few games, that is mostly luck."),
        "-# " + tr("Cost is the guesses that an opener takes beyond my pick, each time."),
    )


def _cost(opener: OpenerRecord) -> str:
    """Write what an opener costs in a game, or a dash if that is nothing."""
    cost = opener.lost / opener.games
    return number_text(cost, 2) if cost >= _NOTHING else "-"


def _costly_openers(coaching: Coaching) -> str:
    """Say which of the player's openers cost them most."""
    words = [each.word.upper() for each in coaching.costly_openers[:_OPENERS_NAMED]]
    return tr_count(
        "Of your {openers} openers, {words} cost you most.",
        "Of your {openers} openers, {words} cost you most.",
        len(words),
        openers=number_text(len(coaching.openers)),
        words=listing(words),
    )


def _change_of_opener(coaching: Coaching) -> str:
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
        return f"{habit} {_saving(usual.lapse.better.upper(), usual.lapse.lost, usual.latest.hard)}"
    best = (
        tr("I know no better opener in hard mode.") if usual.latest.hard else tr("I know no better opener.")
    )
    return f"{habit} {best}"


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
    if retried.is_right and retried.lost < _NOTHING:
        return tr("**Yes! {word}** is as quick as my pick, {best}.", word=word, best=best)
    if retried.is_right:
        return tr("**Yes! {word}** is almost as quick as my pick, {best}.", word=word, best=best)
    if retried.is_risky:
        return tr(
            "**Not yet.** With {word} your chance to win is {chance}. With my pick, {best}, it is {better}.",
            word=word,
            chance=_chance(retried.tried.win_chance or 0),
            best=f"||{best}||",
            better=_chance(retried.best.win_chance or 0),
        )
    return tr(
        "**Not yet.** {word} takes {guesses} more guesses on average than my pick, {best}.",
        word=word,
        guesses=number_text(retried.lost, 2),
        best=f"||{best}||",
    )


def _against_first(retried: Retried) -> str:
    """Say how the retried guess compares with the one first played."""
    word = retried.tried.word.upper()
    first = retried.first.word.upper()
    if word == first:
        return tr("{word} is what you played then.", word=word)
    if abs(retried.gained) < _NOTHING:
        return tr("{word} is as quick as {first}, which you played then.", word=word, first=first)
    if retried.gained > 0:
        against = translatable("{word} takes {guesses} fewer guesses than {first}, which you played then.")
    else:
        against = translatable("{word} takes {guesses} more guesses than {first}, which you played then.")
    return tr(against, word=word, guesses=number_text(abs(retried.gained), 2), first=first)
