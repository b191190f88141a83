"""Read a folder of labelled screenshots, as they are and again spoilt in five ways.

python -m benchmarks.screenshots FOLDER [WAY...]
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image, ImageDraw

from bot.errors import Refusal
from bot.pictures import read_screenshot
from bot.pictures.decoding import decode
from bot.pictures.lattice import find_lattice


def halved(data: bytes) -> bytes:
    file = BytesIO()
    Image.open(BytesIO(data)).convert("RGB").reduce(2).save(file, "JPEG", quality=70)
    return file.getvalue()


def tinted(data: bytes) -> bytes:
    """As a phone's night light does."""
    pixels = np.asarray(_opened(data)) * (1, 0.82, 0.6)
    return _saved(Image.fromarray(pixels.astype(np.uint8)))


def grey(data: bytes) -> bytes:
    return _saved(_opened(data).convert("L"))


def with_bubble(data: bytes) -> bytes:
    """A chat bubble, over the fourth tile of the second row."""
    image = _opened(data)
    if lattice := find_lattice(np.asarray(image), 6):
        centre = (lattice.columns[3], lattice.rows[0] + lattice.step)
        ImageDraw.Draw(image).circle(centre, lattice.side * 0.6, "#25d366")
    return _saved(image)


def with_banner(data: bytes, colour: str = "#e4e4ea") -> bytes:
    """A notification, over the top two rows."""
    image = _opened(data)
    if lattice := find_lattice(np.asarray(image), 6):
        top = lattice.rows[0] - lattice.step * 0.6
        ImageDraw.Draw(image).rectangle((0, top, image.width, top + lattice.step * 2.1), colour)
    return _saved(image)


def _opened(data: bytes) -> Image.Image:
    return Image.fromarray(decode(data))


def _saved(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=0)
    return file.getvalue()


WAYS: dict[str, Callable[[bytes], bytes]] = {
    "plain": bytes,
    "halved": halved,
    "tinted": tinted,
    "grey": grey,
    "bubble": with_bubble,
    "banner": with_banner,
}


def outcome_of(data: bytes, turns: list[list[str]] | None) -> tuple[str, str]:
    try:
        board = read_screenshot(data)
    except Refusal as refusal:
        return "refused" if turns else "rightly refused", str(refusal)
    read = [[turn.guess, turn.feedback] for turn in board.turns]
    if turns and board.hidden is not None and read == turns[: board.hidden] + turns[board.hidden + 1 :]:
        return "asked for a row", str(board.hidden + 1)
    return "exact" if read == turns and board.hidden is None else "WRONG", str(board)


def measure(folder: Path, name: str, change: Callable[[bytes], bytes]) -> None:
    outcomes = Counter[str]()
    seconds = []
    decoding = []
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        data = change((folder / label["file"]).read_bytes())
        start = time.process_time()
        outcome, detail = outcome_of(data, label["turns"])
        read = time.process_time()
        Image.open(BytesIO(data)).load()
        seconds.append(read - start)
        decoding.append(time.process_time() - read)
        outcomes[outcome] += 1
        if outcome != "exact":
            print(f"  {label['file']} {outcome}: {detail}")
    print(
        f"{name}: {dict(outcomes)}; median {median(seconds) * 1000:.0f} ms of CPU, "
        f"{median(seconds) / median(decoding):.0f} times Pillow's decoding alone"
    )


if __name__ == "__main__":
    for way in sys.argv[2:] or WAYS:
        measure(Path(sys.argv[1]), way, WAYS[way])
