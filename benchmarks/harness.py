"""What the bot's benchmarks share."""

import os
import platform
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "5dea933"


def release(folder: Path, commit: str = RELEASE) -> Path:
    """Unpack a release's source into a folder."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    return folder


def machine() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"


def memory(pid: int, field: str = "VmRSS") -> float:
    """A process's resident memory in MB, on Linux; `VmHWM` is its peak."""
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
