"""Tell a typed guess from chat."""

import re
import unicodedata
from datetime import timedelta

import solver
from solver import WordSet

IN_PLAY = timedelta(minutes=10)  # after a shared board's last move

_ONE_WORD = re.compile(r"\s*([^\W\d_]{1,20})\s*")
# Words that people send as a whole message. A reply to the board still plays any of them.
_SAID_IN_CHAT = """
    again agree aloha awful bless bravo brill bruhs buddy cheer chill close crazy cruel false funny great
    gross guess happy hello howdy huzza jokes later legit loser lucky maybe mercy nasty never night okays
    ready right rough sadly salut scary shame silly sorry stats super sweet thank there tired today tough
    truly valid weird whats where which whoop wowee wrong yahoo yikes yucky yummy
    bruh cool damn done fine good haha help hehe hiya lmao mine nice nope okay oops ouch same stop sure true
    wait welp what when whoa yeah
    agreed almost cheers indeed please really thanks unreal whoops
    alright amazing awesome exactly finally goodbye morning perfect unlucky welcome
    congrats honestly nonsense terrible whatever
"""
# English is said in every server, and these beside it.
_ALSO_SAID = {
    WordSet.ES: "adios bueno buena claro facil igual listo obvio vamos venga",
    WordSet.PT: "calma certo claro facil legal nossa otimo quase serio sorte tchau valeu vamos",
    WordSet.DE: "bitte danke genau hallo knapp krass prima schön stark warum wieso",
    WordSet.FR: "alors bisou enfin grave merci mince ouais voila",
    WordSet.NL: "bijna hallo jawel klopt prima zeker",
    WordSet.IT: "basta bello brava buona certo forza prego quasi salve scusa",
}


def one_word(text: str) -> str | None:
    """Return a message's word if it is just one: `Crane` is, and `crane?` and `try crane` aren't."""
    word = _ONE_WORD.fullmatch(unicodedata.normalize("NFC", text))
    return word[1].lower() if word else None


def is_listed(word: str, word_set: WordSet = WordSet.LIVE) -> bool:
    """Return whether a word can be guessed in a word set."""
    folded = word_set.fold(word)
    return len(folded) == word_set.length and solver.is_word(folded, word_set)


def reads_as_a_guess(word: str, word_set: WordSet = WordSet.LIVE) -> bool:
    """Return whether a word can be guessed, and isn't one that people say in chat."""
    chat = [*_SAID_IN_CHAT.split(), *_ALSO_SAID.get(word_set, "").split()]
    return is_listed(word, word_set) and word_set.fold(word) not in chat
