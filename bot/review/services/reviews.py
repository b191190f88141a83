"""Reviews of finished games, and the bot's own games."""

import solver
from bot.errors import Refusal
from bot.language import tr, translatable
from bot.members import store as players
from bot.members.rules import Palette, Player
from bot.play.rules.games import Game
from bot.play.rules.help_topics import NO_GAME, Topic
from bot.play.services.help_gate import HelpGate
from bot.play.store import games
from bot.results.store import scores
from bot.results.store.ledger import Scope
from bot.review.rules.habits import Lapse, lapses_of
from bot.review.rules.review import ONE_BOARD_ONLY, Review, review
from bot.review.services.played_games import Played
from bot.service import Resources, Service
from bot.solving.rules.advice import OPTIMAL
from bot.solving.rules.bot_player import Move, solve
from bot.titles import title_of
from bot.wordle.judge import LOSS
from solver import WordSet

_NO_SUCH_GAME = translatable("That game no longer exists, or isn't finished.")
_THE_BOT = 0  # as one player, its own work never holds more than one solver process


class Reviews(Service):
    """The service that works out reviews, and the bot's own games."""

    def __init__(self, resources: Resources, gate: HelpGate) -> None:
        super().__init__(resources)
        self._gate = gate

    async def finished(self, player: Player, game_id: int) -> Game:
        """Return a finished hosted game, or refuse if the player may not review it."""
        async with self._database.read() as db:
            game = await games.get(db, game_id)
            if game is None or not game.over:
                raise Refusal(tr(_NO_SUCH_GAME))
            if game.race and game in await games.in_running_rounds(db, game.player or 0):
                raise Refusal(tr("That race's round isn't over yet."))
        # A round that has ended shows everyone's guesses.
        if game.player not in (None, player.id) and not game.race:
            raise Refusal(tr(_NO_SUCH_GAME))
        if game.variant.boards > 1:
            raise Refusal(tr(ONE_BOARD_ONLY))
        return game

    async def name_of(self, player: int, server: int | None) -> str:
        """Return a member's name in a server."""
        async with self._database.read() as db:
            return (await players.names(db, server or 0)).get(player, tr("A member"))

    async def review(self, player: Player, played: Played) -> Review:
        """Review a game for a player to see, which counts as help with any game like it."""
        return await self._review(player, played, Topic(turns=played.turns, last_game=played.last_game))

    async def review_to_share(self, player: Player, played: Played) -> Review:
        """Review a game for a post, which holds no letters and so is no help."""
        return await self._review(player, played, NO_GAME)

    async def solve(
        self, player: Player, answer: str, hard: bool, strategy: str = OPTIMAL
    ) -> tuple[tuple[Move, ...], Palette]:
        """Return the bot's game on any word, by the words that the player prefers.

        A word that Wordle wouldn't pick is played as one that a person has.
        """
        familiar = (await self.profile(player)).familiar
        picked = strategy == OPTIMAL and not solver.is_likely(answer)
        return await self._solve(player, answer, hard, strategy, familiar=familiar, picked=picked)

    async def bot_game(self, player: Player, game: Game) -> tuple[tuple[Move, ...], Palette]:
        """Return the bot's game on a hosted game's word, which is the same for everyone."""
        picked = game.mode.traits.has_picked_word
        return await self._solve(
            player, game.answer, game.hard, OPTIMAL, familiar=True, picked=picked, words=game.variant.word_set
        )

    async def _solve(
        self,
        player: Player,
        answer: str,
        hard: bool,
        strategy: str,
        *,
        familiar: bool,
        picked: bool,
        words: WordSet = WordSet.LIVE,
    ) -> tuple[tuple[Move, ...], Palette]:
        """Have the bot play a word, and record its moves as help given to the player."""
        moves = await self._gate.ask(
            player.id, NO_GAME, solve, answer, hard, strategy, familiar, picked, words
        )
        # Which rows it shows is known only once the bot has played.
        await self._gate.give(player.id, Topic(turns=tuple(move.turn for move in moves)))
        return moves, await self.palette(player)

    async def player_names(self, player: Player, played: Played) -> list[str]:
        """Return the names of those who guessed in a shared game, or else just the player's."""
        if not (played.game and played.game.mode.traits.is_shared):
            return [player.name]
        async with self._database.read() as db:
            return list(dict.fromkeys(each.name for each in await games.guessers(db, played.game.id)))

    async def others_scores(self, server: int | None, player: int, played: Played) -> list[int]:
        """Return the scores of the rest of a server on the same puzzle, with a loss as 7."""
        if server is None or played.result is None:
            return []
        async with self._database.read() as db:
            entries = await scores.of_day(
                db, Scope.of_day(server, title_of(played.result.title), played.result.puzzle)
            )
        return [int(each.figure or LOSS) for each in entries if each.player != player and each.games]

    async def review_to_store(self, asker: int | None, played: Played) -> tuple[Review, tuple[Lapse, ...]]:
        """Return a game's review by familiar words, so that stored figures compare, and its lapses."""
        asker = asker or _THE_BOT
        done = await self._work_out(asker, NO_GAME, played, familiar=True)
        if not played.word_set.is_classic:  # the coach keeps to classic Wordle
            return done, ()
        return done, await self._gate.ask_slowly(asker, NO_GAME, lapses_of, done, played.is_picked)

    async def _review(self, player: Player, played: Played, topic: Topic) -> Review:
        """Review a game with the player's settings, or refuse if it has no guesses."""
        if not played.guesses:
            raise Refusal(tr("That game has no guesses to review."))
        return await self._work_out(player.id, topic, played, (await self.profile(player)).familiar)

    async def _work_out(self, asker: int, topic: Topic, played: Played, familiar: bool) -> Review:
        """Run a review in the solver's slow lane, through the help gate."""
        game = (played.guesses, played.answer, played.hard, played.word_set)
        return await self._gate.ask_slowly(
            asker, topic, review, *game, familiar=familiar, picked=played.is_picked
        )
