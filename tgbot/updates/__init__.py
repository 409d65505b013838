"""Updates, from Telegram to the inbox, then from the inbox to their handlers, in order."""
