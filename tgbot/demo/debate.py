"""What a computer writes in the group about the player it suspects."""

from random import Random

from core.engine.views.board import Board
from core.simulation.players.knowledge import Knowledge
from locales.translator import Translator

WAYS = 3  # to word each ground


def grounds(known: Knowledge, board: Board, suspect: str) -> list[tuple[str, str]]:
    """Each with the dead player that it cites. All are true and public, so none tells a card."""
    found = [("hunch", "")]
    if board.ballots.get(suspect) == known.name:
        found.append(("accuses-me", ""))
    if sum(to == suspect for voter, to in board.ballots.items() if voter != known.name) > 1:
        found.append(("crowd", ""))
    for dead, shown in board.dead.items():
        card = known.book.card_named.get(str(shown.get("card")))
        if shown.get("side", card and card.side) != known.book.town:
            continue
        if suspect in known.accusers[dead]:
            found.append(("wronged", dead))
        if dead in known.accusers[suspect]:
            found.append(("accused", dead))
    return found


def lines(
    texts: Translator, known: Knowledge, board: Board, suspect: str, random: Random
) -> list[str]:
    """All that it could say, in a random order."""
    found = [
        texts.plain(f"demo-say-{ground}", who=suspect, dead=dead, way=way)
        for ground, dead in grounds(known, board, suspect)
        for way in range(WAYS)
    ]
    return random.sample(found, len(found))
