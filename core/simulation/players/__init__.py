"""A computer player: it hears what its seat hears, and answers the seat's prompts."""

from core.simulation.players.computer import Mind

__all__ = ["Mind"]
