"""The coach's first page, and its page about each habit."""

from bot.coach.render.figures import chance_text, saving_text
from bot.coach.render.openers import costly_openers_text, usual_opener_text
from bot.coach.render.progress import progress_text
from bot.coach.rules.lessons import (
    FEWEST_GAMES,
    Coaching,
    Lesson,
    PastTurn,
)
from bot.formats import number_text
from bot.language import tr, tr_count, translatable, with_decimals
from bot.members.rules import Palette
from bot.review.render.findings import clue_text
from bot.review.rules.clues import broken_clues
from bot.review.rules.findings import NOTHING
from bot.review.rules.habits import Habit
from bot.wordle.text import dotted, labelled, lines, turn_line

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
    if coaching.lost_by_choices < NOTHING:
        return tr_count(
            "Over {count} game, your choices were as good as mine. I have nothing to teach you.",
            "Over {count} games, your choices were as good as mine. I have nothing to teach you.",
            coaching.games,
        )
    # Translators: {guesses} is such as "0.20 guesses".
    cost = tr_count(
        "Over {count} game, better choices would have saved you {guesses} a game.",
        "Over {count} games, better choices would have saved you {guesses} a game.",
        coaching.games,
        guesses=_cost_text(coaching.lost_by_choices),
    )
    if not coaching.habits:
        return f"{cost} {tr('I see no habit behind that yet.')}"
    return f"{cost} {tr('Here is where most of it went:')}" if _is_mostly_shown(coaching) else cost


def _cost_text(guesses: float) -> str:
    """Write a mean number of guesses, for a sentence whose form goes by another count."""
    return tr_count("**{count}** guess", "**{count}** guesses", with_decimals(guesses, 2))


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
        return lines(heading, costly_openers_text(coaching))
    if lesson.habit is Habit.OPENER and coaching.openers[0].lapse:
        return lines(heading, usual_opener_text(coaching))
    if example is None:
        return lines(heading, tr(_TIPS[lesson.habit]))
    return lines(heading, labelled(example.game.name, _what_happened(example)))


def lesson_text(lesson: Lesson, palette: Palette) -> str:
    """Return the page about one habit.

    The better word is a spoiler, since the member can try the turn again.
    """
    # Translators: {guesses} is such as "0.20 guesses".
    cost = tr_count(
        "This cost you {guesses} a game, over {count} turn.",
        "This cost you {guesses} a game, over {count} turns.",
        lesson.turns,
        guesses=_cost_text(lesson.cost),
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
        saving_text(f"||{lapse.better.upper()}||", lapse.lost) if example.fits_its_tip else None,
    )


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
                chance=chance_text(lapse.played),
                better=chance_text(lapse.offered),
            )
        case Habit.TRAP if lapse.family:
            fault = tr(
                "It was one of {words} likely words that differ by a single letter.", words=lapse.family
            )
        case Habit.TRAP:
            fault = tr(
                "Your chance to win with it was {chance}, and {better} by testing letters first.",
                chance=chance_text(lapse.played),
                better=chance_text(lapse.offered),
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
