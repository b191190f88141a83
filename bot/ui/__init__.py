"""What the cogs share: parts, actions, screens, the scheduler and the one error reply."""
