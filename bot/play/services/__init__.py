"""The use cases of hosted games."""
