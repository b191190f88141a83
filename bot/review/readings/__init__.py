"""Readings: the words that the bot takes to be behind a bare paste, until their owner confirms them."""
