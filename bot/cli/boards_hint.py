"""`tilewise hint --boards N`"""

from dataclasses import asdict, replace

import solver
from bot.cli.output import print_json, print_table, print_text
from bot.errors import Refusal
from bot.hints.render.hints import chances_text, figure_text, suggestion_rows
from bot.solving.rules.advice import Order, advise, inoffensive, words_left
from bot.wordle.judge import is_solved
from bot.wordle.text import count, dotted, percent
from solver import Boards, BoardsRanking, Position

_SHORTLIST = 4  # words for each board

Listing = list[tuple[str, float]]


def hint_boards(boards: Boards, top: int, order: Order | None, as_json: bool) -> None:
    ranking = solver.rank_boards(boards, top)
    _refuse_contradictions(boards, ranking)
    if boards.familiar:  # as in Discord
        ranking = replace(ranking, suggestions=inoffensive(ranking.suggestions, boards.words))
    listings = [_listing(boards, ranking, side, order) for side in range(len(boards.turns))] if order else []
    if as_json:
        _print_json(boards, ranking, listings)
        return
    _print_advice(boards, ranking)
    for number, listing in enumerate(listings, 1):
        if order and listing:
            print()
            rows = [[word.upper(), figure_text(figure, order)] for word, figure in listing]
            print_table([[f"board {number}", order], *rows], words=boards.words)


def _refuse_contradictions(boards: Boards, ranking: BoardsRanking) -> None:
    for number, (turns, left) in enumerate(zip(boards.turns, ranking.candidates, strict=True), 1):
        if left or is_solved(turns):
            continue
        problem = advise(Position(turns, words=boards.words), 0).problem
        too_few = "Too few words fit it and the boards with the same colours, since their answers differ."
        raise Refusal(f"Board {number}: {problem or too_few}")


def _listing(boards: Boards, ranking: BoardsRanking, side: int, order: Order) -> Listing:
    left = ranking.candidates[side]
    if order is Order.CHANCE or not left:
        return [(each.word, each.chance) for each in left]
    return words_left(Position(boards.turns[side], words=boards.words), order)


def _print_json(boards: Boards, ranking: BoardsRanking, listings: list[Listing]) -> None:
    fields: dict[str, object] = {
        "candidates": [len(left) for left in ranking.candidates],
        "likely": [
            sum(solver.is_likely(each.word, boards.words) for each in left) for left in ranking.candidates
        ],
        "seconds": ranking.seconds,
        "suggestions": [asdict(suggestion) for suggestion in ranking.suggestions],
    }
    if listings:
        fields["words"] = [dict(listing) for listing in listings]
    print_json(**fields)


def _print_advice(boards: Boards, ranking: BoardsRanking) -> None:
    if boards.guesses:
        _print_boards(boards, ranking)
    unsolved = sum(not is_solved(turns) for turns in boards.turns)
    if not unsolved:
        print("Solved!")
        return
    if boards.turns_left <= 0:
        print(f"That game is over: all {len(boards.guesses)} guesses are used.")
        return
    print(dotted(f"{count(unsolved, 'board')} left", f"{count(boards.turns_left, 'turn')} to go"))
    win_chance = ranking.suggestions[0].win_chance
    if boards.turns_left < unsolved:
        print("There are too few turns to solve them all.")
    elif win_chance is not None and win_chance < 1:
        print(f"No line that I tried is sure to win; the best has a chance of {percent(win_chance)}.")
    print()
    print_table(suggestion_rows(ranking.suggestions), words=boards.words)


def _print_boards(boards: Boards, ranking: BoardsRanking) -> None:
    for number, (turns, left) in enumerate(zip(boards.turns, ranking.candidates, strict=True), 1):
        if is_solved(turns):
            print_text(f"Board {number}: solved by {turns[-1].guess.upper()}", boards.words)
        else:
            likeliest = chances_text(left[:_SHORTLIST], len(left))
            print_text(f"Board {number}: {count(len(left), 'word')} left: {likeliest}", boards.words)
