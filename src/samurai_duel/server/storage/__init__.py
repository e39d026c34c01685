"""Tables kept in a database."""
