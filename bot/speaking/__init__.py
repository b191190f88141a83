"""Which language each member, and each server's posts, are spoken in."""
