"""Pure readers of the files in which groups keep their history."""
