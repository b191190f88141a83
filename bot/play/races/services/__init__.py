"""The use cases of races."""
