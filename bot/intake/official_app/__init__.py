"""The official Wordle app's posts, and whose the names in them are."""
