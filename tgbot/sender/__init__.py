"""The outbox, delivered: in order within a chat, and as fast as Telegram allows."""
