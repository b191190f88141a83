"""The people and results that files of history have brought."""
