"""Read files from a pinned Debian package. Nothing in it is installed or run."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def files_of(package: str, *names: str) -> list[bytes]:
    """Return files by their installed paths. A package is given as `name=version`."""
    with TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", package], cwd=folder, check=True, capture_output=True)
        subprocess.run(["dpkg-deb", "--extract", next(Path(folder).glob("*.deb")), folder], check=True)
        return [Path(folder, name.lstrip("/")).read_bytes() for name in names]
