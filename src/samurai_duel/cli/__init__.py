"""The `samurai` command: one file for each subcommand."""
