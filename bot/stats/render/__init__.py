"""The text and pictures of stats."""
