"""What a server's grids tell of the day's word and of its members' openers."""
