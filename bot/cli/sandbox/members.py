"""The sandbox's invented members, and how each of them plays."""

import random
from dataclasses import dataclass

import solver
from bot.members.rules import Palette
from bot.results.render import puzzle_number
from bot.results.rules.results import Result
from bot.wordle.judge import MAX_GUESSES, SOLVED, turns_of
from bot.wordle.text import squares
from solver import Position, Turn, WordSet


@dataclass(frozen=True)
class Member:
    """An invented member, whose games are the same at every start."""

    name: str
    opener: str
    turnout: float  # the share of days on which they play
    care: float  # the share of guesses that use the last row's clues too

    def plays(self, puzzle: int) -> bool:
        """Return whether the member plays on a puzzle's day."""
        return random.Random(f"{self.name} turns out {puzzle}").random() < self.turnout

    def game(self, answer: str, puzzle: int) -> tuple[Turn, ...]:
        """Return the turns that the member plays against an answer."""
        dice = random.Random(f"{self.name} plays {puzzle}")

        def choose(position: Position) -> str:
            """Pick a random untried word that fits, at times overlooking the last turn."""
            noticed = position.turns if dice.random() < self.care else position.turns[:-1]
            fitting = solver.candidates(Position(noticed or position.turns, words=WordSet.ORIGINAL))
            tried = {turn.guess for turn in position.turns}
            return dice.choice([each.word for each in fitting if each.word not in tried])

        return solver.play(answer, words=WordSet.ORIGINAL, opener=self.opener, choose=choose)[:MAX_GUESSES]

    def wordle(self, puzzle: int) -> tuple[Turn, ...]:
        """Return the member's Wordle of a day, against an invented answer."""
        return self.game(random.Random(puzzle).choice(solver.daily_words()), puzzle)


ADMIN = Member("Ada", "slate", turnout=0.95, care=0.9)
MEMBERS = (
    ADMIN,
    Member("Ben", "adieu", turnout=0.85, care=0.7),
    Member("Cleo", "trace", turnout=1, care=1),
    Member("Dev", "audio", turnout=0.6, care=0.6),
    Member("Esme", "stare", turnout=0.9, care=0.85),
    Member("Femi", "crane", turnout=0.75, care=0.8),
    Member("Gus", "house", turnout=0.35, care=0.5),
    Member("Hana", "least", turnout=0.9, care=0.95),
)


def trap_game(member: Member, puzzle: int) -> tuple[Turn, ...]:
    """Return a member's Wordle on a day that makes news: its word is a trap, which Ben only just escapes."""
    if member.name == "Ben":
        return turns_of([member.opener, "light", "might", "sight", "fight", "night"], "night")
    return member.game("night", puzzle)


def score_of(turns: tuple[Turn, ...]) -> str:
    """Return a game's score as a share writes it: a digit or X."""
    return str(len(turns)) if turns[-1].feedback == SOLVED else "X"


def share_of(turns: tuple[Turn, ...], puzzle: int, with_words: bool = False) -> str:
    """Return the text that Wordle would share for a game."""
    rows = (
        squares(turn.feedback, Palette.STANDARD) + (f" ||{turn.guess.upper()}||" if with_words else "")
        for turn in turns
    )
    return "\n".join([f"Wordle {puzzle:,} {score_of(turns)}/6", "", *rows])


def other_shares(member: Member, puzzle: int) -> str:
    """Return a member's Connections and Queens shares of a day, if they play those."""
    dice = random.Random(f"{member.name} plays more {puzzle}")
    shares = []
    if dice.random() < member.care - 0.3:
        rows = ["🟨🟨🟨🟨", *["🟩🟦🟩🟪"] * dice.randint(0, 3), "🟩🟩🟩🟩", "🟦🟦🟦🟦", "🟪🟪🟪🟪"]
        shares.append("\n".join([f"Connections\nPuzzle #{_number('connections', puzzle)}", *rows]))
    if dice.random() < member.turnout - 0.5:
        shares.append(f"Queens #{_number('queens', puzzle)} | {dice.randint(0, 2)}:{dice.randint(20, 59)} 👑")
    return "\n\n".join(shares)


def _number(slug: str, puzzle: int) -> int | None:
    """Return the number that a title gives to one day's puzzle."""
    return puzzle_number(Result(puzzle, None, title=slug))
