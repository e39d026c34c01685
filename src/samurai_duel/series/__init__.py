"""Many games between bots: matches and tournaments."""
