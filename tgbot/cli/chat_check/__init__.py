"""`conseil doctor --chat`: the bot's own calls, tried in a test group."""
