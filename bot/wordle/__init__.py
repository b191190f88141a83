"""What every feature knows of the game: its judge, its notation and its look."""
