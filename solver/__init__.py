"""A Wordle solver that ranks guesses by the expected number of guesses to finish. See docs/solver.md."""

from solver._codes import feedback
from solver._games import play, simulate
from solver._lexicon import answers, daily_words, is_word
from solver._ranking import candidates, rank, rate
from solver._values import Candidate, Position, Ranking, Simulation, Suggestion, Turn, WordSet

__all__ = [
    "Candidate",
    "Position",
    "Ranking",
    "Simulation",
    "Suggestion",
    "Turn",
    "WordSet",
    "answers",
    "candidates",
    "daily_words",
    "feedback",
    "is_word",
    "play",
    "rank",
    "rate",
    "simulate",
]
