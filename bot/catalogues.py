"""Reads the files of translations, which are gettext's `.po` catalogues."""

import re
from collections.abc import Set
from gettext import GNUTranslations
from importlib.resources.abc import Traversable
from io import BytesIO, StringIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import denormalize, read_po

_MSGID = re.compile(r'^msgid (".*"(?:\n".*")*)', re.MULTILINE)


def read_translations(catalogue: Traversable) -> GNUTranslations:
    """Read a whole catalogue. It is compiled here, so an install or an edit needs no step."""
    compiled = BytesIO()
    with catalogue.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)


def read_sentences(catalogue: Traversable, wanted: Set[str]) -> dict[str, str]:
    """Read the translations of a few sentences, without parsing or keeping the rest of their catalogue."""
    entries = catalogue.read_text("utf-8").split("\n\n")
    few = [each for each in entries if (msgid := _MSGID.search(each)) and denormalize(msgid[1]) in wanted]
    return {
        message.id: message.string
        for message in read_po(StringIO("\n\n".join(few)))
        if isinstance(message.id, str) and isinstance(message.string, str)
        if message.id and message.string and not (message.fuzzy or message.context)
    }
