"""The text and pictures of hosted games."""
