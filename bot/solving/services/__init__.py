"""The use cases of solving."""
