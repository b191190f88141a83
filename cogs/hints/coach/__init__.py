"""`/coach`, and second tries at past turns."""
