"""Read text files as people save them."""

import codecs
import sys
from pathlib import Path

from bot.rules.errors import Refusal
from bot.rules.judge import possible_answer
from solver import WordSet

MAX_FILE_BYTES = 5_000_000


def read_text(path: Path | None) -> str:
    """A file, or standard input, in UTF-8, UTF-16 or Windows-1252."""
    name = str(path or "Standard input")
    try:
        with path.open("rb") if path and name != "-" else sys.stdin.buffer as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{name} can't be read: {error.strerror}.") from None
    if len(raw) > MAX_FILE_BYTES:
        raise Refusal(f"{name} is larger than {MAX_FILE_BYTES // 10**6} MB, the most that is read.")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def read_answers(path: Path, words: WordSet) -> list[str]:
    found = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        for typed in line.split():
            try:
                found.append(possible_answer(typed, words))
            except Refusal as refusal:
                raise Refusal(f"{path}, line {number}: {refusal}") from None
    if not found:
        raise Refusal(f"{path} holds no words.")
    return found
