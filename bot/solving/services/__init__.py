"""The processes that run the solver."""
