"""What a server is told of its days: the recap, champions' posts, `/today` and its story."""
