"""The winners of finished seasons, and the champion's role."""
