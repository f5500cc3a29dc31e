"""The `factflow` command: one module a command, and the plumbing that they share. Nothing imports it."""
