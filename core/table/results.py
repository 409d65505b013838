"""What is kept of a finished game for `/stats`, once the game itself is gone."""

from core.engine.state import Record
from core.engine.victory import STOPPED
from core.table.change import Change
from core.table.labels import plain_name

FORGOTTEN = 0  # the id of someone who has asked for that


class Showing(Record):
    """How the last holder of a seat fared."""

    user: int
    name: str
    side: str
    won: bool
    survived: bool


class Result(Record):
    book: str
    ended: float
    rounds: int
    outcome: str
    players: list[Showing]


def result_of(change: Change) -> Result | None:
    """None for a game that was not played to its end."""
    state = change.table.state
    if state is None or state.outcome in (None, STOPPED):
        return None
    members = {seat.label: seat.member for seat in change.table.seats}
    players = [
        Showing(
            user=members[player.name].id,
            name=plain_name(members[player.name]),
            side=player.side,
            won=player.name in state.winners,
            survived=player.alive,
        )
        for player in state.players
    ]
    return Result(
        book=state.settings.book,
        ended=change.now,
        rounds=state.phase.number,
        outcome=str(state.outcome),
        players=players,
    )
