"""What feedback tells of a game. Each letter has a colour: g (right place), y (elsewhere) or b (absent)."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_lowercase

import solver
from bot.errors import Refusal, quote
from bot.formats import listing
from bot.language import tr, translatable
from bot.wordle.decency import masked_guess
from bot.wordle.spelling import did_you_mean, meant_words, other_language_note
from solver import Turn, WordSet
from solver import judge as judge

LENGTH = 5  # in classic Wordle
MAX_GUESSES = 6  # on one board
LOSS = 7  # guesses, as a lost Wordle counts
SOLVED = "g" * LENGTH
MEANING = {
    # Translators: of a letter in its right place. One short word, for a picture's legend.
    "g": translatable("right"),
    # Translators: of a letter that belongs in another place. As short as can be, for a picture's legend.
    "y": translatable("elsewhere"),
    # Translators: of a letter that the word lacks. One short word, for a picture's legend.
    "b": translatable("absent"),
}


def turns_of(guesses: Iterable[str], answer: str) -> tuple[Turn, ...]:
    """Judge each guess against an answer."""
    return tuple(Turn(guess, judge(guess, answer)) for guess in guesses)


def fits(word: str, turns: Iterable[Turn]) -> bool:
    """Whether this word, as the answer, would have given the turns their feedback."""
    return all(judge(turn.guess, word) == turn.feedback for turn in turns)


def is_solved(turns: Iterable[Turn]) -> bool:
    """Whether any of the turns found the word."""
    return any(turn.is_win for turn in turns)


def until_solved(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Return a board's turns up to the one that solved it."""
    for number, turn in enumerate(turns, 1):
        if turn.is_win:
            return turns[:number]
    return turns


def greens(turns: Iterable[Turn]) -> dict[int, str]:
    """The letters known to be right, by place."""
    return {
        place: turn.guess[place]
        for turn in turns
        for place, colour in enumerate(turn.feedback)
        if colour == "g"
    }


def letters_found(turns: Iterable[Turn]) -> int:
    """How many of the word's letters have shown as green or yellow."""
    found = Counter[str]()
    for turn in turns:
        found |= Counter(
            letter for letter, colour in zip(turn.guess, turn.feedback, strict=True) if colour != "b"
        )
    return found.total()


def keyboard(turns: Iterable[Turn]) -> dict[str, str]:
    """Return the best colour that each tried letter has had."""
    colours: dict[str, str] = {}
    for turn in turns:
        for letter, colour in zip(turn.guess, turn.feedback, strict=True):
            colours[letter] = max(colour, colours.get(letter, "b"), key="byg".index)
    return colours


def spelled(typed: str, word_set: WordSet) -> str:
    """Typed text as the set would spell it, in its list or not. In Spanish, `Razón` is `razon`."""
    word = word_set.fold(typed.strip().removesuffix("."))  # a phone ends a sentence by itself
    is_letters = bool(word) and set(word) <= set(word_set.alphabet)
    if is_letters and len(word) == word_set.length:
        return word
    length = word_set.length
    shown = quote(masked_guess(typed.strip(), word_set))
    if is_letters:
        why = tr(
            "A word has {length} letters, and {typed} has {number}.",
            length=length,
            typed=shown,
            number=len(word),
        )
    else:
        why = tr(
            "{typed} isn't a word: use {length} letters from {alphabet}.",
            typed=shown,
            length=length,
            alphabet=_alphabet_text(word_set),
        )
    raise misspelt(why, word, word_set)


def misspelt(why: str, typed: str, word_set: WordSet) -> Refusal:
    """Return the refusal of a word, with the spelling or the language that was probably meant."""
    sentences = (why, did_you_mean(typed, word_set), other_language_note(typed, word_set))
    return Refusal(" ".join(filter(None, sentences)), word_set)


def outside_guess(typed: str, word_set: WordSet) -> str:
    """Spell a guess from another game, whose list isn't ours, but refuse one that only lacks its accents."""
    word = spelled(typed, word_set)
    return listed_word(word, word_set) if meant_words(word, word_set) else word


def _alphabet_text(word_set: WordSet) -> str:
    """Name a word set's letters: A to Z, and any others."""
    others = [letter.upper() for letter in word_set.alphabet if letter not in ascii_lowercase]
    return listing([tr("A to Z"), *others])


def five_letters(typed: str) -> str:
    """Spell typed text as a word of classic Wordle, listed or not, or refuse it."""
    return spelled(typed, WordSet.LIVE)


def shouted(word: str, word_set: WordSet) -> str:
    """Write a word in capitals for a refusal or a label, masked if it is offensive."""
    return masked_guess(word.upper(), word_set)


def listed_word(typed: str, word_set: WordSet = WordSet.LIVE) -> str:
    """Spell typed text as a word in the word set's list, or refuse it."""
    word = spelled(typed, word_set)
    if not solver.is_word(word, word_set):
        raise misspelt(tr("{word} isn't in the word list.", word=shouted(word, word_set)), word, word_set)
    return word


def possible_answer(typed: str, word_set: WordSet) -> str:
    """Spell typed text as one of the word set's answers, or refuse it."""
    word = listed_word(typed, word_set)
    if word_set == WordSet.ORIGINAL and word not in solver.answers(word_set):  # elsewhere any guess can be
        raise Refusal(
            tr(
                "{word} isn't an answer in the `{name}` word set.",
                word=shouted(word, word_set),
                name=word_set,
            ),
            word_set,
        )
    return word
