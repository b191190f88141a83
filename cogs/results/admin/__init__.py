"""What admins set, and which servers have the bot."""
