"""Bring each catalogue in data/locales up to date with the sentences that the source marks.

    uv run python -m scripts.translations

A new sentence is added untranslated, and one that has gone is removed. A changed one keeps its old
translation, flagged fuzzy, which the bot doesn't use.
"""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.language import Language

ROOT = Path(__file__).parent.parent
TRANSLATED = [language for language in Language if language is not Language.ENGLISH]
_MARKERS = {"tr": None, "translatable": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}


def marked_sentences() -> Catalog:
    """Return every sentence that the source marks, with its files and its note for translators."""
    marked = Catalog(project="Tilewise")
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        found = extract_from_file("python", path, _MARKERS, ["Translators:"], strip_comment_tags=True)
        for _line, sentence, notes, context in found:
            place = path.relative_to(ROOT).as_posix(), None
            marked.add(sentence, locations=[place], auto_comments=notes, context=context)
    return marked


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
