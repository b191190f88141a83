"""Word lists and precomputed openers. README.md names their sources and licences."""
