"""Read a file of a group's history, zipped or not, and know its format by its content."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TextIO

from bs4 import UnicodeDammit

from bot.errors import Refusal
from bot.history.files.json_chats import read_json, read_slack, slack_names
from bot.history.files.limits import (
    MAX_FILE_BYTES,
    MAX_SHEET_BYTES,
    MAX_UNZIPPED_BYTES,
    MAX_ZIP_INDEX_BYTES,
)
from bot.history.files.sheet_layouts import find_sheet, plain
from bot.history.files.sheets import read_sheet
from bot.history.files.whatsapp import is_whatsapp, read_whatsapp
from bot.history.rules import Export, Setting
from bot.language import tr
from bot.titles import TITLES

_HEAD = 1024  # bytes that tell a file's format
_SHEET_HEAD = 100_000  # characters that hold a spreadsheet's header and first rows
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)", re.I)
_SLACK_DAY = re.compile(r"(?:.*/)?\d{4}-\d\d-\d\d\.json")
_SLACK_USERS = re.compile(r"(?:.*/)?(?:org_)?users\.json")
_SHEET = re.compile(r".*\.(?:csv|tsv)", re.I)
_TEXT = re.compile(r".*\.(?:txt|json|html|csv|tsv)", re.I)
_OF_MACOS = re.compile(r"__MACOSX/|(?:.*/)?\._")
_WORKBOOK = {"xl/workbook.xml", "content.xml", "Index/Document.iwa"}  # Excel, LibreOffice, Numbers
_ENCRYPTED = 1  # a flag of a file in a zip


class _ZipSource(io.BufferedReader):
    """A zip on disk. Only its index is ever read in one large piece, so this keeps that within its limit."""

    def read(self, size: int | None = -1, /) -> bytes:
        """Return the next bytes."""
        if size and size > MAX_ZIP_INDEX_BYTES:
            raise Refusal(tr("That zip holds too many files. Export the chat without media."))
        return super().read(size)


def read_export(path: Path, setting: Setting) -> Export:
    """Return the results in a chat's export or a spreadsheet, or refuse with the cause."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Refusal(
                tr(
                    "That file is larger than {size} MB, the most that I can read. Export "
                    "the chat without media.",
                    size=MAX_FILE_BYTES // 10**6,
                )
            )
        with path.open("rb") as file:
            if not file.peek(_HEAD).startswith(_ZIP):
                return _read_file(file, setting)
        with _ZipSource(io.FileIO(path)) as source:
            return _read_zip(source, setting)
    except OSError as error:
        raise Refusal(tr("That file can't be read: {reason}.", reason=error.strerror)) from None


def is_history(head: bytes) -> bool:
    """Return whether a file that begins with these bytes is one for `read_export`, and no mere message."""
    text = _text(io.BytesIO(head)).read(_SHEET_HEAD)
    if head.startswith(_ZIP) or _JSON.match(text) or _WEB_PAGE.match(text) or is_whatsapp(text):
        return True
    return (
        find_sheet(text, {plain(name) for title in TITLES for name in (title.slug, title.name)}) is not None
    )


def _read_file(file: IO[bytes], setting: Setting) -> Export:
    """Read one file that is not a zip."""
    text = _text(file)
    head = text.read(_HEAD)
    if is_whatsapp(head):
        return read_whatsapp(text, setting)
    if _JSON.match(head):
        return read_json(text, setting)
    if not head.strip():
        raise Refusal(tr("That file is empty."))
    if _WEB_PAGE.match(head):
        raise Refusal(tr("That export is a web page. Export it again, with JSON as its format."))
    if "\0" in head:
        raise _unknown()
    file.seek(0)
    raw = file.read(MAX_SHEET_BYTES + 1)
    if len(raw) > MAX_SHEET_BYTES:
        raise Refusal(
            tr(
                "That file is no chat that I know, and it is larger than {size} MB, the "
                "most for a spreadsheet.",
                size=MAX_SHEET_BYTES // 10**6,
            )
        )
    return read_sheet(UnicodeDammit(raw, user_encodings=["utf-8", "cp1252"]).unicode_markup or "", setting)


def _read_zip(source: IO[bytes], setting: Setting) -> Export:
    """Read the chat or the spreadsheet in a zip, without unpacking anything to disk."""
    try:
        with zipfile.ZipFile(source) as archive:
            files = _files_in(archive)
            if days := [each for each in files if _SLACK_DAY.fullmatch(each.filename)]:
                users = [each for each in files if _SLACK_USERS.fullmatch(each.filename)]
                names: dict[str, str] = {}
                for text in _texts(archive, users):
                    names |= slack_names(text)
                return read_slack(_texts(archive, days), names, setting)
            with archive.open(_history_in(archive, files)) as file:
                return _read_file(file, setting)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError):
        raise Refusal(tr("That zip is damaged or cut off. Export it again.")) from None


def _files_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Return a zip's files of text. None unpacks to more than it declares, so the sum is a true bound."""
    if sum(each.file_size for each in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise Refusal(
            tr(
                "That zip unpacks to more than {size} GB, the most that I can read. Export the chat "
                "without media.",
                size=MAX_UNZIPPED_BYTES // 10**9,
            )
        )
    if _WORKBOOK.intersection(archive.namelist()):
        raise Refusal(tr("That is a spreadsheet in its app's own format. Save it as CSV."))
    files = [each for each in archive.infolist() if _TEXT.fullmatch(each.filename)]
    if any(each.flag_bits & _ENCRYPTED for each in files):
        raise Refusal(tr("That zip has a password. Unzip it, and use the file inside."))
    # Python unpacks the other methods with no bound on memory.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in files):
        raise Refusal(tr("That zip is packed in a way that I can't read. Unzip it, and use the file inside."))
    return [each for each in files if not _OF_MACOS.match(each.filename)]


def _history_in(archive: zipfile.ZipFile, files: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    """Find the one file of a zip that is the history, among any that people attached to the chat."""
    heads = {each: text.read(_HEAD) for each, text in zip(files, _texts(archive, files), strict=True)}
    chats = [each for each in files if is_whatsapp(heads[each])]
    found = (
        [each for each in files if each.filename.rpartition("/")[2] in ("_chat.txt", "result.json")]
        or chats
        or [each for each in files if _JSON.match(heads[each])]
        or [each for each in files if _SHEET.fullmatch(each.filename)]
        or files[:1]
    )
    if not found:
        raise _unknown()
    if len(found) > 1:
        raise Refusal(tr("That zip holds several chats or spreadsheets. Unzip it, and use one at a time."))
    return found[0]


def _texts(archive: zipfile.ZipFile, files: list[zipfile.ZipInfo]) -> Iterator[TextIO]:
    """Open some of a zip's files as text, one at a time."""
    for each in files:
        with _text(archive.open(each)) as text:
            yield text


def _text(file: IO[bytes]) -> TextIO:
    """Return a file as a stream of text. A chat holds emoji, so it is in some form of Unicode."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    return io.TextIOWrapper(file, encoding, errors="replace")


def _unknown() -> Refusal:
    """Return the refusal of a file of no known format."""
    return Refusal(
        tr(
            "That file isn't an export from WhatsApp, Telegram, Slack or DiscordChatExporter, or a "
            "spreadsheet saved as CSV."
        )
    )
