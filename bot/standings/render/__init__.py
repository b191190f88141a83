"""The text and pictures of standings."""
