"""Puzzle days, periods and time zones."""
