"""One game with its seats and clock. No transport and no storage."""
