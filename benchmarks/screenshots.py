"""Read a folder of labelled screenshots, as they are and again at half size as JPEG.

python -m benchmarks.screenshots FOLDER
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median

from PIL import Image

from bot.pictures import read_screenshot
from bot.rules.errors import Refusal


def halved(data: bytes) -> bytes:
    file = BytesIO()
    Image.open(BytesIO(data)).convert("RGB").reduce(2).save(file, "JPEG", quality=70)
    return file.getvalue()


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
    measure(Path(sys.argv[1]), "as they are", bytes)
    measure(Path(sys.argv[1]), "halved", halved)
