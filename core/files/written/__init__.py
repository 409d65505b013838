"""Reading a written book from its file (docs/write-your-own-game.md)."""
