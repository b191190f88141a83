"""What people paste, submit, edit and delete, and the reactions to it."""
