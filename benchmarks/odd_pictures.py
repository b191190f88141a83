"""The picture worker's peak memory on odd shapes and modes, beside the release's. Linux only.

python -m benchmarks.odd_pictures
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, PngImagePlugin

from benchmarks.harness import ROOT, machine, release

LIMIT = 250  # MB
ORIENTATION = 0x0112
ON_ITS_SIDE = 6
# Like the worker, it holds the words, and reads one picture after another: here in each of the three ways.
WORKER = """
import re, sys
from contextlib import suppress
from pathlib import Path
import solver
import bot.cli, bot.pictures.app, bot.pictures.boards
from bot import pictures
from bot.pictures.decoding import Refusal  # which each version keeps elsewhere

solver.candidates(solver.Position(familiar=True))
data = sys.stdin.buffer.read()
outcome = "decoded"
try:
    pictures.read_avatar(data)
    pictures.read_app_picture(data)
    with suppress(Refusal):
        pictures.read_screenshot(data)
except Refusal:
    outcome = "refused"
except Exception as error:
    outcome = type(error).__name__
peak = re.findall(r"VmHWM:\\s+(\\d+)", Path("/proc/self/status").read_text())[0]
print(int(peak) // 1024, outcome)
"""


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def pictures() -> Iterator[tuple[str, bytes]]:
    """Each is at or near a limit."""
    turned = Image.Exif()
    turned[ORIENTATION] = ON_ITS_SIDE
    for size in [(1, 25_000_000), (25_000_000, 1), (4, 6_250_000), (20_000, 1250), (1250, 20_000)]:
        for mode in ("1", "RGBA"):
            yield f"PNG {mode} {size}", saved(Image.new(mode, size), "PNG")
    for side in (5000, 3400, 1700):
        size = (side, side)
        for mode in ("P", "LA", "RGBA"):
            yield f"PNG {mode} {size}, turned", saved(Image.new(mode, size), "PNG", exif=turned)
    for size in [(5000, 5000), (3399, 7350), (3399, 4700), (3400, 3400)]:
        for subsampling in ("4:4:4", "4:2:0"):
            for progressive in (False, True):
                options = {"subsampling": subsampling, "progressive": progressive, "exif": turned}
                name = f"JPEG {subsampling} {size}, {'progressive' if progressive else 'baseline'}"
                yield name, saved(Image.new("RGB", size), "JPEG", **options)
    yield "JPEG grey (5000, 5000), progressive", saved(Image.new("L", (5000, 5000)), "JPEG", progressive=True)
    square = (3000, 3000)
    yield f"JPEG CMYK {square}, progressive", saved(Image.new("CMYK", square), "JPEG", progressive=True)
    for size in [square, (549, 16_383)]:
        for lossless in (False, True):
            image = Image.new("RGBA", size, (9, 9, 9, 9))
            name = f"WebP {size}, {'lossless' if lossless else 'lossy'}"
            yield name, saved(image, "WEBP", lossless=lossless, exif=turned)
    frames = [Image.new("RGBA", (5000, 5000), (shade, 0, 0, 9)) for shade in (1, 2)]
    animation = {"save_all": True, "append_images": frames[1:], "disposal": 1}
    yield "PNG (5000, 5000), animated", saved(frames[0], "PNG", **animation)
    comments = PngImagePlugin.PngInfo()
    for number in range(60):
        comments.add_text(str(number), "a" * 10**6, zip=True)
    yield "PNG (5000, 5000), with 60 MB of comments", saved(frames[0], "PNG", pnginfo=comments)
    padded = saved(Image.new("RGBA", (3400, 3400)), "PNG", exif=turned) + bytes(10**7)
    yield "PNG RGBA (3400, 3400), turned, in 10 MB", padded
    for size, megabytes in [(square, 4), (square, 10), ((2640, 2640), 10)]:
        padded = saved(Image.new("RGBA", size, (9, 9, 9, 9)), "WEBP", xmp=bytes(megabytes * 10**6))
        yield f"WebP {size}, in {megabytes} MB", padded
    noise = np.random.default_rng(0).integers(0, 256, (1700, 1700, 3), np.uint8)
    yield "PNG of noise (1700, 1700)", saved(Image.fromarray(noise), "PNG")
    for height in (118, 400):
        headed = np.zeros((1700, 1700, 3), np.uint8)
        headed[10 : 10 + height, 10 : 10 + 4 * height] = 255
        for left in range(100, 210, 22):
            headed[1600:1620, left : left + 20] = (58, 58, 60)
        yield f"PNG of the app's grid, under a heading {height} tall", saved(Image.fromarray(headed), "PNG")


def peak(source: Path, data: bytes) -> tuple[int, str]:
    env = {**os.environ, "PYTHONPATH": str(source)}
    command = [sys.executable, "-c", WORKER]
    done = subprocess.run(command, input=data, cwd=source, env=env, capture_output=True, check=True)
    megabytes, outcome = done.stdout.decode().split()
    return int(megabytes), outcome


def main() -> None:
    print(machine())
    print("| picture | release | now |\n|---|---|---|")
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        released = release(Path(folder))
        for name, data in pictures():
            before, outcome_before = peak(released, data)
            now, outcome = peak(ROOT, data)
            peaks.append(now)
            print(f"| {name} | {before} MB, {outcome_before} | {now} MB, {outcome} |", flush=True)
    print(f"{len(peaks)} pictures: at most {max(peaks)} MB, of {LIMIT} allowed")


if __name__ == "__main__":
    main()
