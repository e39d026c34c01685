"""What runs between requests: subscriptions, presence, bots' turns and jobs."""
