"""What a server's admins set and put right."""
