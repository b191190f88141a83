"""A variant: which words a game is played in, and on how many boards."""

from dataclasses import dataclass

from solver import WordSet

BOARD_COUNTS = (1, 2, 4, 8)
_SPARE_TURNS = 5  # beyond one for each board


@dataclass(frozen=True)
class Variant:
    word_set: WordSet = WordSet.LIVE
    boards: int = 1

    def __post_init__(self) -> None:
        if self.boards not in BOARD_COUNTS:
            raise ValueError(f"A game has 1, 2, 4 or 8 boards, not {self.boards}.")

    @property
    def turns(self) -> int:
        return self.boards + _SPARE_TURNS

    @property
    def is_classic(self) -> bool:
        """Five English letters on one board."""
        return self.word_set.is_classic and self.boards == 1

    @property
    def label(self) -> str:
        """`Spanish`, `4 boards` or `Spanish, 4 boards`. Classic Wordle needs none, so its label is empty."""
        parts = []
        if not self.word_set.is_classic:
            parts.append(self.word_set.label)
        if self.boards > 1:
            parts.append(f"{self.boards} boards")
        return ", ".join(parts)

    def __str__(self) -> str:
        """`es`, or on four boards `es.4`. It stands in ids and in the database."""
        return self.word_set.value if self.boards == 1 else f"{self.word_set}.{self.boards}"

    @classmethod
    def parse(cls, text: str) -> "Variant":
        words, _, boards = text.partition(".")
        return cls(WordSet(words), int(boards or 1))


CLASSIC = Variant()
PLAYABLE = (WordSet.LIVE, *(words for words in WordSet if not words.is_classic))  # the rest are for study


def chosen_first(chosen: WordSet) -> list[WordSet]:
    """A word set, and then its language at the other lengths."""
    same_language = [words for words in PLAYABLE if words.language == chosen.language]
    return [chosen, *(words for words in same_language if words.length != chosen.length)]
