"""Learning a network by self-play. Only this needs PyTorch."""
