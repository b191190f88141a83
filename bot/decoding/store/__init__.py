"""A server's grids, and what has been learned from them."""
