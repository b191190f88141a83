"""A game's screen, and every button on it but Guess."""

from dataclasses import replace

import discord

from bot.dates.puzzles import date_of
from bot.errors import Refusal
from bot.formats import day_text
from bot.language import tr, tr_as
from bot.play.render.boards import game_picture
from bot.play.render.games import (
    RULES,
    after_daily,
    give_up_question,
    guessers_text,
    heading,
    last_move_text,
    outcome,
    outcome_before_the_end,
    share_text,
    status_in_play,
    undone_text,
)
from bot.play.rules.games import Mode, check_may_give_up
from bot.play.services.game_views import GameView
from bot.play.services.games import Games
from bot.play.services.typed_guesses import TypedGuesses
from bot.ui.actions import Action, OnBoard, Reply
from bot.ui.delivery import post, send
from bot.ui.host import Host
from bot.ui.links import (
    CancelLink,
    OfferToBringLink,
    OpenHintLink,
    PlayLink,
    ReviewGameLink,
    ShowGameLink,
    WatchBotLink,
)
from bot.ui.parts import Part
from bot.ui.request import Request
from bot.ui.screen import DANGER, PRIMARY, Button, Layout, Screen
from bot.wordle.judge import shouted
from bot.wordle.text import dotted, lines


class AskGuessLink(OnBoard, name="ask-guess"):
    """The Guess button, which `guesses.py` handles."""


class GuessInLink(Action, name="guess-in"):
    """A button that plays a word in one game, which `guesses.py` handles."""

    game_id: int
    word: str
    turns_seen: int | None = None


class NextWordLink(Action, name="next-word"):
    """The Next word button, which `races.py` handles."""

    race_id: int
    after: int  # the round


def played_screen(request: Request, games: Games, view: GameView, note: str | None = None) -> Screen:
    """Return a game's screen as the answer to a request. A finished one gains the bot's score later."""
    in_dm = request.is_in_dm

    async def with_bot() -> Screen:
        """Return the game's screen once the bot's score is known."""
        scored = await games.with_bot_guesses(view.game)
        with request.for_audience():
            return game_screen(replace(view, game=scored), note, in_dm)

    game = view.game
    is_waiting = game.awaits_bot and not game.race
    with request.for_audience():
        return replace(game_screen(view, note, in_dm), later=with_bot if is_waiting else None)


def game_screen(view: GameView, note: str | None = None, in_dm: bool = False) -> Screen:
    """Return a game's picture, text and buttons."""
    game = view.game
    notice = view.shared.notice if view.shared and view.is_open else None
    text = lines(
        heading(game, view.challenger),
        _status(view, in_dm),
        guessers_text(game, view.guessers),
    )
    # Below the picture, since a tall board pushes whatever is above it off a phone's screen.
    footer = lines(f"❓ {notice}" if notice else None, note)
    rows = [
        _while_playing(view, in_dm) if view.is_open else _looking_back(view),
        _what_next(view),
    ]
    picture = game_picture(game, view.palette)
    return Screen(text, rows, picture, board_of=game.id, footer=footer, word_set=game.variant.word_set)


def _status(view: GameView, in_dm: bool) -> str:
    """Say where a game stands: waiting, in play or over."""
    game = view.game
    if game.is_in_lobby:
        return tr("This race never started.") if game.over else tr("The race hasn't started yet.")
    if view.is_open:
        return status_in_play(game, _how_to_guess(view, in_dm))
    if view.is_round_running:
        return outcome_before_the_end(game)
    return lines(outcome(game), undone_text(game), after_daily(view.streak, view.friends, view.next_daily))


def _how_to_guess(view: GameView, in_dm: bool) -> str:
    """Tell the player how to make a guess here."""
    if view.shared is None:
        return tr("Type your guess here.") if in_dm else tr("Press Guess, or type `/guess`.")
    if view.in_server or view.shared.is_kept:
        return tr(
            "Anyone can press Guess, or reply with a word. "
            "Once you have guessed, just type words, within ten minutes of the last move."
        )
    return tr("Anyone can press Guess.")


def _while_playing(view: GameView, in_dm: bool) -> list[Button]:
    """Return the buttons for a game in play."""
    game = view.game
    traits = game.mode.traits
    row = [Button(tr_as("a button that makes a guess", "Guess"), AskGuessLink(game.id), PRIMARY)]
    if traits.is_shared and game.guesses:
        row.append(Button(tr("Undo"), UndoGuess(game.id, len(game.guesses), game.undone)))
    if traits.has_hint_button:
        row.append(Button(tr("Hint"), OpenHintLink(game.id)))
    row.append(Button(tr("Give up"), AskGiveUp(game.id, in_place=not traits.is_shared)))
    if game.variant.boards == 1 and not (game.guesses or traits.has_rounds):
        label = tr("Hard mode: on") if game.hard else tr("Hard mode: off")
        row.append(Button(label, SetGameHard(game.id, not game.hard)))
    if not (in_dm or traits.is_shared):
        row.append(Button(tr("Play in DM"), MoveToDm(game.id)))
    if in_dm and game.is_contest:
        row.append(Button(tr("Rules"), ShowRules(game.id)))
    return row


def _looking_back(view: GameView) -> list[Button]:
    """Return the buttons for a finished game: post it, review it and watch the bot."""
    game = view.game
    if not game.over or view.is_round_running or game.is_in_lobby:
        return []
    has_own_post = game.mode.traits.is_shared or game.mode.traits.has_rounds
    row = [] if has_own_post or not game.attempted else [Button(tr("Post"), ShareBoard(game.id), PRIMARY)]
    if game.variant.boards > 1:  # reviews are of one board
        return row
    if game.guesses:
        row.append(Button(tr("Review"), ReviewGameLink(game.id)))
    return [*row, Button(tr("Bot's game"), WatchBotLink(game.id))]


def _what_next(view: GameView) -> list[Button]:
    """Return the buttons that lead to another game."""
    game = view.game
    row = []
    if view.unfinished:
        day = day_text(date_of(view.unfinished.result.puzzle))
        row.append(Button(tr("Finish {day}", day=day), ShowGameLink(view.unfinished.id)))
    if view.is_open:
        if view.shared and (word := view.shared.offered):
            label = tr("Play {word}", word=shouted(word, game.variant.word_set))
            row.append(Button(label, GuessInLink(game.id, word, game.guesses_made), PRIMARY))
        return row
    match game.mode:
        case Mode.DAILY:
            if view.next_daily is None:
                row.append(Button(tr("Play today's"), PlayLink.of(Mode.DAILY, game.variant), PRIMARY))
            row.append(Button(tr("Practice"), PlayLink.of(Mode.PRACTICE, game.variant)))
            if view.in_server:
                row.append(Button(tr("Start a race"), PlayLink.of(Mode.RACE, game.variant)))
            if view.could_be_brought:
                row.append(Button(tr("Count it in a server"), OfferToBringLink(game.id)))
        case Mode.PRACTICE | Mode.TOGETHER:
            # Practice follows the player's own setting, which an older board mustn't change.
            hard = True if game.hard and game.mode.traits.needs_company else None
            row.append(Button(tr("Play again"), PlayLink.of(game.mode, game.variant, hard)))
        case Mode.RACE:
            if (race := view.race) and not race.closed:
                has_moved_on = race.is_running and not view.is_round_running
                after = race.round - 1 if has_moved_on else race.round
                row.append(Button(tr("Next word"), NextWordLink(race.id, after), PRIMARY))
        case Mode.CHALLENGE:
            pass
    return row


def after_move(request: Request, games: Games, view: GameView) -> Screen | None:
    """Answer a move with the game's screen, or with a pointer to a shared game's one live post."""
    pressed = request.interaction.message
    if view.shared is None or not view.shared.is_kept or (pressed and pressed.id == view.shared.post):
        return played_screen(request, games, view)
    if pressed and not pressed.flags.ephemeral:
        return None  # a copy that has been replaced since
    game = view.game
    where = tr("Together, in {channel}", channel=f"<#{game.channel}>")
    move = tr("You gave it up") if game.gave_up else last_move_text(game, view.palette)
    return Screen(dotted(move, where), word_set=game.variant.word_set)


class ShowGame(ShowGameLink):
    """A button that returns to a game."""

    @property
    def reply(self) -> Reply:
        """In place of the pressed message if the button says so, and otherwise in private."""
        return Reply.IN_PLACE if self.in_place else Reply.PRIVATE

    async def run(self, request: Request, *, games: Games) -> Screen:
        """Show the game."""
        view = await games.show(request.player, self.game_id)
        return played_screen(request, games, view)


class SetGameHard(OnBoard, name="game-hard"):
    """The Hard mode button on a board."""

    hard: bool

    async def run(self, request: Request, *, games: Games) -> Screen:
        """Switch hard mode, and redraw the board."""
        return played_screen(request, games, await games.set_hard(request.player, self.game_id, self.hard))


class ShowRules(OnBoard, name="game-rules"):
    """The Rules button on a ranked board in a DM."""

    async def run(self, request: Request, *, games: Games) -> Screen:
        """Redraw the board with its rules under it."""
        return played_screen(request, games, await games.look(request.player, self.game_id), tr(RULES))


class UndoGuess(OnBoard, name="undo-guess"):
    """The Undo button on a shared board. Its fields keep a late press from taking another guess."""

    turn: int
    undone: int

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        """Take the last guess back, and redraw the board."""
        view = await games.undo(request.player, self.game_id, self.turn, self.undone)
        pressed = request.interaction.message
        if pressed and pressed.flags.ephemeral:
            return played_screen(request, games, view)
        return after_move(request, games, view)


class AskGiveUp(OnBoard, name="ask-give-up"):
    """The Give up button on a board."""

    in_place: bool = False

    @property
    def reply(self) -> Reply:
        """In place of a private board, and in private beside a shared one."""
        return Reply.IN_PLACE if self.in_place else Reply.PRIVATE

    async def run(self, request: Request, *, games: Games) -> Screen:
        """Ask the player whether they mean it."""
        player = request.player
        view = await games.look(player, self.game_id)
        if not view.is_open:
            return played_screen(request, games, view)
        check_may_give_up(player, view.guessers)
        back = ShowGameLink(self.game_id, in_place=True) if self.in_place else CancelLink()
        row = [Button(tr("Give up"), GiveUp(self.game_id), DANGER), Button(tr("Keep playing"), back)]
        return Screen(give_up_question(view.game), [row])


class GiveUp(Action, name="give-up"):
    """The button that confirms giving up."""

    game_id: int

    async def run(self, request: Request, *, games: Games) -> Screen | None:
        """Give the game up."""
        return after_move(request, games, await games.give_up(request.player, self.game_id))


class ShareBoard(OnBoard, name="share"):
    """The Post button on a finished board."""

    reply = Reply.POST

    async def run(self, request: Request, *, games: Games) -> None:
        """Post the game's colours in the channel, once."""
        player = request.player
        view = await games.look(player, self.game_id)
        if view.game.posted_in == request.channel:
            raise Refusal(tr("That is already posted."))
        with request.for_audience():
            if view.game.puzzle is None:
                invitation = Button(tr("Play one"), PlayLink.of(Mode.PRACTICE, view.game.variant))
            else:
                invitation = Button(tr("Play today's"), PlayLink.of(Mode.DAILY, view.game.variant))
            text = share_text(view.game, player.name, view.palette)
            screen = Screen(text, [[invitation]], layout=Layout.PLAIN)
        await post(request.interaction, screen)
        await games.note_posted(self.game_id, request.channel)


class MoveToDm(OnBoard, name="to-dm"):
    """The Play in DM button on a board."""

    async def run(self, request: Request, *, games: Games, host: Host, typed: TypedGuesses) -> Screen:
        """Send the board to the player's DM, and link to it."""
        player = request.player
        view = await games.show(player, self.game_id)
        try:
            # `create_dm` sends the id as a number, where Discord's description asks for a string.
            opened = await host.http.start_private_message(str(player.id))
            channel = host.get_partial_messageable(int(opened["id"]))
            message = await send(channel, game_screen(view, in_dm=True))
        except discord.Forbidden:
            why = tr("I can't DM you. Allow DMs from this server, or play here.")
            return played_screen(request, games, view, f"❓ {why}")
        await typed.note_last_in_dm(player.id, self.game_id)
        back = Button(tr("Play here instead"), ShowGameLink(self.game_id, in_place=True))
        text = tr("Your board is [in our DM](<{link}>). Type your guesses under it.", link=message.jump_url)
        return Screen(text, [[back]])


PART = Part(actions=[ShowGame, SetGameHard, ShowRules, UndoGuess, AskGiveUp, GiveUp, ShareBoard, MoveToDm])
