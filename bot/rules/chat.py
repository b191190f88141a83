"""Tell a typed guess from chat."""

import re
from datetime import timedelta

import solver
from bot.rules.judge import LENGTH

IN_PLAY = timedelta(minutes=10)  # after a shared board's last move

_ONE_WORD = re.compile(r"\s*([^\W\d_]{1,20})\s*")
# Words that people send as a whole message. A reply to the board still plays any of them.
_SAID_IN_CHAT = """
    again agree aloha awful bless bravo brill bruhs buddy cheer chill close crazy cruel false funny great
    gross guess happy hello howdy huzza jokes later legit loser lucky maybe mercy nasty never night okays
    ready right rough sadly salut scary shame silly sorry stats super sweet thank there tired today tough
    truly valid weird whats where which whoop wowee wrong yahoo yikes yucky yummy
"""
_CHAT = frozenset(_SAID_IN_CHAT.split())


def one_word(text: str) -> str | None:
    """`Crane` is one word; `crane?` and `try crane` aren't."""
    word = _ONE_WORD.fullmatch(text)
    return word[1].lower() if word else None


def is_listed(word: str) -> bool:
    return len(word) == LENGTH and solver.is_word(word)


def reads_as_a_guess(word: str) -> bool:
    return is_listed(word) and word not in _CHAT
