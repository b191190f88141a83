"""Read typed feedback: words, each with a colour for every letter, in any of five notations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from bot.errors import Refusal, quote
from bot.language import Language, spoken_language, tr, tr_count
from bot.titles.squares import ANY_SQUARE, SQUARE_COLOURS, normalise
from bot.vocabulary import languages_to_try, meanings, plain, section, spellings
from bot.wordle.judge import is_solved, shouted, spelled
from bot.wordle.variants import Variant, chosen_first, word_set_in
from solver import Turn, WordSet, is_word

MAX_TURNS = 12

_LETTERS = {"g": "g", "y": "y", "b": "b", "x": "b", "w": "b", ".": "b", "_": "b", "-": "b"}
_SIGNS = {"+": "g", "-": "y", ".": "b", "_": "b"}
_DIGITS = {"2": "g", "1": "y", "0": "b"}

# Phones rewrite ... and --, and people wrap text in code or spoiler tags.
_AS_MEANT = str.maketrans({"…": "...", "—": "--", "–": "-", "−": "-", "`": " ", "|": " ", "\\": ""})
_SEPARATORS = re.compile(r"[\s,;:=/()\[\]\"']+")
_GAP_IN_SQUARES = re.compile(rf"(?<={ANY_SQUARE}) (?={ANY_SQUARE})")
_SHARE_HEADER = re.compile(r"wordle [\d,. ]+ [1-6x]/6\*?")
_SYMBOL = "[gybxw012]"
_LINKS = ("-", "->", "→", ">", "and", "then")  # between a word and its colours, or between rows
_EXAMPLES = {
    4: "lane bybg",
    5: "crane bybbg",
    6: "planet bybbgb",
    7: "plaster bybbgbb",
    8: "relation bybbgbby",
}


class TypedRow(NamedTuple):
    """A typed word, and its colours on each board that it went to."""

    word: str
    colours: tuple[str, ...]


def read_turns(text: str, word_set: WordSet = WordSet.LIVE) -> tuple[Turn, ...]:
    """Read one board's turns from typed text, or refuse it and name the cause.

    `arose .--.., intro=bbgyy` is two turns.
    """
    with _with_example(Variant(word_set)):
        return _turns(_paired(_tokens(text, word_set)), word_set)


def read_boards(text: str, count: int, word_set: WordSet = WordSet.LIVE) -> tuple[tuple[Turn, ...], ...]:
    """Parse words, each followed by its colours on every unsolved board, into each board's turns.

    `crane ggggg bbbbb moist bgybb` gives the first board one turn, and the second two.
    """
    if count == 1:
        return (read_turns(text, word_set),)
    variant = Variant(word_set, count)
    boards: list[list[Turn]] = [[] for _ in range(count)]
    for row in read_rows(text, variant):
        unsolved = [number for number, board in enumerate(boards) if not is_solved(board)]
        for number, turn in dealt(row, unsolved, variant).items():
            boards[number].append(turn)
    return tuple(map(tuple, boards))


def read_rows(text: str, variant: Variant) -> list[TypedRow]:
    """Read each typed word with its colours, whichever boards they are for."""
    if variant.boards == 1:
        return [TypedRow(turn.guess, (turn.feedback,)) for turn in read_turns(text, variant.word_set)]
    with _with_example(variant):
        return _typed_rows(_tokens(text, variant.word_set), variant)


def dealt(row: TypedRow, unsolved: Sequence[int], variant: Variant) -> dict[int, Turn]:
    """Give each unsolved board its turn of a typed row, or refuse a row with too few or too many colours."""
    name = shouted(row.word, variant.word_set)
    with _with_example(variant):
        if not unsolved:
            raise Refusal(tr("Every board is solved, so {word} can't follow.", word=name))
        if len(row.colours) != len(unsolved):
            raise Refusal(
                tr_count(
                    "{word} needs its colours on {count} board, and has them on {given}.",
                    "{word} needs its colours on {count} boards, and has them on {given}.",
                    len(unsolved),
                    word=name,
                    given=len(row.colours),
                )
            )
    return {board: Turn(row.word, colours) for board, colours in zip(unsolved, row.colours, strict=True)}


def write_turns(turns: Iterable[Turn]) -> str:
    """The plainest text that `read_turns` reads back."""
    return " ".join(f"{turn.guess} {turn.feedback}" for turn in turns)


def word_set_of(text: str, chosen: WordSet = WordSet.LIVE) -> WordSet:
    """Find the word set, in the chosen language, whose length fits typed rows.

    In English, `planet bybbgb` is in `en6`.
    """
    for word_set in chosen_first(chosen):
        tokens = _tokens(text, word_set)
        words = [token for token in tokens if _is_word(token)]
        # Beside a real guess, a spare GREY is a colour, not a word of four letters.
        guesses = [word for word in words if word not in _colours()] or words
        symbols = [token for token in tokens if not _is_word(token)]
        if word_set.length in map(len, guesses) and word_set.length in map(len, symbols):
            return word_set
    return chosen


def language_of(text: str, likeliest_first: Iterable[WordSet]) -> WordSet:
    """Find the first word set that lists every typed word, or else English.

    After those given come English, the language that the colours are named in, and the spoken one.
    """
    languages = [Language.ENGLISH, *_languages_of_colours(text), spoken_language()]
    for word_set in dict.fromkeys([*likeliest_first, *map(word_set_in, languages)]):
        guesses = list(filter(_is_word, _tokens(text, word_set)))
        if guesses and all(is_word(guess, word_set) for guess in guesses):
            return word_set
    return WordSet.LIVE


def _languages_of_colours(text: str) -> list[Language]:
    """List the languages that have every colour in the last row that is typed by their names."""
    names = re.findall(_colour_pattern(), plain(text))[-WordSet.LIVE.length :]
    if len(names) < WordSet.LIVE.length:
        return []
    return [each for each in languages_to_try() if set(names) <= meanings(each, "colours").keys()]


def boards_typed(text: str, word_set: WordSet) -> int:
    """Count the boards that the first typed word has colours for.

    That is 2 in `crane bybbg bbbbb`, and 0 if the colours come before the word.
    """
    rows = _rows(_tokens(text, word_set))
    if not rows or not _is_word(rows[0][0]):
        return 0
    return sum(len(symbols) == word_set.length for symbols in rows[0][1:])


def example_row(variant: Variant) -> str:
    """Write a row to show how a variant is typed, such as `crane bybbg`."""
    row = _EXAMPLES[variant.word_set.length]
    if variant.boards > 1:
        row += " " + "b" * variant.word_set.length
    if variant.boards > 2:
        row += " …"
    return row


@contextmanager
def _with_example(variant: Variant) -> Iterator[None]:
    """Add an example of how to type a row to any refusal that is raised inside."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{refusal} {_how_to_type(variant)}".lstrip(), variant.word_set) from None


def _how_to_type(variant: Variant) -> str:
    """Say how a row is typed, with an example."""
    if variant.boards > 1:
        # Translators: g, y and b stay as they are.
        return tr(
            "Type a word and its colours on each unsolved board, such as `{row}`: "
            "g is green, y is yellow and b is grey.",
            row=example_row(variant),
        )
    # Translators: g, y and b stay as they are.
    return tr(
        "Type a word and its colours, such as `{row}`: g is green, y is yellow and b is grey.",
        row=example_row(variant),
    )


def _turns(tokens: list[str], word_set: WordSet) -> tuple[Turn, ...]:
    """Parse alternating words and colours into the turns of one board."""
    if not tokens:
        raise Refusal("")
    if len(tokens) > 2 * MAX_TURNS:
        raise Refusal(tr("That is more than {most} turns, the most I read at once.", most=MAX_TURNS))
    typed_words = tokens[::2]
    all_symbols = tokens[1::2]
    turns: list[Turn] = []
    for index, typed_word in enumerate(typed_words):
        word = spelled(typed_word, word_set)
        name = shouted(word, word_set)
        if index == len(all_symbols):
            raise Refusal(tr("{word} needs {length} marks after it.", word=name, length=word_set.length))
        if is_solved(turns):
            answer = shouted(turns[-1].guess, word_set)
            raise Refusal(tr("{answer} is all green, so {word} can't follow it.", answer=answer, word=name))
        _refuse_spare_names(name, tokens[2 * index + 1 :], word_set)
        turns.append(Turn(word, _feedback(name, all_symbols[index], all_symbols)))
    return tuple(turns)


def _refuse_spare_names(name: str, following: list[str], word_set: WordSet) -> None:
    """Refuse colours' names that follow a word but make no row: one is misspelt, or they are too few."""
    named = list(takewhile(_colours().__contains__, following))
    if not named:
        return
    after = following[len(named) :]
    if after and not _is_word(after[0]):  # too many: the last of them were read as a row
        raise Refusal(tr("{word} needs {length} marks after it.", word=name, length=word_set.length))
    if after and not is_word(after[0], word_set):
        raise Refusal(tr("I can't read {typed} after {word}.", typed=quote(after[0]), word=name))
    raise _miscounted(name, " ".join(named), len(named))


def _miscounted(name: str, typed: str, marks: int) -> Refusal:
    """Return the refusal of a word with the wrong number of marks."""
    return Refusal(
        tr(
            "{word} needs {length} marks, and {typed} has {number}.",
            word=name,
            length=len(name),
            typed=quote(typed),
            number=marks,
        )
    )


def _typed_rows(tokens: list[str], variant: Variant) -> list[TypedRow]:
    """Parse words, each with its colours on one or more boards, into rows."""
    rows = _rows(tokens)
    if not rows:
        raise Refusal("")
    if len(rows) > variant.turns:
        raise Refusal(
            tr(
                "A game on {boards} boards has only {turns} turns.",
                boards=variant.boards,
                turns=variant.turns,
            )
        )
    all_symbols = [symbols for row in rows for symbols in row[1:]]
    typed = []
    for typed_word, *colours in rows:
        word = spelled(typed_word, variant.word_set)
        name = shouted(word, variant.word_set)
        typed.append(TypedRow(word, tuple(_feedback(name, symbols, all_symbols) for symbols in colours)))
    return typed


def _rows(tokens: list[str]) -> list[list[str]]:
    """Group tokens into rows, each a word with the colours that follow it."""
    rows: list[list[str]] = []
    for token in tokens:
        if _is_word(token) or not rows:
            rows.append([])
        rows[-1].append(token)
    return rows


def _tokens(text: str, word_set: WordSet) -> list[str]:
    """Split typed rows into words and groups of colours."""
    length = word_set.length
    word = rf"[^\W\d_]{{{length}}}"
    symbols = rf"{_SYMBOL}{{{length}}}"
    squares = rf"{ANY_SQUARE}{{{length}}}"
    spaced_symbols = rf"(?<!\S)(?:{_SYMBOL}(?:, ?| )){{{length - 1}}}{_SYMBOL}(?![^\s,;/)])"
    named_colours = rf"{_colour_pattern()}(?:[\s,;/-]{{1,3}}{_colour_pattern()}){{{length - 1},}}"
    row_number = rf"(?<![^\s,;/])\d[.):]? *(?={word}|\s+\W{{{length}}})"
    row_of_squares = rf"{squares}(?={squares})|{ANY_SQUARE}{{1,{2 * length - 1}}}"

    text = word_set.fold(normalise(text).translate(_AS_MEANT))
    text = _SHARE_HEADER.sub(" ", text)
    text = _GAP_IN_SQUARES.sub("", text)
    text = re.sub(spaced_symbols, lambda run: re.sub("[, ]", "", run[0]), text)
    text = re.sub(named_colours, lambda run: _as_letters(run[0], length), text)
    text = re.sub(row_number, " ", text)
    text = re.sub(row_of_squares, r" \g<0> ", text)
    tokens: list[str] = []
    for token in _SEPARATORS.split(text):
        if joined := re.fullmatch(rf"({word})-?({symbols})[.!]?", token):
            tokens += joined.groups()
        elif before_stop := re.fullmatch(rf"({symbols}|{word})[.!]", token):
            tokens.append(before_stop[1])
        elif token and not _is_link(token, length):
            tokens.append(token)
    return tokens


def _is_link(token: str, length: int) -> bool:
    """Return whether a token only joins two rows, as "then" does.

    In a game of four letters, THEN is a guess.
    """
    return token in _LINKS and len(token) != length


@cache
def _colours() -> dict[str, str]:
    """Return the colour of each name in any language. No name has two."""
    return {
        spelling: colour
        for language in Language
        for colour, names in section(language, "colours").items()
        for name in names
        for spelling in (name, *spellings(name))
    }


@cache
def _colour_pattern() -> str:
    return rf"\b(?:{'|'.join(_colours())})\b"


def _as_letters(run: str, length: int) -> str:
    """Rewrite a run of colour names as letters, such as `gybbb`.

    GREEN and VERDE are also guesses, so the colours are counted from the end.
    """
    names = re.findall(_colour_pattern(), run)
    tokens: list[str] = []
    while len(names) >= length:
        tokens.insert(0, "".join(_colours()[name] for name in names[-length:]))
        del names[-length:]
        if len(names) % length:  # or the rest are colours too, for other boards
            tokens.insert(0, names.pop())
    return " ".join([*names, *tokens])


def _paired(tokens: list[str]) -> list[str]:
    """Put each word before its colours, which may be typed before it, or all together after the words."""
    words = [token for token in tokens if _is_word(token)]
    symbols = [token for token in tokens if not _is_word(token)]
    if len(words) != len(symbols):
        return tokens
    return [token for pair in zip(words, symbols, strict=True) for token in pair]


def _is_word(token: str) -> bool:
    """Return whether a token is letters that can't all be read as colours."""
    return token.isalpha() and not set(token) <= set(_LETTERS)


def _feedback(name: str, symbols: str, all_symbols: list[str]) -> str:
    """Parse the symbols typed after a word into its feedback, or refuse.

    `name` is the word that the symbols follow, as a refusal shows it.
    """
    length = len(name)
    notation = _notation_of_dashes(name, all_symbols) if symbols == "-" * length else _notation(symbols)
    if notation is None:
        raise Refusal(tr("I can't read {typed} after {word}.", typed=quote(symbols), word=name))
    if len(symbols) != length:
        raise _miscounted(name, symbols, len(symbols))
    return "".join(notation[symbol] for symbol in symbols)


def _notation(symbols: str) -> dict[str, str] | None:
    """Return the notation that these symbols are in, as a map to colours, or None if unclear."""
    used = set(symbols)
    if "-" in used and used & set("bxw") and not used & set("gy"):
        return None  # a dash means absent only beside g or y
    return next(
        (notation for notation in (_SIGNS, _LETTERS, _DIGITS, SQUARE_COLOURS) if used <= set(notation)), None
    )


def _notation_of_dashes(name: str, all_symbols: list[str]) -> dict[str, str]:
    """Decide from the other rows which notation a row of dashes is in.

    A row of dashes is all elsewhere among signs and all absent among letters.
    """
    length = len(name)
    dashes = "-" * length
    telling = [_notation(symbols) for symbols in all_symbols if symbols != dashes and symbols.strip("._")]
    if (_SIGNS in telling) == (_LETTERS in telling):
        word = name.lower()
        raise Refusal(
            tr(
                "Does `{dashes}` after {word} mean all absent or all elsewhere? "
                "Type `{absent}` for absent, or `{elsewhere}` for elsewhere.",
                dashes=dashes,
                word=name,
                absent=f"{word} {'b' * length}",
                elsewhere=f"{word} {'y' * length}",
            )
        )
    return _SIGNS if _SIGNS in telling else _LETTERS
