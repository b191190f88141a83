"""The words around a hosted game."""

from collections.abc import Sequence
from datetime import datetime

from bot.dates.puzzles import date_of
from bot.formats import day_text, language_name, listing
from bot.language import tr, tr_count, translatable
from bot.members.rules import Palette, Player
from bot.play.render.boards import summary_text
from bot.play.rules.games import Game
from bot.results.rules.ranking import Entry
from bot.wordle.decency import masked
from bot.wordle.judge import LOSS
from bot.wordle.text import countdown, dotted, escape, lines, name_text, score_text, squares, turn_line
from solver import WordSet

RULES = translatable(
    "Find the secret word. After each guess, a letter in a square is in the right place, "
    "one in a circle belongs elsewhere, and one in an outline is absent."
)
_FRIENDS_SHOWN = 8


def heading(game: Game, challenger: str | None) -> str:
    """Return the top line of a game's screen."""
    return "### " + dotted(
        tr("Challenge from {name}", name=escape(challenger)) if challenger else game.mode.heading,
        game.variant.label,
        day_text(date_of(game.puzzle)) if game.puzzle is not None else None,
        tr("hard") if game.hard else None,
        tr("assisted") if game.assisted else None,
    )


def word_label(word_set: WordSet) -> str:
    """Return the label of a form's field, such as `A word of 5 letters in Spanish`."""
    if word_set.language == WordSet.LIVE.language:
        return tr("A word of {length} letters", length=word_set.length)
    # Translators: a form's label, of at most 45 characters.
    return tr(
        "A word of {length} letters in {language}",
        length=word_set.length,
        language=language_name(word_set.language),
    )


def game_score(game: Game) -> str:
    """Return a game's score as text, such as `4/6`, or on four boards `X/9`."""
    star = "\\*" if game.hard else ""
    return f"{game.score or 'X'}/{game.variant.turns}{star}"


def found_text(game: Game) -> str:
    """Say how many of a game's boards are solved."""
    return tr("{found} of {boards} found", found=game.found, boards=game.variant.boards)


def reveal_text(answer: str) -> str:
    """Say what a game's word was, or its words."""
    words = [f"**{word.upper()}**" for word in answer.split()]
    if len(words) == 1:
        return tr("The word was {word}.", word=words[0])
    return tr("The words were {words}.", words=listing(words))


def guesses_line(game: Game) -> str:
    """List a game's guesses, masked by its own word set, since one screen may list several games."""
    return f"-# {masked(' '.join(game.guesses).upper(), game.variant.word_set)}"


def last_move_text(game: Game, palette: Palette) -> str:
    """Show a game's last guess, and what came of it."""
    if game.variant.boards == 1:
        return turn_line(game.turns[-1], palette)
    return dotted(f"`{game.guesses[-1].upper()}`", found_text(game))


def caveats(game: Game) -> str:
    """Return what stands beside a game's score, such as `assisted` or `gave up`."""
    return dotted(
        tr("assisted") if game.assisted else None,
        tr("gave up") if game.gave_up else None,
        tr("unfinished") if game.cut_short else None,
    )


def guessers_text(game: Game, guessers: Sequence[Player]) -> str | None:
    """Say who made each guess of a shared game, since names can't be drawn."""
    names = [escape(guesser.name) or tr("A member") for guesser in guessers]
    named = zip(game.guesses, names, strict=False)
    credits = dotted(*(f"`{word.upper()}`\u00a0{name}" for word, name in named))
    return f"-# {credits}" if credits else None


def status_in_play(game: Game, how_to_guess: str) -> str:
    """Say how an unfinished game stands, and how to guess: at first, or always if others may join."""
    ends = ""
    if game.race and game.closes:
        ends = " " + tr("The round ends {when}.", when=countdown(game.closes))
    found = f"{found_text(game)}. " if game.found else ""
    says_how = game.mode.traits.is_shared or not game.guesses
    return lines(f"{found}{_guesses_left(game)}.{ends}", f"-# {how_to_guess}" if says_how else None)


def undone_text(game: Game) -> str | None:
    """Say how many of a game's guesses were taken back, if any were."""
    if not game.undone:
        return None
    return tr_count("{count} guess was taken back.", "{count} guesses were taken back.", game.undone)


def outcome(game: Game) -> str:
    """Say how a game ended, and how the bot did."""
    if not game.over:
        return tr("This daily's date has passed.") if game.puzzle is not None else tr("Time is up.")
    word = reveal_text(game.answer)
    if game.score:
        ending = _solved_text(game.score)
    elif game.cut_short:
        ending = f"{tr('Time is up.') if game.race else tr('The challenge has closed.')} {word}"
    else:
        ending = f"{tr('Given up.')} {word}" if game.gave_up else word
    return (
        f"{ending} {_against_bot(game, game.bot_guesses)}" if game.bot_guesses and not game.race else ending
    )


def outcome_before_the_end(game: Game) -> str:
    """Say how a racer did, without the word, while others play on."""
    missed = tr("You didn't get it.") if game.variant.boards == 1 else f"{found_text(game)}."
    ending = _solved_text(game.score) if game.score else missed
    if game.variant.boards == 1:
        reveal = tr("The race's post shows the word when the round ends.")
    else:
        reveal = tr("The race's post shows the words when the round ends.")
    return f"{ending} {reveal}"


def _solved_text(guesses: int) -> str:
    """Announce a win."""
    return f"**{tr('Solved in {guesses}!', guesses=guesses)}**"


def more_text(more: int) -> str:
    """Count the people that a list leaves out, as its last item."""
    return tr_count("{count} more", "{count} more", more)


def rest_line(rest: int) -> str | None:
    """Count the people that a post has no line for, if there are any."""
    return f"-# {tr_count('and {count} more', 'and {count} more', rest)}" if rest > 0 else None


def after_daily(streak: int, friends: Sequence[Entry], next_daily: datetime | None) -> str:
    """Show the streak, friends' scores and next daily under a finished daily."""
    scores = [_friends_score(friend) for friend in friends[:_FRIENDS_SHOWN]]
    more = len(friends) - len(scores)
    run = tr_count("Your streak is **{count} day**.", "Your streak is **{count} days**.", streak)
    return lines(
        f"🔥 {run}" if streak else None,
        tr("Friends: {scores}", scores=dotted(*scores, more_text(more) if more else None))
        if scores
        else None,
        f"-# {tr('Next daily {when}', when=countdown(next_daily))}" if next_daily else None,
    )


def _friends_score(friend: Entry) -> str:
    """Write a friend's name and score so that they stay on one line."""
    score = score_text(None if friend.figure is None else int(friend.figure))
    parts = [name_text(friend.player, friend.name), score]
    if friend.assisted:
        parts.append(f"({tr('assisted')})")
    return "\u00a0".join(parts)


def _guesses_left(game: Game) -> str:
    return tr_count("{count} guess left", "{count} guesses left", game.turns_left)


def _against_bot(game: Game, bot_guesses: int) -> str:
    """Say how the player's score compares with the bot's."""
    if bot_guesses == LOSS:
        return tr("The bot missed it.") if game.score else tr("The bot missed it too.")
    if game.score == bot_guesses:
        return tr("The bot took {guesses} too.", guesses=bot_guesses)
    if game.score and game.score < bot_guesses and not game.assisted:
        return tr("You beat the bot, which took {guesses}.", guesses=bot_guesses)
    return tr("The bot took {guesses}.", guesses=bot_guesses)


def form_text(game: Game, palette: Palette) -> str:
    """Show the game so far in a form, which covers its board on a phone."""
    return lines(
        summary_text(game, palette),
        tr("This game is over.")
        if game.over
        else dotted(_guesses_left(game), tr("hard mode") if game.hard else None),
    )


def give_up_question(game: Game) -> str:
    """Ask whether to give a game up, and say what that costs."""
    if game.race:
        question = tr("Give up this game ({game})?", game=game.name)
    elif game.variant.boards == 1:
        question = tr("Give up this game ({game}) and see the word?", game=game.name)
    else:
        question = tr("Give up this game ({game}) and see the words?", game=game.name)
    return lines(question, game.mode.traits.price_of_giving_up)


def share_text(game: Game, name: str, palette: Palette) -> str:
    """Show a game in colours only. It never says Wordle, so no bot takes it for a Wordle result."""
    score = f"**{game_score(game)}**"
    # Translators: {game} is such as "daily, 25 Dec" or "practice".
    header = dotted(f"**{escape(name)}**", tr("Tilewise {game}", game=game.name), score, caveats(game))
    if game.variant.boards == 1:
        return lines(header, (squares(turn.feedback, palette) for turn in game.turns))
    # Every board's grid would be more squares than a client draws.
    turns = [game.found_at(answer) for answer in game.answers]
    boards = [f"{squares('g' if turn else 'b', palette)}\u00a0{turn or 'X'}" for turn in turns]
    return lines(header, " ".join(boards), f"-# {tr('The guess that solved each board')}")
