"""The use cases of reading messages."""
