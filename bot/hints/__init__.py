"""Hints for games played here or elsewhere."""
