"""The trained network: its inputs, its file and running it. Training is in `rl/training/`."""
