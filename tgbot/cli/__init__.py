"""The `conseil` command."""
