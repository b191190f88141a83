"""Use cases. They own transactions and know nothing of Discord."""
