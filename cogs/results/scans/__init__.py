"""Reading the past: imports, and catching up after an absence."""
