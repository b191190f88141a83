"""The official Wordle app's messages, and whose the names in them are."""
