"""A computer player: it hears what its seat hears, and answers the seat's prompts."""

from core.cases.computer.mind import Mind

__all__ = ["Mind"]
