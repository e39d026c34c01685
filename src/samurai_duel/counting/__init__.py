"""Card counting: what a seat can work out about hidden cards from its view."""
