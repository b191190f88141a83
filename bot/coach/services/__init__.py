"""The use cases of the coach."""
