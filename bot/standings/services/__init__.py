"""The use cases of standings."""
