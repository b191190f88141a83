"""CSV files that a spreadsheet opens safely, packed so that Discord takes them."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

MOST_BYTES = 8_000_000  # Discord takes 10 MiB in one message
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_file(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """Write rows as a CSV file that a spreadsheet opens safely."""
    file = io.StringIO()
    writer = csv.DictWriter(file, columns)
    writer.writeheader()
    writer.writerows({column: _inert(value) for column, value in row.items()} for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def packed(files: dict[str, bytes], archive_name: str) -> dict[str, bytes]:
    """Return files by name as they are, or as one ZIP archive if Discord wouldn't take them."""
    if sum(map(len, files.values())) <= MOST_BYTES:
        return files
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {archive_name: zipped.getvalue()}


def _inert(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS) else value
