"""The SQL of hosted games."""
