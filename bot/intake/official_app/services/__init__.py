"""The use cases of the official app's messages."""
