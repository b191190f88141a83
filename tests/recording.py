"""With RECORD_REQUESTS set to a file, runs add their requests to it, for scripts/check_requests.py."""

import json
import os
from pathlib import Path


def record(requests):
    """Each request is (method, path, body)."""
    if path := os.environ.get("RECORD_REQUESTS"):
        text = "".join(json.dumps(request) + "\n" for request in requests if request[2] is not None)
        with Path(path).open("ab", buffering=0) as file:  # one write, since tests run side by side
            file.write(text.encode())
