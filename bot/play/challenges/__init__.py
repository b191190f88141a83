"""One member's word, which friends each play in private."""
