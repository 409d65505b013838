"""The only code that knows Redis keys: games, inbox, outbox, deadlines and their formats."""
