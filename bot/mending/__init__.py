"""Mending: how an admin puts a server's record right, and undoes that."""
