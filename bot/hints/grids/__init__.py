"""What a server's grids tell of the day's word, and the bot's own game from them."""
