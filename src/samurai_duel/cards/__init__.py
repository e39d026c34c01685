"""A card, a card set, and how both are read from plain data."""
