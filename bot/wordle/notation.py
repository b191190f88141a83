"""Read typed feedback: words, each with a mark for every letter, in any of five notations."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.errors import Refusal, quote
from bot.titles.squares import ANY_SQUARE, MARKS, normalise
from bot.wordle.judge import IN_WORDS, is_solved, shouted, spelled
from bot.wordle.variants import Variant, chosen_first
from solver import Turn, WordSet, is_word

MAX_TURNS = 12

_LETTERS = {"g": "g", "y": "y", "b": "b", "x": "b", "w": "b", ".": "b", "_": "b", "-": "b"}
_SIGNS = {"+": "g", "-": "y", ".": "b", "_": "b"}
_DIGITS = {"2": "g", "1": "y", "0": "b"}

# Phones rewrite ... and --, and people wrap text in code or spoiler marks.
_AS_MEANT = str.maketrans({"…": "...", "—": "--", "–": "-", "−": "-", "`": " ", "|": " ", "\\": ""})
_SEPARATORS = re.compile(r"[\s,;:=/()\[\]\"']+")
_GAP_IN_SQUARES = re.compile(rf"(?<={ANY_SQUARE}) (?={ANY_SQUARE})")
_COLOURS = {"green": "g", "yellow": "y", "grey": "b", "gray": "b", "black": "b", "white": "b"}
_COLOUR = rf"\b(?:{'|'.join(_COLOURS)})\b"
_SHARE_HEADER = re.compile(r"wordle [\d,. ]+ [1-6x]/6\*?")
_MARK = "[gybxw012]"
_LINKS = ("-", "->", "→", ">", "and", "then")  # between a word and its marks, or between rows
_EXAMPLES = {
    4: "lane bybg",
    5: "crane bybbg",
    6: "planet bybbgb",
    7: "plaster bybbgbb",
    8: "relation bybbgbby",
}


def read_turns(text: str, words: WordSet = WordSet.LIVE) -> tuple[Turn, ...]:
    """`arose .--.., intro=bbgyy` is two turns. Anything else is refused, naming the cause."""
    with _with_example(Variant(words)):
        return _turns(_paired(_tokens(text, words)), words)


def read_boards(text: str, count: int, words: WordSet = WordSet.LIVE) -> tuple[tuple[Turn, ...], ...]:
    """Each board's turns, from words that are each followed by their colours on every unsolved board.

    `crane ggggg bbbbb moist bgybb` gives the first board one turn, and the second two.
    """
    if count == 1:
        return (read_turns(text, words),)
    variant = Variant(words, count)
    with _with_example(variant):
        return _boards(_tokens(text, words), variant)


def write_turns(turns: Iterable[Turn]) -> str:
    """The plainest text that `read_turns` reads back."""
    return " ".join(f"{turn.guess} {turn.feedback}" for turn in turns)


def write_boards(boards: tuple[tuple[Turn, ...], ...]) -> str:
    """The plainest text that `read_boards` reads back."""
    tokens = []
    longest = max(boards, key=len)
    for row, turn in enumerate(longest):
        tokens.append(turn.guess)
        tokens += [board[row].feedback for board in boards if row < len(board)]
    return " ".join(tokens)


def word_set_of(text: str, chosen: WordSet = WordSet.LIVE) -> WordSet:
    """The length follows from the rows: in English, `planet bybbgb` is in `en6`."""
    for words in chosen_first(chosen):
        fitting = [token for token in _tokens(text, words) if len(token) == words.length]
        if any(map(_is_word, fitting)) and not all(map(_is_word, fitting)):
            return words
    return chosen


def language_of(text: str, likeliest_first: Iterable[WordSet]) -> WordSet:
    """The first that lists every typed word, or else English."""
    for words in likeliest_first:
        guesses = list(filter(_is_word, _tokens(text, words)))
        if guesses and all(is_word(guess, words) for guess in guesses):
            return words
    return WordSet.LIVE


def boards_typed(text: str, words: WordSet) -> int:
    """How many rows of marks follow the first word: 2 in `crane bybbg bbbbb`. 0 if the marks come last."""
    rows = _rows(_tokens(text, words))
    if not rows or not _is_word(rows[0][0]):
        return 0
    return sum(len(marks) == words.length for marks in rows[0][1:])


def example_row(variant: Variant) -> str:
    """`crane bybbg`, or on several boards its start: `crane bybbg bbbbb`."""
    row = _EXAMPLES[variant.word_set.length]
    if variant.boards > 1:
        row += " " + "b" * variant.word_set.length
    if variant.boards > 2:
        row += " …"
    return row


@contextmanager
def _with_example(variant: Variant) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        where = " on each unsolved board" if variant.boards > 1 else ""
        example = f"Type a word and its colours{where}, such as `{example_row(variant)}`"
        raise Refusal(f"{refusal} {example}: g is green, y is yellow and b is grey.".lstrip()) from None


def _turns(tokens: list[str], words: WordSet) -> tuple[Turn, ...]:
    if not tokens:
        raise Refusal("")
    if len(tokens) > 2 * MAX_TURNS:
        raise Refusal(f"That is more than {MAX_TURNS} turns, the most I read at once.")
    typed_words = tokens[::2]
    all_marks = tokens[1::2]
    turns: list[Turn] = []
    for index, typed_word in enumerate(typed_words):
        word = spelled(typed_word, words)
        name = shouted(word, words)
        if index == len(all_marks):
            raise Refusal(f"{name} needs {IN_WORDS[words.length]} marks after it.")
        if is_solved(turns):
            raise Refusal(f"{shouted(turns[-1].guess, words)} is all green, so {name} can't follow it.")
        turns.append(Turn(word, _feedback(name, all_marks[index], all_marks)))
    return tuple(turns)


def _boards(tokens: list[str], variant: Variant) -> tuple[tuple[Turn, ...], ...]:
    rows = _rows(tokens)
    if not rows:
        raise Refusal("")
    if len(rows) > variant.turns:
        raise Refusal(f"A game on {variant.boards} boards has only {variant.turns} turns.")
    all_marks = [marks for row in rows for marks in row[1:]]
    boards: list[list[Turn]] = [[] for _ in range(variant.boards)]
    for typed_word, *colours in rows:
        word = spelled(typed_word, variant.word_set)
        name = shouted(word, variant.word_set)
        unsolved = [board for board in boards if not is_solved(board)]
        if not unsolved:
            raise Refusal(f"Every board is solved, so {name} can't follow.")
        feedbacks = [_feedback(name, marks, all_marks) for marks in colours]
        if len(feedbacks) != len(unsolved):
            needed = "1 board" if len(unsolved) == 1 else f"{len(unsolved)} boards"
            raise Refusal(f"{name} needs its colours on {needed}, and has them on {len(feedbacks)}.")
        for board, feedback in zip(unsolved, feedbacks, strict=True):
            board.append(Turn(word, feedback))
    return tuple(map(tuple, boards))


def _rows(tokens: list[str]) -> list[list[str]]:
    """Each word, with the marks that follow it."""
    rows: list[list[str]] = []
    for token in tokens:
        if _is_word(token) or not rows:
            rows.append([])
        rows[-1].append(token)
    return rows


def _tokens(text: str, words: WordSet) -> list[str]:
    length = words.length
    word = rf"[^\W\d_]{{{length}}}"
    marks = rf"{_MARK}{{{length}}}"
    squares = rf"{ANY_SQUARE}{{{length}}}"
    spaced_marks = rf"(?<!\S)(?:{_MARK}(?:, ?| )){{{length - 1}}}{_MARK}(?![^\s,;/)])"
    named_marks = rf"{_COLOUR}(?:[\s,]{{1,3}}{_COLOUR}){{{length - 1},}}"
    row_number = rf"(?<![^\s,;/])\d[.):]? *(?={word}|\s+\W{{{length}}})"
    row_of_squares = rf"{squares}(?={squares})|{ANY_SQUARE}{{1,{2 * length - 1}}}"

    text = words.fold(normalise(text).translate(_AS_MEANT))
    text = _SHARE_HEADER.sub(" ", text)
    text = _GAP_IN_SQUARES.sub("", text)
    text = re.sub(spaced_marks, lambda run: re.sub("[, ]", "", run[0]), text)
    text = re.sub(named_marks, lambda run: _as_letters(run[0], length), text)
    text = re.sub(row_number, " ", text)
    text = re.sub(row_of_squares, r" \g<0> ", text)
    tokens: list[str] = []
    for token in _SEPARATORS.split(text):
        if joined := re.fullmatch(rf"({word})-?({marks})[.!]?", token):
            tokens += joined.groups()
        elif before_stop := re.fullmatch(rf"({marks})[.!]", token):
            tokens.append(before_stop[1])
        elif token and not _is_link(token, length):
            tokens.append(token)
    return tokens


def _is_link(token: str, length: int) -> bool:
    """In a game of four letters, THEN is a guess."""
    return token in _LINKS and len(token) != length


def _as_letters(run: str, length: int) -> str:
    """GREEN and BLACK are also guesses, so the marks are counted from the end."""
    names = re.findall(_COLOUR, run)
    tokens: list[str] = []
    while len(names) >= length:
        tokens.insert(0, "".join(_COLOURS[name] for name in names[-length:]))
        del names[-length:]
        if len(names) % length:  # or the rest are marks too, for other boards
            tokens.insert(0, names.pop())
    return " ".join([*names, *tokens])


def _paired(tokens: list[str]) -> list[str]:
    """Marks may also stand before their word, or all together after the words."""
    words = [token for token in tokens if _is_word(token)]
    marks = [token for token in tokens if not _is_word(token)]
    if len(words) != len(marks):
        return tokens
    return [token for pair in zip(words, marks, strict=True) for token in pair]


def _is_word(token: str) -> bool:
    return token.isalpha() and not set(token) <= set(_LETTERS)


def _feedback(name: str, marks: str, all_marks: list[str]) -> str:
    """`name` is the word that the marks follow, as a refusal shows it."""
    length = len(name)
    notation = _notation_of_dashes(name, all_marks) if marks == "-" * length else _notation(marks)
    if notation is None:
        raise Refusal(f"I can't read {quote(marks)} after {name}.")
    if len(marks) != length:
        raise Refusal(f"{name} needs {IN_WORDS[length]} marks, and {quote(marks)} has {len(marks)}.")
    return "".join(notation[mark] for mark in marks)


def _notation(marks: str) -> dict[str, str] | None:
    used = set(marks)
    if "-" in used and used & set("bxw") and not used & set("gy"):
        return None  # a dash means absent only beside g or y
    return next((notation for notation in (_SIGNS, _LETTERS, _DIGITS, MARKS) if used <= set(notation)), None)


def _notation_of_dashes(name: str, all_marks: list[str]) -> dict[str, str]:
    """A row of dashes is all elsewhere among signs and all absent among letters."""
    length = len(name)
    dashes = "-" * length
    telling = [_notation(marks) for marks in all_marks if marks != dashes and marks.strip("._")]
    if (_SIGNS in telling) == (_LETTERS in telling):
        word = name.lower()
        raise Refusal(
            f"Does `{dashes}` after {name} mean all absent or all elsewhere? "
            f"Type `{word} {'b' * length}` for absent, or `{word} {'y' * length}` for elsewhere."
        )
    return _SIGNS if _SIGNS in telling else _LETTERS
