"""The queue of what the bot has yet to do on Discord, and the posts that it keeps up to date."""
