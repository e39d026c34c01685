"""Running games between bots. No transport, no storage."""
