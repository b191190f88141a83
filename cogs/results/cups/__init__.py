"""`/cup`: the running cup, its post, and how an admin sets one up."""
