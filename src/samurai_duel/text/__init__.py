"""All that a player reads, in English and Persian."""
