"""A Wordle solver that ranks guesses by the expected number of guesses to finish. See docs/solver.md."""

from solver._boards.games import play_boards, simulate_boards
from solver._boards.position import rank_boards
from solver._boards.values import Boards, BoardsRanking
from solver._codes import feedback, judge
from solver._days import DecodedDay, decode_day, decode_days
from solver._games import play, simulate
from solver._hard import unmet_clues
from solver._hindsight import look_back
from solver._letters import letter_counts, letter_score, position_score
from solver._lexicon import answers, is_likely, is_word
from solver._lists import daily_words, is_familiar, is_offensive
from solver._member_habits import MemberHabits, learn_opener, likely_openers
from solver._opener_ratings import estimate_opener
from solver._openings import (
    LetterWeights,
    Opening,
    best_openings,
    complete_opening,
    opening_rank,
    rate_opening,
)
from solver._ranking import candidates, feedback_chances, rank, rate
from solver._rows import decode_row, possible_rows
from solver._shared_tables import share_tables
from solver._strategies import strategies
from solver._traps import Family, Separator, family, separator, traps
from solver._values import Candidate, Hindsight, Position, Ranking, Simulation, Suggestion, Turn, WordSet

__all__ = [
    "Boards",
    "BoardsRanking",
    "Candidate",
    "DecodedDay",
    "Family",
    "Hindsight",
    "LetterWeights",
    "MemberHabits",
    "Opening",
    "Position",
    "Ranking",
    "Separator",
    "Simulation",
    "Suggestion",
    "Turn",
    "WordSet",
    "answers",
    "best_openings",
    "candidates",
    "complete_opening",
    "daily_words",
    "decode_day",
    "decode_days",
    "decode_row",
    "estimate_opener",
    "family",
    "feedback",
    "feedback_chances",
    "is_familiar",
    "is_likely",
    "is_offensive",
    "is_word",
    "judge",
    "learn_opener",
    "letter_counts",
    "letter_score",
    "likely_openers",
    "look_back",
    "opening_rank",
    "play",
    "play_boards",
    "position_score",
    "possible_rows",
    "rank",
    "rank_boards",
    "rate",
    "rate_opening",
    "separator",
    "share_tables",
    "simulate",
    "simulate_boards",
    "strategies",
    "traps",
    "unmet_clues",
]
