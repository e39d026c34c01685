"""What a seat can work out from its view."""
