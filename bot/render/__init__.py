"""Values in, text or PNG bytes out."""
