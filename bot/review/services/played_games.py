"""Find the game that a review is of, and give a result its words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.dates.puzzles import AT_ONCE, live_puzzles
from bot.decoding.days.services import Days
from bot.errors import Refusal
from bot.formats import number_text
from bot.intake.services.words import join, join_to
from bot.language import tr
from bot.members.rules import Player
from bot.play.rules.games import Game
from bot.play.store import games
from bot.results.rules.ledger import Key
from bot.results.rules.results import Result
from bot.results.rules.words import Grid, Words, misfit, result_misfit
from bot.results.store import reports, results, words
from bot.review.rules.review import PASTED_WORD_SETS
from bot.service import Resources, Service
from bot.titles import DAILIES, WORDLE, title_of
from bot.wordle.hard_mode import broken_rule
from bot.wordle.judge import MAX_GUESSES, turns_of
from bot.wordle.seen import grid_score, is_finished
from bot.wordle.variants import CLASSIC, Variant
from bot.working_boards import store as boards
from bot.working_boards.rules import WorkingBoard
from solver import Turn, WordSet

_GAMES_OF_USUAL_MODE = 10


@dataclass(frozen=True)
class Played:
    """A finished game: one of the bot's, or one from elsewhere."""

    guesses: tuple[str, ...] = field(repr=False)
    answer: str = field(repr=False)
    hard: bool
    game: Game | None = None
    result: Result | None = None  # the Wordle or the daily that it is
    word_set: WordSet = WordSet.LIVE
    last_game: int | None = None  # the latest hosted game when this one came on record
    stand_ins: tuple[int, ...] = ()  # the numbers of forgotten rows, whose words are the bot's guesses

    @classmethod
    def of(cls, game: Game) -> "Played":
        """Return a hosted game as a review needs it."""
        word_set = game.variant.word_set
        return cls(game.guesses, game.answer, game.hard, game, game.daily_result, word_set, game.id)

    @classmethod
    def of_result(
        cls, result: Result, guesses: tuple[str, ...], answer: str, last_game: int | None = None
    ) -> "Played":
        """Return a result with its words, in hard mode only if they keep its rule."""
        kept = _keeps_hard_mode(turns_of(guesses, answer))
        word_set = title_of(result.title).word_set
        return cls(guesses, answer, result.hard and kept, None, result, word_set, last_game)

    @property
    def is_picked(self) -> bool:
        """Whether a person picked the answer."""
        return self.game is not None and self.game.mode.traits.has_picked_word

    @property
    def is_assisted(self) -> bool:
        """Whether the game had help."""
        return any(each.assisted for each in (self.game, self.result) if each)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each guess with its feedback."""
        return turns_of(self.guesses, self.answer)


@dataclass(frozen=True)
class Lacking:
    """A result that can't be reviewed yet. If it has its guesses, it lacks only its answer."""

    result: Result
    guesses: tuple[str, ...] = field(default=(), repr=False)
    pasted: tuple[str, ...] = field(default=(), repr=False)  # its paste's words, of which one doesn't fit


@dataclass(frozen=True)
class Joined:
    """The result that some words were stored with, or the one that they failed to fit."""

    result: Result | None = None
    misfit: tuple[Result, str] | None = None  # a live result without words, and why these don't fit


class PlayedGames(Service):
    """The service that finds a player's finished games, and stores the words of their Wordles."""

    def __init__(self, resources: Resources, days: Days) -> None:
        super().__init__(resources)
        self._days = days

    async def latest(
        self, player: Player, word_set: WordSet | None = None
    ) -> Game | Result | WorkingBoard | None:
        """Return what the player finished last: a hosted game, a paste, or the working board.

        With a word set, only a game in it and on one board will do.
        """
        variant = Variant(word_set) if word_set else None
        async with self._database.read() as db:
            found: list[tuple[datetime, Game | Result | WorkingBoard]] = []
            if game := await games.last_finished(db, player.id, word_set):
                found.append((await games.ended_at(db, game.id), game))
            latest = await results.latest_wordles(db, player.id, 1) if variant in (None, CLASSIC) else []
            slugs = [slug for slug, its_words in PASTED_WORD_SETS.items() if word_set in (None, its_words)]
            in_languages = [await results.latest_of(db, player.id, slug) for slug in slugs]
            for result in filter(None, [*latest, *in_languages]):
                told = await reports.of_key(db, Key.of(player.id, result))
                found.append((min((each.origin.created for each in told), default=AT_ONCE), result))
            board = await boards.get(db, player.id)
            if board and board.finished and variant in (None, board.variant):
                is_a_result = board.variant.is_classic and any(each.rows == board.grid for each in latest)
                if not is_a_result:
                    found.append((board.touched, board))
        return max(found, key=lambda each: each[0])[1] if found else None

    async def of_puzzle(self, player: Player, puzzle: int, slug: str | None = None) -> Game | Result | None:
        """Return the player's Wordle of that number, or else their daily or other Wordle of that day."""
        async with self._database.read() as db:
            result = await results.get(db, Key(player.id, WORDLE.slug, puzzle))
            dailies = await games.dailies_of_day(db, player.id, puzzle)
            slugs = [each for each in PASTED_WORD_SETS if slug in (None, each)]
            in_languages = [await results.get(db, Key(player.id, each, puzzle)) for each in slugs]
        if result and slug in (None, WORDLE.slug):
            return result
        for daily in dailies:
            if slug in (None, DAILIES[daily.variant.word_set].slug):
                return daily
        return next(filter(None, in_languages), None)

    async def with_words(self, player: Player, shown: Sequence[Result]) -> list[Result]:
        """Return those of the player's results whose guesses are stored."""
        found = []
        async with self._database.read() as db:
            for result in shown:
                title = title_of(result.title)
                if title.is_hosted:
                    daily = await games.daily(db, player.id, result.puzzle, title.word_set)
                    has_words = bool(daily and daily.guesses)
                else:
                    has_words = await words.get(db, Key.of(player.id, result)) is not None
                if has_words:
                    found.append(result)
        return found

    async def of_result(self, player: Player, puzzle: int) -> Played | Lacking:
        """Return a stored Wordle with its words, or with what it has if some are lacking.

        A lost game takes the server's word, if that fits it.
        """
        async with self._database.read() as db:
            result = await results.get(db, Key(player.id, WORDLE.slug, puzzle))
            told = await words.get(db, Key(player.id, WORDLE.slug, puzzle))
            if result is None:
                raise Refusal(tr("You have no result for that Wordle any more."))
            if told is None:
                pasted = await words.get_mistyped(db, Key.of(player.id, result), result.rows)
                return Lacking(result, pasted=pasted)
        if told.answer:
            return Played.of_result(result, told.guesses, told.answer, told.last_game)
        word = await self._days.word(player.server, puzzle) if player.server else None
        if word and not result_misfit(Words(told.guesses, word), result):
            await self.give(player, puzzle, told.guesses, word)
            return Played.of_result(result, told.guesses, word)
        return Lacking(result, told.guesses)

    async def give(
        self, player: Player, puzzle: int, guesses: tuple[str, ...], answer: str | None = None
    ) -> None:
        """Store a Wordle's words, or refuse them unless they make its grid, or without one its score."""
        async with self._database.write() as db:
            result = await results.get(db, Key(player.id, WORDLE.slug, puzzle))
            if result is None:
                raise Refusal(tr("You have no result for Wordle {number}.", number=number_text(puzzle)))
            told = Words(guesses, answer or guesses[-1]) if result.won else Words(guesses, answer)
            if not await join_to(db, player.id, result, told, may_replace=True):
                why = result_misfit(told, result)
                raise Refusal(
                    tr(
                        "Those aren't the words of your Wordle {number}: {reason}.",
                        number=number_text(puzzle),
                        reason=why,
                    )
                )

    async def lost_with(self, player: Player, guesses: tuple[str, ...]) -> int | None:
        """Store guesses with the latest Wordle if it was lost with them, and return its puzzle."""
        async with self._database.write() as db:
            for result in await results.latest_wordles(db, player.id, 1):
                is_live = result.puzzle in live_puzzles(self._now())
                if not (result.rows or is_live):  # without a grid, any six words would fit
                    continue
                if not result.won and await join_to(db, player.id, result, Words(guesses, None), is_live):
                    return result.puzzle
        return None

    async def join(self, player: Player, told: Words, grid: Grid) -> Joined:
        """Store words with whichever recent result has their grid."""
        async with self._database.write() as db:
            if result := await join(db, player.id, told, grid, live_puzzles(self._now())):
                return Joined(result)
            for latest in await results.latest_wordles(db, player.id, 1):
                is_waiting = (
                    latest.rows
                    and latest.puzzle in live_puzzles(self._now())
                    and not await words.get(db, Key.of(player.id, latest))
                )
                if is_waiting and (why := misfit(told, latest.rows)):
                    return Joined(misfit=(latest, why))
        return Joined()

    async def seems_hard(self, player: Player, turns: tuple[Turn, ...]) -> bool:
        """Return whether a board keeps hard mode's rule, and that is its player's usual mode."""
        async with self._database.read() as db:
            recent = await results.latest_wordles(db, player.id, _GAMES_OF_USUAL_MODE)
        return 2 * sum(result.hard for result in recent) > len(recent) and _keeps_hard_mode(turns)

    async def open_puzzle(self, player: Player, grid: Grid) -> int | None:
        """Return today's puzzle, if a finished board with this grid could be recorded as it."""
        async with self._database.read() as db:
            today = await self._puzzle(db, player.server)
            result = await results.get(db, Key(player.id, WORDLE.slug, today))
            latest = await results.latest_wordles(db, player.id, 2)
        is_open = result is None or (not result.rows and result.score == grid_score(grid))
        is_known = any(each.rows == grid for each in latest if each.puzzle in live_puzzles(self._now()))
        return today if is_open and not is_known and is_finished(grid) and len(grid) <= MAX_GUESSES else None

    async def gridless_puzzle(self, player: Player, told: Words) -> int | None:
        """Return yesterday's puzzle, if its result is only a score that these words make."""
        async with self._database.read() as db:
            today = await self._puzzle(db, player.server)
            for result in await results.latest_wordles(db, player.id, 2):
                if result.rows or result.puzzle != today - 1 or result_misfit(told, result):
                    continue
                if await words.get(db, Key.of(player.id, result)) is None:
                    return result.puzzle
        return None


def _keeps_hard_mode(turns: tuple[Turn, ...]) -> bool:
    """Return whether hard mode allows every guess of a game."""
    return not any(broken_rule(turn.guess, turns[:number]) for number, turn in enumerate(turns))
