"""The use cases of admins."""
