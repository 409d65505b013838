"""How long a game is likely to last. The figures come from simulation: see docs/decks.md."""

from core.engine.book import Book

# Rounds at a table of ten, and for each further player.
_LINES = {
    "ankh-morpork": (3.6, 0.37),
    "city-wars": (4.2, 0.44),
    "city-wars-classique": (3.9, 0.38),
    "almuroz": (3.8, 0.35),
    "almuroz-debutant": (3.8, 0.35),
}


def likely_rounds(book: Book, players: int) -> float:
    """The mean number of a game's last day or night. A round is a night and its council."""
    at_ten, for_each = _LINES[book.name]
    return at_ten + for_each * (players - 10)
