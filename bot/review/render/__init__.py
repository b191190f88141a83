"""The text and pictures of reviews."""
