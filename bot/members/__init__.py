"""People, their preferences, and the servers in which they took part."""
