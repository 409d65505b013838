"""Reading typed orders. Its words are in `locales/`, and it knows nothing of Telegram."""
