"""The SQL of the official app's messages."""
