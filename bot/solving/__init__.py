"""The solver's worker processes, and the advice that they work out."""
