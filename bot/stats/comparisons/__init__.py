"""Two members side by side."""
