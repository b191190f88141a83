"""What a picture showed."""

from dataclasses import dataclass

from solver import Turn


@dataclass(frozen=True)
class SeenBoard:
    turns: tuple[Turn, ...]
    hidden: int | None = None  # the place among the turns of a row that couldn't be made out

    def completed(self, typed: tuple[Turn, ...]) -> tuple[Turn, ...]:
        """The first typed turn is the hidden row, if there is one. The others follow the board."""
        if self.hidden is None:
            return (*self.turns, *typed)
        return (*self.turns[: self.hidden], *typed[:1], *self.turns[self.hidden :], *typed[1:])
