"""What the cogs share: screens, buttons and the one error reply."""
