"""The day's word as a server may be told it, and the bot's own game on it."""
