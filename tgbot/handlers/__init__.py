"""What the bot does with each update. A handler changes tables and writes letters."""
