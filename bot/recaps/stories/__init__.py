"""What stands out in a server's year, or in all its history."""
