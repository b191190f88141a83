"""The text and pictures of hints."""
