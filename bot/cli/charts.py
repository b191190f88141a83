"""Save the chart that a command was asked for."""

from pathlib import Path
from typing import Annotated

import typer

from bot.errors import Refusal


def _check_path(path: Path | None) -> Path | None:
    """Refuse a path that a chart can't be saved to, before the work that can take minutes."""
    if path and path.suffix.lower() != ".png":
        raise Refusal(f"A chart is a PNG file, so {path} should end in .png.")
    if path and not path.parent.is_dir():
        raise Refusal(f"The chart can't be saved: {path.parent} isn't a folder.")
    return path


ChartOption = Annotated[
    Path | None, typer.Option(help="Save a chart as this PNG file.", callback=_check_path)
]


def write_chart(path: Path, png: bytes) -> None:
    """Save a chart, or refuse with the reason why it can't be saved."""
    try:
        path.write_bytes(png)
    except OSError as error:
        raise Refusal(f"The chart can't be saved as {path}: {error.strerror}.") from None
