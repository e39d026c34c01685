"""Players, and the registry of their names. Each gets a view and nothing else."""
