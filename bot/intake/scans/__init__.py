"""The reading of a channel's past: imports, and catching up after an absence."""
