"""Shared games: one game for a channel, in which anyone can guess."""
