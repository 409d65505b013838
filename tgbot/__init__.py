"""Telegram in and out, and the `conseil` command."""
