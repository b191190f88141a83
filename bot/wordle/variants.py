"""A variant: which words a game is played in, and on how many boards."""

from dataclasses import dataclass

from bot.formats import language_name
from bot.language import Language, tr, tr_count
from solver import WordSet

BOARD_COUNTS = (1, 2, 4, 8)
_SPARE_TURNS = 5  # beyond one for each board


@dataclass(frozen=True)
class Variant:
    """The word set and the number of boards that a game is played with."""

    word_set: WordSet = WordSet.LIVE
    boards: int = 1

    def __post_init__(self) -> None:
        if self.boards not in BOARD_COUNTS:
            raise ValueError(f"A game has 1, 2, 4 or 8 boards, not {self.boards}.")

    @property
    def turns(self) -> int:
        """The number of guesses that a game allows."""
        return self.boards + _SPARE_TURNS

    @property
    def is_classic(self) -> bool:
        """Whether it is five English letters on one board."""
        return self.word_set.is_classic and self.boards == 1

    @property
    def label(self) -> str:
        """Its name for players, such as `Spanish, 4 boards`, which is empty for classic Wordle."""
        parts = []
        if not self.word_set.is_classic:
            parts.append(word_set_label(self.word_set))
        if self.boards > 1:
            parts.append(tr_count("{count} board", "{count} boards", self.boards))
        return ", ".join(parts)

    def __str__(self) -> str:
        """`es`, or on four boards `es.4`. It stands in ids and in the database."""
        return self.word_set.value if self.boards == 1 else f"{self.word_set}.{self.boards}"

    @classmethod
    def parse(cls, text: str) -> "Variant":
        """Read a variant as `str` writes it."""
        word_set, _, boards = text.partition(".")
        return cls(WordSet(word_set), int(boards or 1))


CLASSIC = Variant()
PLAYABLE = (WordSet.LIVE, *(each for each in WordSet if not each.is_classic))  # the rest are for study


def word_set_in(language: Language) -> WordSet:
    """Return the five-letter word set of a language that the bot speaks."""
    return next(each for each in PLAYABLE if each.language == language[:2])


def word_set_label(word_set: WordSet) -> str:
    """Name a word set, as in `Spanish` or `English, 6 letters`."""
    language = language_name(word_set.language).capitalize()
    if word_set.length == WordSet.LIVE.length:
        return language
    return tr("{language}, {length} letters", language=language, length=word_set.length)


def chosen_first(chosen: WordSet) -> list[WordSet]:
    """List a word set, and then its language at the other lengths."""
    same_language = [word_set for word_set in PLAYABLE if word_set.language == chosen.language]
    return [chosen, *(word_set for word_set in same_language if word_set.length != chosen.length)]
