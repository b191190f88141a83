"""`/review`, and the cards of a review."""
