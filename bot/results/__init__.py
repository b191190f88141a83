"""Reports, the results that are derived from them, and whether each counts."""
