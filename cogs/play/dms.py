"""A word that is typed in a DM."""

import discord

from bot.errors import Refusal
from bot.play.rules.chat import is_listed, one_word
from bot.play.rules.games import Mode
from bot.play.services.games import Games
from bot.play.services.typed_guesses import TypedGuesses
from bot.ui.links import CancelLink, PlayLink
from bot.ui.parts import Part
from bot.ui.people import author_of
from bot.ui.screen import PRIMARY, Button, Screen
from cogs.play.guesses import which_game_screen
from cogs.play.screens import game_screen


async def _answer(message: discord.Message, *, games: Games, typed: TypedGuesses) -> Screen | None:
    """Under a board it is a guess. Anywhere else, no turn is spent without a question."""
    if (word := one_word(message.content)) is None:
        return None
    player = author_of(message)
    if game_id := await typed.under_board(player, word):
        try:
            return game_screen(await games.guess(player, word, message.id, game_id), in_dm=True)
        except Refusal as refusal:
            return game_screen(await games.look(player, game_id), f"❓ {refusal}", in_dm=True)
    if choices := await typed.dm_choices(player, word):
        spelled = choices[0].game.variant.word_set.fold(word)
        question = f"Is **{spelled.upper()}** a guess? If so, where should it go?"
        return which_game_screen(question, word, choices, [Button("Not a guess", CancelLink())])
    if not is_listed(word):
        return None
    text = (
        f"You have no open game for **{word.upper()}**. For a hint with another game, "
        f"it needs five marks after it, such as `{word} bybbg`: g is green, y is yellow and b is grey."
    )
    return Screen(
        text, [[Button("Play today's", PlayLink(), PRIMARY), Button("Practice", PlayLink(Mode.PRACTICE))]]
    )


PART = Part(dm_readers=[_answer])
