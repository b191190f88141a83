"""The reading of messages into results."""
