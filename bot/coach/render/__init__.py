"""The text and pictures of the coach."""
