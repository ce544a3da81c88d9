"""The `turnstate` command: one module a subcommand."""
