"""Each server's settings."""
