"""Questions about the word list: `/openers` and `/traps`."""
