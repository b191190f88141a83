"""What the bot's benchmarks share."""

import os
import platform
import re
from pathlib import Path


def machine() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"


def memory(pid: int, field: str = "VmRSS") -> float:
    """A process's resident memory in MB, on Linux; `VmHWM` is its peak."""
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
