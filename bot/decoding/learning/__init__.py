"""Learning members' habits from a server's finished days."""
