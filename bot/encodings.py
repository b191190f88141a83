"""Tell how a text file was saved."""

import codecs


def encoding_of(raw: bytes) -> str:
    """UTF-8 with or without a byte-order mark, UTF-16 as PowerShell writes it, or else Windows' own."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
