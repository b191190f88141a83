"""A member's choice to have their results from elsewhere count in a server."""
