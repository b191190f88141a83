"""The SQL of results."""
