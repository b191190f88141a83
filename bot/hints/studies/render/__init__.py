"""The text and pictures of studies."""
