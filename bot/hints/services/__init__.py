"""The use cases of hints."""
