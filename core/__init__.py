"""The rules, the games in play and their storage. Nothing here talks to Telegram."""
