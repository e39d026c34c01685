"""The rules, views and records. No clock and no global random state."""
