"""Guesses by command, by form and in a DM, and the question of where one goes."""

from collections import Counter
from collections.abc import Iterable, Sequence

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.language import tr, translatable
from bot.members.rules import Player
from bot.play.render.games import form_text, word_label
from bot.play.rules.chat import is_listed, one_word
from bot.play.rules.dealing import Wanted
from bot.play.rules.games import Mode
from bot.play.services.games import Games, HeldBack, Sent
from bot.play.services.guess_routing import Destination, WhichGame, word_set_with
from bot.play.services.typed_guesses import TypedGuesses
from bot.ui.actions import Action, Reply
from bot.ui.errors import Objection
from bot.ui.handlers import private
from bot.ui.host import Host
from bot.ui.links import CancelLink, HomeLink, PlayLink
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.request import Request
from bot.ui.screen import PRIMARY, SECONDARY, Button, Prompt, Screen
from bot.vocabulary import call_in
from bot.wordle.judge import shouted
from bot.wordle.text import lines
from cogs.play.games import AskGuessLink, GuessInLink, after_move, game_screen, played_screen
from solver import WordSet

_CHOICES_A_ROW = 2  # so that a phone shows their whole labels
_MOST_CHOICES = 8


@app_commands.command(description=translatable("Make a guess in the game that you played last"))
@app_commands.describe(word=translatable("Your guess"))
@private
async def guess(request: Request, word: str, *, games: Games) -> Screen | None:
    """Play a word in the game that the player last acted in, or ask which game is meant."""
    try:
        return await _play(request, games, word, None, Sent())
    except WhichGame as asked:
        return which_game_screen(str(asked), asked.word, asked.choices)


class GuessIn(GuessInLink):
    """A button that plays a word in one game."""

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        """Play the word."""
        return await _play(request, games, self.word, self.game_id, Sent(self.turns_seen))


class GuessInNew(Action, name="guess-in-new"):
    """A button that plays a word in a game that has yet to be opened."""

    mode: Mode
    word: str
    words: WordSet | None = None
    boards: int | None = None

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        """Open the game, and play the word."""
        wanted = Wanted(self.words, self.boards)
        view = await games.open(request.player, self.mode, None, request.channel, wanted)
        return await _play(request, games, self.word, view.game.id, Sent())


class AskGuess(AskGuessLink):
    """The Guess button on a board."""

    reply = Reply.FORM

    async def run(self, request: Request, *, games: Games) -> Prompt:
        """Open the form for a guess."""
        view = await games.look(request.player, self.game_id)
        game = view.game
        words = game.variant.word_set
        guess = Guess(game.id, game.guesses_made)
        return Prompt(
            tr("Your guess"), guess, form_text(game, view.palette), word_label(words), word_set=words
        )


class Guess(Action, name="guess"):
    """The form for a guess."""

    game_id: int
    turns_seen: int | None = None

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        """Play the typed word. A private board shows a refusal itself, so that the next guess clears it."""
        try:
            return await _play(request, games, request.typed_word, self.game_id, Sent(self.turns_seen))
        except Refusal as refusal:
            view = await games.look(request.player, self.game_id)
            if view.shared:
                raise
            request.keep_typed()
            was_left = view.game.gave_up and view.game.has_lapsed(request.now)  # its board can't say why
            why = refusal if view.is_open or was_left else tr("That guess came too late, and wasn't played.")
            return played_screen(request, games, view, f"❓ {why}")


async def _play(request: Request, games: Games, word: str, game_id: int | None, sent: Sent) -> Screen | None:
    """Play a guess and return the next screen, or ask again if it was held back."""
    try:
        view = await games.guess(request.player, word, request.id, game_id, request.channel, sent)
    except HeldBack as held:
        raise Objection(_asked_again(held)) from None
    return after_move(request, games, view)


def _asked_again(held: HeldBack) -> Screen:
    """Return the screen that offers to guess again or to play a held-back word anyway."""
    game = held.view.game
    label = tr("Play {word} anyway", word=held.word.upper())
    anyway = Button(label, GuessIn(game.id, held.word, game.guesses_made))
    text = lines(f"{held} {tr('No turn was spent.')}", form_text(game, held.view.palette))
    again = Button(tr("Guess again"), AskGuessLink(game.id), PRIMARY)
    return Screen(text, [[again, anyway]], word_set=game.variant.word_set)


def which_game_screen(
    question: str, word: str, choices: Sequence[Destination], more: Sequence[Button] = ()
) -> Screen:
    """Ask which game a word is for, with the likeliest answer first."""
    buttons: list[Button] = []
    seen: Counter[str] = Counter()
    for choice in choices[:_MOST_CHOICES]:
        game = choice.game
        label = _label(choice)
        seen[label] += 1
        if seen[label] > 1:
            label = f"{label} ({seen[label]})"
        in_new = GuessInNew(game.mode, word, game.variant.word_set, game.variant.boards)
        action = GuessIn(game.id, word) if game.id else in_new
        buttons.append(Button(label, action, SECONDARY if buttons else PRIMARY))
    buttons += more
    rows = [buttons[start : start + _CHOICES_A_ROW] for start in range(0, len(buttons), _CHOICES_A_ROW)]
    text = lines(question, f"-# {tr('No turn has been spent.')}")
    return Screen(text, rows, word_set=word_set_with(word, choices))


def _label(choice: Destination) -> str:
    """Name a game that a guess could go to."""
    game = choice.game
    match game.mode:
        case Mode.DAILY:
            return ", ".join([tr("Your daily"), *game.details])
        case Mode.PRACTICE:
            label = tr("Your practice game") if game.id else tr("A new practice game")
            return ", ".join([label, *game.details])
        case Mode.TOGETHER:
            return (
                tr("This channel's shared board") if choice.is_here else tr("The shared board that you left")
            )
        case Mode.CHALLENGE:
            setter = choice.setter
            label = tr("Challenge from {name}", name=setter) if setter else tr("Challenge from a friend")
            if not game.guesses:
                return label
            last_guess = shouted(game.guesses[-1], game.variant.word_set)
            return tr("{challenge}, after {word}", challenge=label, word=last_guess)
        case Mode.RACE:
            return tr("The race")


async def sure_game_in_dm(
    player: Player, word: str, commands: Iterable[str], *, games: Games, typed: TypedGuesses
) -> int | None:
    """Return the game that takes a word typed in a DM without a question, if one does."""
    if (game_id := await typed.under_board(player)) is None:
        return None
    if call_in(word) == "help":
        return None
    view = await games.look(player, game_id)
    rows = game_screen(view, in_dm=True).rows
    buttons = [button.label for row in rows if isinstance(row, Sequence) for button in row]
    return None if await typed.must_ask(view.game, word, [*commands, *buttons]) else game_id


async def _answer_dm(
    message: discord.Message, *, host: Host, games: Games, typed: TypedGuesses
) -> Screen | None:
    """Play a word sent by DM under a board as a guess, or else ask where it should go."""
    if (word := one_word(message.content)) is None:
        return None
    player = author_of(message)
    commands = [command.name for command in host.tree.walk_commands()]
    if game_id := await sure_game_in_dm(player, word, commands, games=games, typed=typed):
        try:
            return game_screen(await games.guess(player, word, message.id, game_id), in_dm=True)
        except Refusal as refusal:
            return game_screen(await games.look(player, game_id), f"❓ {refusal}", in_dm=True)
    if choices := await typed.dm_choices(player, word):
        spelled = choices[0].game.variant.word_set.fold(word)
        question = tr("Is **{word}** a guess? If so, where should it go?", word=spelled.upper())
        instead = Button(tr("Help"), HomeLink()) if call_in(word) else Button(tr("Not a guess"), CancelLink())
        return which_game_screen(question, word, choices, [instead])
    if not is_listed(word):
        return None
    text = tr(
        "You have no open game for **{word}**. For a hint with another game, "
        "it needs five marks after it, such as `{example}`: g is green, y is yellow and b is grey.",
        word=word.upper(),
        example=f"{word} bybbg",
    )
    return Screen(
        text,
        [[Button(tr("Play today's"), PlayLink(), PRIMARY), Button(tr("Practice"), PlayLink(Mode.PRACTICE))]],
    )


PART = Part(commands=[guess], actions=[GuessIn, GuessInNew, AskGuess, Guess], dm_readers=[_answer_dm])
