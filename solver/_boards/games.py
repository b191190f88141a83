"""The solver playing whole games on several boards."""

from collections.abc import Callable, Sequence

from solver._boards.groups import groups_of, known_words
from solver._boards.position import suggest
from solver._boards.values import Boards, after_guess, check_count, is_solved
from solver._games import check_words, tally
from solver._lexicon import load
from solver._values import Simulation, WordSet


def play_boards(
    answers: Sequence[str],
    *,
    words: WordSet = WordSet.LIVE,
    opener: str | None = None,
    familiar: bool = False,
) -> Boards:
    """Play a game with one answer on each board, until they are all found."""
    _check_game(answers, words, opener)
    boards = Boards(((),) * len(answers), words, familiar)
    if opener:
        boards = after_guess(boards, opener, answers)
    while not all(map(is_solved, boards.turns)):
        boards = after_guess(boards, _choose(boards), answers)
    return boards


def simulate_boards(
    games: Sequence[Sequence[str]],
    *,
    words: WordSet = WordSet.LIVE,
    opener: str | None = None,
    familiar: bool = False,
    progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Play games that are each given as their answers. `progress` is told how many games just ended."""
    counts = {len(answers) for answers in games}
    if len(counts) != 1:
        raise ValueError("There must be at least one game, and every game must have as many boards.")
    for answers in games:
        _check_game(answers, words, opener)
    finished = (play_boards(answers, words=words, opener=opener, familiar=familiar) for answers in games)
    return tally(((len(game.guesses), 1) for game in finished), progress, counts.pop())


def _check_game(answers: Sequence[str], words: WordSet, opener: str | None) -> None:
    """Raise ValueError unless the answers and the opener make a valid game."""
    check_count(len(answers))
    check_words(answers, words, opener)
    if len(set(answers)) < len(answers):
        raise ValueError(f"The answers of one game must differ: {' '.join(answers)}.")


def _choose(boards: Boards) -> str:
    """Return the guess that `rank_boards` puts first, skipping the figures of a known word."""
    lexicon = load(boards.words)
    groups = list(groups_of(boards, lexicon).values())
    known = known_words(groups)
    return lexicon.words[known[0]] if known else suggest(boards, groups, 1)[0].word
