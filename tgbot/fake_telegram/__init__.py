"""A local stand-in for the Telegram Bot API, and the people who talk to the bot through it."""
