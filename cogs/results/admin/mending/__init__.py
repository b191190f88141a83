"""`/setup mend`: the screens on which an admin puts a server's record right."""
