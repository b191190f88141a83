"""A member's record: `/stats`, `/history` and `/compare`."""
