"""Read a folder of the official app's labelled pictures through `tilewise parse`.

python -m benchmarks.app_pictures FOLDER
"""

import json
import sys
from pathlib import Path

from tests.cli import tilewise_json


def main(folder: Path) -> None:
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    misread = [
        label["file"]
        for label in labels
        if tilewise_json("parse", folder / label["file"])["app"]
        != {"puzzle": label["puzzle"], "grids": [grid["rows"] for grid in label["grids"]]}
    ]
    print(f"{len(labels) - len(misread)} of {len(labels)} are read exactly.", *misread)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
