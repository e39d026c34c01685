"""Players. Each gets a view and nothing else."""
