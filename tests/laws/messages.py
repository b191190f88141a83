"""What members and the official app write."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from tests.laws.cast import (
    OPENERS,
    QUEENS,
    TERMO,
    WORDLE,
    Key,
    Member,
    Server,
    answer_on,
    colours,
    guesses_for,
)

_SQUARES = str.maketrans("gyb", "🟩🟨⬛")
_SECONDS_A_GUESS = 25
TALK = (
    "{}?? no way Ada",
    "@Cleo {}?! how",
    '"{}"',
    "wow {} is so fast",
    "did you really get {}?",
    "morning all\nI can't believe {} happened",
    "{} how did you do that?",
    "my mum got\n{}\nunbelievable",
)


class Form(Enum):
    """How a result is told. Those with a grid stand strongest first."""

    OWN = auto()
    SUMMARY_WIN = auto()
    LIVE_POST = auto()
    COMMENTED = auto()
    QUOTED = auto()
    SUMMARY_LOSS = auto()
    AVATAR = auto()
    BARE = auto()

    def __repr__(self):
        return f"Form.{self.name}"


@dataclass(frozen=True)
class Claim:
    """What one message says of one member's game."""

    key: Key
    day: int  # the puzzle's true day
    form: Form
    score: int | None
    rows: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # those that stand beside the rows


@dataclass(eq=False)
class Message:
    id: int
    server: Server
    sent: datetime
    author: Member | None  # None is the official app
    claims: tuple[Claim, ...] = field(default=(), repr=False)
    text: str = ""
    edited: datetime | None = None
    is_deleted: bool = False
    has_picture: bool = True  # if it is the app's
    is_impossible: bool = False  # its number is in the future, so it claims nothing

    @property
    def written(self):
        return self.edited or self.sent


def claim_of(member, game, day, form, score, opener=OPENERS[0], with_words=False):
    key = Key(member, game, game.number_on(day))
    if game is QUEENS:
        return Claim(key, day, form, (score or 7) * _SECONDS_A_GUESS)  # it can't be lost
    if form is Form.BARE or game.home:
        return Claim(key, day, form, score)
    guesses = guesses_for(answer_on(day), score, opener)
    rows = tuple(colours(guess, answer_on(day)) for guess in guesses)
    return Claim(key, day, form, score, rows, guesses if with_words and game is WORDLE else ())


def headline(claim):
    game, number, score = claim.key.game, claim.key.number, claim.score
    if game is QUEENS:
        return f"Queens #{number} | {score // 60}:{score % 60:02}"
    start = {WORDLE: f"Wordle {number:,}", TERMO: f"joguei term.ooo #{number}"}
    return f"{start.get(game, f'Flagle {number}')} {score or 'X'}/6"


def share_text(claim):
    rows = [row.translate(_SQUARES) for row in claim.rows]
    if claim.words:
        rows = [f"{row} ||{word.upper()}||" for row, word in zip(rows, claim.words, strict=True)]
    lines = [headline(claim), "", *rows] if rows else [headline(claim)]
    if not rows and claim.form is not Form.BARE:
        lines.append("lnkd.in/queens." if claim.key.game is QUEENS else "https://flagle.io")
    if claim.form is Form.COMMENTED:
        lines.insert(0, "tough one today")
    if claim.form is Form.QUOTED:
        is_code = (claim.score or 0) % 2  # a code block quotes too
        lines = ["```", *lines, "```"] if is_code else [f"> {line}" for line in lines]
    return "\n".join(lines)


def summary_text(claims, streak):
    lines = [f"{claim.score or 'X'}/6: <@{claim.key.member.id}>" for claim in claims]
    heading = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"
    return "\n".join([heading, *lines])
