"""Bring each catalogue in data/locales up to date with the sentences that the source marks.

    uv run python -m scripts.translations

A new sentence is added untranslated, and one that has gone is removed. A changed one keeps its old
translation, flagged fuzzy, which the bot doesn't use.
"""

import ast
import re
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from bot.language import Language

ROOT = Path(__file__).parent.parent
TRANSLATED = [language for language in Language if language is not Language.ENGLISH]
_NOTE = re.compile(r"^ *# Translators: .+\n(?: *#.*\n)*", re.MULTILINE)


def marked_sentences() -> Catalog:
    """Return every sentence that the source marks, with its files and its note for translators.

    Babel's own extractor misses some calls in and around f-strings, so this reads the syntax tree.
    """
    marked = Catalog(project="Tilewise")
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        source = path.read_text(encoding="utf-8")
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        notes = _notes(source)
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if found := marked_by(call):
                context, sentence = found
                above = [notes.pop(line) for line in list(notes) if line <= call.args[-1].lineno]
                place = path.relative_to(ROOT).as_posix(), None
                marked.add(sentence, locations=[place], auto_comments=above, context=context)
    return marked


def marked_by(call: ast.Call) -> tuple[str | None, str | tuple[str, str]] | None:
    """Return the context and the sentence, or its two forms, if this call marks one."""
    match getattr(call.func, "id", None), call.args:
        case "tr" | "translatable", [ast.Constant(sentence)]:
            return None, sentence
        case "tr_as", [ast.Constant(context), ast.Constant(sentence)]:
            return context, sentence
        case "tr_count", [ast.Constant(singular), ast.Constant(plural), _]:
            return None, (singular, plural)
    return None


def _notes(source: str) -> dict[int, str]:
    """Return the comments for translators by their line. Each belongs to the next marked sentence."""
    return {
        source.count("\n", 0, note.start()) + 1: " ".join(note[0].replace("#", "").split()[1:])
        for note in _NOTE.finditer(source)
    }


def catalogue_of(language: Language) -> Catalog:
    """Read a language's catalogue, or begin one."""
    if not language.catalogue.is_file():
        heading = f"# Tilewise in {language.locale.english_name}."
        return Catalog(language.locale, project="Tilewise", header_comment=heading, fuzzy=False)
    with language.catalogue.open("rb") as file:
        return read_po(file)


def save(language: Language, catalogue: Catalog) -> None:
    """Write a language's catalogue, with no line numbers, which every edit would change."""
    written = BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    Path(str(language.catalogue)).write_bytes(written.getvalue())


def main() -> None:
    marked = marked_sentences()
    for language in TRANSLATED:
        catalogue = catalogue_of(language)
        catalogue.update(marked, update_creation_date=False)
        save(language, catalogue)
        lacking = [each for each in catalogue if each.id and (each.fuzzy or "" in forms_of(each))]
        print(f"{language.value}: {len(lacking)} of {len(catalogue)} to translate")


def forms_of(message: Message) -> list[str]:
    """Return a message's translation, or one for each plural form."""
    return list(message.string) if message.pluralizable else [message.string or ""]


if __name__ == "__main__":
    main()
