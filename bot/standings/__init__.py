"""A server's tables, and the ways to rank them."""
