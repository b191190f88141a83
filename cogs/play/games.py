"""A game's screen, and the moves made on it: guess, give up and share."""

from dataclasses import replace

from discord import app_commands

from bot.client import Tilewise
from bot.render.board import board_picture
from bot.render.games import form_text, give_up_question, guessers_text, share_text, status, title
from bot.render.text import lines
from bot.rules.calendar import date_of, day_text
from bot.rules.games import Game
from bot.services.games import Sitting, WhichGame
from bot.ui.actions import Action, Interaction, Reply
from bot.ui.errands import KeptPost
from bot.ui.layout import typed_word
from bot.ui.links import CancelLink, OpenHintLink, PlayLink, ReviewGameLink, ShowGameLink, WatchBotLink
from bot.ui.parts import Part
from bot.ui.people import player_of
from bot.ui.replies import private
from bot.ui.screen import DANGER, PRIMARY, Button, Option, Prompt, Screen, Select

_MOST_OPTIONS = 25


@app_commands.command(description="Make a guess in the game that you played last")
@app_commands.describe(word="A five-letter word")
@private
async def guess(interaction: Interaction, word: str) -> Screen:
    games = interaction.client.services.games
    player = player_of(interaction)
    try:
        sitting = await games.guess(player, word, interaction.id, channel=interaction.channel_id)
    except WhichGame as asked:
        return _which_game_screen(asked)
    return played_screen(interaction, sitting)


class GuessIn(Action, name="guess-in"):
    game_id: int
    word: str

    async def run(self, interaction: Interaction) -> Screen:
        games = interaction.client.services.games
        player = player_of(interaction)
        return played_screen(interaction, await games.guess(player, self.word, interaction.id, self.game_id))


class AskGuess(Action, name="ask-guess"):
    reply = Reply.FORM
    game_id: int

    async def run(self, interaction: Interaction) -> Prompt:
        sitting = await interaction.client.services.games.look(player_of(interaction), self.game_id)
        return Prompt("Your guess", Guess(self.game_id), form_text(sitting.game, sitting.palette))


class Guess(Action, name="guess"):
    game_id: int

    async def run(self, interaction: Interaction) -> Screen:
        return await GuessIn(self.game_id, typed_word(interaction)).run(interaction)


class ShowGame(ShowGameLink):
    reply = Reply.PRIVATE

    async def run(self, interaction: Interaction) -> Screen:
        sitting = await interaction.client.services.games.show(player_of(interaction), self.game_id)
        return played_screen(interaction, sitting)


class SetGameHard(Action, name="game-hard"):
    game_id: int
    hard: bool

    async def run(self, interaction: Interaction) -> Screen:
        games = interaction.client.services.games
        return played_screen(
            interaction, await games.set_hard(player_of(interaction), self.game_id, self.hard)
        )


class AskGiveUp(Action, name="ask-give-up"):
    reply = Reply.PRIVATE
    game_id: int

    async def run(self, interaction: Interaction) -> Screen:
        games = interaction.client.services.games
        player = player_of(interaction)
        sitting = await games.look(player, self.game_id)
        if not sitting.is_open:
            return game_screen(sitting)
        await games.check_may_give_up(player, self.game_id)
        row = [Button("Give up", GiveUp(self.game_id), DANGER), Button("Keep playing", CancelLink())]
        return Screen(give_up_question(sitting.game), [row])


class GiveUp(Action, name="give-up"):
    game_id: int

    async def run(self, interaction: Interaction) -> Screen:
        games = interaction.client.services.games
        return played_screen(interaction, await games.give_up(player_of(interaction), self.game_id))


class ShareBoard(Action, name="share"):
    reply = Reply.POST
    game_id: int

    async def run(self, interaction: Interaction) -> Screen:
        player = player_of(interaction)
        sitting = await interaction.client.services.games.look(player, self.game_id)
        invitation = [Button("Play today's", PlayLink())] if sitting.game.puzzle is not None else []
        return Screen(share_text(sitting.game, player.name, sitting.palette), [invitation])


class BoardPost(KeptPost, name="board"):
    what = "A shared board"

    game_id: int
    message: int

    async def draw(self, bot: Tilewise) -> Screen | None:
        sitting = await bot.services.games.on_post(self.game_id)
        return game_screen(sitting) if sitting else None


def played_screen(interaction: Interaction, sitting: Sitting, note: str | None = None) -> Screen:
    """A finished game gains the bot's score when the bot has played."""

    async def with_bot() -> Screen:
        return game_screen(await interaction.client.services.games.with_bot(sitting), note)

    is_waiting = sitting.game.over and not sitting.game.bot_guesses
    return replace(game_screen(sitting, note), later=with_bot if is_waiting else None)


def game_screen(sitting: Sitting, note: str | None = None) -> Screen:
    game = sitting.game
    text = lines(
        title(game, sitting.challenger),
        status(game, sitting.is_open, sitting.next_daily),
        guessers_text(game, sitting.guessers),
        note,
    )
    rows = []
    if sitting.is_open:
        rows.append(_while_playing(game))
    elif game.over:
        rows.append(_afterwards(game))
    if (other := sitting.unfinished) and other.puzzle is not None:
        rows.append([Button(f"Finish {day_text(date_of(other.puzzle))}", ShowGame(other.id))])
    return Screen(text, rows, board_picture(game.turns, sitting.palette))


def _while_playing(game: Game) -> list[Button]:
    row = [Button("Guess", AskGuess(game.id), PRIMARY)]
    if game.mode.traits.has_hint_button:
        row.append(Button("Hint", OpenHintLink(game.id)))
    row.append(Button("Give up", AskGiveUp(game.id)))
    if not game.guesses:
        row.append(Button(f"Hard mode: {'on' if game.hard else 'off'}", SetGameHard(game.id, not game.hard)))
    return row


def _afterwards(game: Game) -> list[Button]:
    row = [] if game.mode.traits.is_shared else [Button("Share", ShareBoard(game.id), PRIMARY)]
    if game.guesses:
        row.append(Button("Review", ReviewGameLink(game.id)))
    row.append(Button("Bot's game", WatchBotLink(game.id)))
    if not game.is_contest:
        row.append(Button("Play again", PlayLink(game.mode, game.hard)))
    return row


def _which_game_screen(asked: WhichGame) -> Screen:
    options = [
        Option(
            "This channel's shared board" if game.mode.traits.is_shared else f"Your {game.name}",
            GuessIn(game.id, asked.word),
            description=" ".join(game.guesses).upper() or "No guesses yet",
        )
        for game in asked.choices[:_MOST_OPTIONS]
    ]
    return Screen(lines(str(asked), "-# No turn has been spent."), [Select("Choose a game", options)])


PART = Part(
    errands=[BoardPost],
    commands=[guess],
    actions=[GuessIn, AskGuess, Guess, ShowGame, SetGameHard, AskGiveUp, GiveUp, ShareBoard],
)
