"""The use cases of cups."""
