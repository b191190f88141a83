"""Hosted games, in every mode."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.database.connection import StorageError
from bot.database.session import Session
from bot.errors import Refusal
from bot.formats import language_name
from bot.language import tr
from bot.members import store as players
from bot.members.rules import Player
from bot.outbox.store import posts
from bot.play.challenges import store as challenges
from bot.play.daily.services import queue_daily_post
from bot.play.daily.store import daily_answer
from bot.play.errands import BoardPost
from bot.play.races import rounds
from bot.play.races import store as races
from bot.play.races.rules import THE_BOT
from bot.play.rules.dealing import AS_USUAL, Wanted, deal
from bot.play.rules.games import Game, Mode, check_may_give_up, give_up, make_guess, set_hard, take_back
from bot.play.rules.help_topics import NO_GAME
from bot.play.services import guess_routing
from bot.play.services.game_views import GameView, view_of
from bot.play.services.help_gate import HelpGate
from bot.play.shared import store as shared_games
from bot.play.store import games, played_in
from bot.results.store import brought
from bot.servers import store as servers
from bot.service import Resources, Service
from bot.solving.rules.bot_player import guesses_needed
from bot.titles import DAILIES
from bot.wordle.judge import shouted
from bot.wordle.variants import Variant
from solver import WordSet

_LONGEST_HOLD = timedelta(seconds=30)  # a post that can't be redrawn mustn't stop the game


@dataclass(frozen=True)
class Sent:
    """What is known of how much of a shared game a guess's author had seen."""

    turns_seen: int | None = None  # of the guesses made, by a form or a question
    message: int | None = None  # of a guess that was typed in the channel


class HeldBack(Refusal):
    """The refusal of a guess in a shared game that was sent before the previous one was shown."""

    def __init__(self, word: str, view: GameView) -> None:
        super().__init__(tr("{word} wasn't played, because another guess came first.", word=word.upper()))
        self.word = word
        self.view = view


class LastTurn(Refusal):
    """The question of whether a typed word should spend a shared game's last turn."""

    def __init__(self, word: str, word_set: WordSet) -> None:
        super().__init__(
            tr("Is {word} your last guess? That one can't be undone.", word=shouted(word, word_set))
        )
        self.word = word


class Games(Service):
    """The service that starts hosted games and makes their moves."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def open(
        self,
        player: Player,
        mode: Mode,
        hard: bool | None = None,
        channel: int | None = None,
        wanted: Wanted = AS_USUAL,
    ) -> GameView:
        """Start a game, or return to the one that is there."""
        async with self._database.write() as db:
            game = await self._start_or_resume(db, player, mode, channel, wanted)
            if hard is not None and not game.attempted and not game.race:
                game = await self._set_hard(db, player, game, hard)
            await games.note_move(db, game.id, self._now())
            await self._turn_to(db, player, game, is_playing=True)
            return await self._view(db, player, game)

    async def show(self, player: Player, game_id: int) -> GameView:
        """Return to a game, which `/guess` then goes to."""
        async with self._database.write() as db:
            game = await self._find_now(db, player, game_id)
            if not game.mode.traits.is_shared:
                await games.note_move(db, game.id, self._now())
            await self._turn_to(db, player, game)
            return await self._view(db, player, game)

    async def look(self, player: Player, game_id: int) -> GameView:
        """Return a game as it stands, changing nothing."""
        async with self._database.read() as db:
            return await self._view(db, player, await _find(db, player, game_id))

    async def note_acted(self, player: Player, game_id: int) -> None:
        """Note a press on one of a game's buttons, so that `/guess` goes to that game."""
        async with self._database.write() as db:
            game = await games.get(db, game_id)
            if game and game.player in (None, player.id):
                await self._turn_to(db, player, game)

    async def guess(
        self,
        player: Player,
        typed: str,
        interaction: int,
        game_id: int | None = None,
        channel: int | None = None,
        sent: Sent | None = None,
    ) -> GameView:
        """Guess in the given game, or where the player last acted. A refused guess is acting too."""
        sent = sent or Sent()
        async with self._database.write() as db:
            if replayed := await games.guessed_by(db, interaction):
                return await self._view(db, player, await _find(db, player, replayed))
            game = await self._find_now(db, player, game_id or await self._aim(db, player, typed, channel))
            # A message that isn't played may have been chat.
            await self._turn_to(db, player, game, is_playing=not sent.message)
            try:
                played = make_guess(game, typed, self._now())
                if await self._comes_too_soon(db, player, game, sent):
                    raise HeldBack(played.guesses[-1], await self._view(db, player, game))
                if sent.message and game.turns_left == 1:
                    raise LastTurn(played.guesses[-1], game.variant.word_set)
            except Refusal as error:
                refusal = error  # raised after the commit
            else:
                if sent.message:
                    await self._turn_to(db, player, game, is_playing=True)
                await games.add_last_guess(db, played, player, interaction)
                return await self._view(db, player, await self._save_move(db, player, played))
        raise refusal

    async def undo(self, player: Player, game_id: int, turn: int, undone: int) -> GameView:
        """Take back a shared game's last guess, for its guesser or whoever began the board."""
        async with self._database.write() as db:
            game = take_back(await _find(db, player, game_id), turn, undone, self._now())
            guesser = (await games.guessers(db, game.id))[-1]
            if player.id != guesser.id and not await shared_games.began(db, game.id, player.id):
                raise Refusal(tr("Only whoever made the last guess, or started this board, can undo it."))
            await games.remove_undone_guess(db, game)
            await guess_routing.turn_away(db, guesser.id, game)
            return await self._view(db, player, await self._save_move(db, player, game))

    async def give_up(self, player: Player, game_id: int) -> GameView:
        """Give a game up, and return it."""
        async with self._database.write() as db:
            game = await self._find_now(db, player, game_id)
            if game.mode.traits.is_shared:
                check_may_give_up(player, await games.guessers(db, game.id))
            await self._turn_to(db, player, game)
            return await self._view(db, player, await self._save_move(db, player, give_up(game, self._now())))

    async def set_hard(self, player: Player, game_id: int, hard: bool) -> GameView:
        """Switch a game's hard mode, before its first guess."""
        async with self._database.write() as db:
            game = await _find(db, player, game_id)
            challenge = await challenges.get(db, game.challenge)
            if challenge and challenge.hard and not hard:
                raise Refusal(tr("This challenge was set in hard mode."))
            if game.race:
                raise Refusal(tr("Everyone in a race plays by the same rules."))
            await self._turn_to(db, player, game)
            return await self._view(db, player, await self._set_hard(db, player, game, hard))

    async def with_bot_guesses(self, game: Game, awaited: bool = True) -> Game:
        """Add the bot's score to a finished game. If that fails, the review backlog tries again."""
        if not game.awaits_bot:
            return game
        ask = self._gate.ask if awaited else self._gate.ask_slowly
        try:
            guesses = await ask(
                game.player or THE_BOT,
                NO_GAME,
                guesses_needed,
                game.answer,
                game.hard,
                familiar=True,
                picked=game.mode.traits.has_picked_word,
                words=game.variant.word_set,
            )
            async with self._database.write() as db:
                await games.save_bot_guesses(db, game.id, guesses)
        except (Refusal, StorageError):
            return game
        return replace(game, bot_guesses=guesses)

    async def note_posted(self, game_id: int, channel: int | None) -> None:
        """Note the channel in which a player has shared their game."""
        async with self._database.write() as db:
            await games.set_posted_in(db, game_id, channel)

    async def on_post(self, game_id: int) -> GameView | None:
        """Return a shared game as its channel sees it, in the colours of whoever guessed last."""
        async with self._database.read() as db:
            if (game := await games.get(db, game_id)) is None:
                return None
            guessers = await games.guessers(db, game_id)
            return await self._view(db, guessers[-1] if guessers else Player(0, ""), game)

    async def _start_or_resume(
        self, db: Session, player: Player, mode: Mode, channel: int | None, wanted: Wanted
    ) -> Game:
        """Return the player's open game of a mode, starting one if there is none."""
        usual = Variant(await self._language(db, player.server))
        match mode:
            case Mode.DAILY:
                return await self._daily(db, player, wanted.over(usual).word_set)
            case Mode.PRACTICE:
                return await _practice(db, player, wanted.over(usual))
            case Mode.TOGETHER:
                game = await _shared_game(db, player, channel, wanted, usual)
                await shared_games.add_starter(db, game.id, player.id)
                return game
            case Mode.RACE:
                race = await races.open_in_channel(db, channel)
                race = await rounds.find(db, race.id if race else None)
                return await rounds.enter(db, player, race, await self._puzzle(db, race.server))
            case Mode.CHALLENGE:
                raise Refusal(tr("Press Play on a challenge's post to play it."))

    async def _daily(self, db: Session, player: Player, word_set: WordSet) -> Game:
        """Return the player's daily game for today, creating it if need be."""
        if word_set not in DAILIES:
            raise Refusal(tr("A daily has five letters. For another length, pick another `mode`."))
        if player.server:
            await _check_daily_is_on(db, player.server, word_set)
        puzzle = await self._puzzle(db, player.server)
        if game := await games.daily(db, player.id, puzzle, word_set):
            return game
        profile = await players.profile(db, player.id)
        if puzzle < profile.barred_until:
            raise Refusal(tr("You had your attempt at this day's daily before you erased your data."))
        answer = await daily_answer(db, puzzle, word_set)
        new = Game(Mode.DAILY, answer, player.id, puzzle, hard=profile.hard, variant=Variant(word_set))
        return await games.create(db, new)

    async def _aim(self, db: Session, player: Player, typed: str, channel: int | None) -> int:
        """Return the id of the game that a typed guess is for, starting it if need be."""
        game = await guess_routing.aim(
            db, player, typed, channel, await self._puzzle(db, player.server), self._now()
        )
        wanted = Wanted(game.variant.word_set, game.variant.boards)
        return game.id or (await self._start_or_resume(db, player, game.mode, channel, wanted)).id

    async def _find_now(self, db: Session, player: Player, game_id: int) -> Game:
        """Find a game, first ending its round if time has run out since the last tick."""
        game = await _find(db, player, game_id)
        if not game.race:
            return game
        await self._keep_round_up(db, game)
        return await _find(db, player, game_id)

    async def _comes_too_soon(self, db: Session, player: Player, game: Game, sent: Sent) -> bool:
        """Return whether a guess in a shared game was sent before the previous one was shown."""
        if not (game.mode.traits.is_shared and game.guesses):
            return False
        if sent.turns_seen is not None:
            return sent.turns_seen < game.guesses_made
        state = await shared_games.get(db, game.id)
        if not state.is_kept or self._now() - state.moved > _LONGEST_HOLD:
            return False
        is_unshown = state.shown < game.guesses_made
        if sent.message:
            return is_unshown or sent.message < (state.post or 0)
        # `/guess` shows its author their own row at once.
        return is_unshown and (await games.guessers(db, game.id))[-1].id != player.id

    async def _save_move(self, db: Session, player: Player, game: Game) -> Game:
        """Store a game after a move, and bring its race and its posts up to date."""
        await games.save(db, game, self._now())
        await games.note_move(db, game.id, self._now())
        if game.puzzle is not None:
            await _bring_daily(db, player, game)
        if game.mode.traits.is_shared:
            await posts.bring_down(db, BoardPost(game.id))
        if game.race:
            await self._keep_round_up(db, game)
        if player.server and game.puzzle is not None and game.puzzle == await self._puzzle(db, player.server):
            server = await servers.get(db, player.server)
            if server.language is game.variant.word_set:
                await queue_daily_post(db, server, game.puzzle)
        return game

    async def _keep_round_up(self, db: Session, game: Game) -> None:
        """Bring the round of a game's race up to date."""
        if race := await races.get(db, game.race):
            await rounds.keep_up(db, race, self._now())

    async def _set_hard(self, db: Session, player: Player, game: Game, hard: bool) -> Game:
        """Switch a game's hard mode, and for a solo game make that the player's default."""
        game = set_hard(game, hard)
        await games.save(db, game, self._now())
        if not game.mode.traits.needs_company:
            await players.update(db, player.id, hard=hard)
        return game

    async def _turn_to(self, db: Session, player: Player, game: Game, is_playing: bool = False) -> None:
        """Make this the game that the player's next guess goes to."""
        today = await self._puzzle(db, player.server)
        await guess_routing.turn_to(db, player, game, today, self._now(), is_playing)

    async def _view(self, db: Session, player: Player, game: Game) -> GameView:
        """Load all that a game's screen shows to this player."""
        return await view_of(db, player, game, self._now(), await self._zone(db, player.server))


async def _bring_daily(db: Session, player: Player, daily: Game) -> None:
    """Take a daily where its player brings results. One begun in a DM also goes where they last played it."""
    key = games.key_of(daily)
    await brought.carry(db, key, brought.HOSTED, player.server)
    is_first_move = len(daily.guesses) + daily.gave_up == 1
    if is_first_move and not await played_in.servers_of(db, daily.id):
        server = await played_in.last_server(db, daily)
        if server and server in await players.servers_of(db, player.id):
            await brought.add(db, server, key, brought.HOSTED)


async def _find(db: Session, player: Player, game_id: int) -> Game:
    """Return the player's own or a shared game by its id, or refuse."""
    game = await games.get(db, game_id)
    if game is None or game.player not in (None, player.id):
        raise Refusal(tr("That game no longer exists. `/play` starts another."))
    return game


async def _practice(db: Session, player: Player, variant: Variant) -> Game:
    """Return the player's practice game in a variant, starting one if none is under way."""
    if game := await games.open_practice(db, player.id, variant):
        return game
    hard = variant.boards == 1 and (await players.profile(db, player.id)).hard
    return await games.create(db, Game(Mode.PRACTICE, deal(variant), player.id, hard=hard, variant=variant))


async def _shared_game(
    db: Session, player: Player, channel: int | None, wanted: Wanted, usual: Variant
) -> Game:
    """Return the channel's shared game, whose variant can change until its first guess."""
    game = await games.open_in_channel(db, channel)
    variant = wanted.over(game.variant if game else usual)
    if game is None:
        new = Game(Mode.TOGETHER, deal(variant), channel=channel, variant=variant)
        game = await games.create(db, new, player.server)
        await shared_games.note_began(db, game.id, player.id)
        return game
    if variant != game.variant and not game.guesses:
        game = replace(game, answer=deal(variant), hard=game.hard and variant.boards == 1, variant=variant)
        await games.deal_again(db, game)
    return game


async def _check_daily_is_on(db: Session, server_id: int, word_set: WordSet) -> None:
    server = await servers.get(db, server_id)
    if server.tracks(DAILIES[word_set].slug):
        return
    if word_set in server.languages:
        reason = tr("This server has switched my daily off.")
    else:
        reason = tr("This server's daily isn't in {language}.", language=language_name(word_set.language))
    raise Refusal(f"{reason} {tr('You can play it in a DM with me, or pick another `mode`.')}")
