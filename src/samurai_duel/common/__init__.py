"""What every package needs: messages, spelling, argument checks and the data folder."""
