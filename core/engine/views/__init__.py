"""What leaves the engine besides events: the board, the choices, and what an MJ sees."""
