"""The hosted daily: one word a date for everyone."""
