"""The rules, and cards, views and records as data. No clock, no global random state."""
