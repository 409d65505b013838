"""What is kept of a finished game for `/stats`, once the game itself is gone."""

from collections.abc import Sequence

from core.books.written.book import Written
from core.books.written.model import WrittenBook, WrittenCard
from core.engine import couple
from core.engine.state import LOVERS, Record
from core.engine.victory import STOPPED
from core.table.loaded_game import LoadedGame
from core.table.model import Member
from core.table.seat_names import initial_of, labels_for, plain_name

FORGOTTEN = 0  # the id of someone who has asked for that


class Showing(Record):
    """How the last holder of a seat fared."""

    user: int
    name: str
    initial: str = ""  # of their last name, to tell namesakes apart
    side: str
    won: bool
    survived: bool


class Result(Record):
    book: str
    ended: float
    rounds: int
    outcome: str
    players: list[Showing]
    names: WrittenBook | None = None  # of a written book, only what its sides and winner are called

    def side_of(self, showing: Showing) -> str:
        """Format 1 kept the side of a winning lover's card."""
        return self.outcome if showing.won else showing.side


def names_in(results: Sequence[Result]) -> dict[int, str]:
    """Everyone's latest name, with namesakes told apart as they are at a table."""
    latest = {each.user: each for result in results for each in result.players}
    latest.pop(FORGOTTEN, None)
    members = [Member(id=s.user, first_name=s.name, last_name=s.initial) for s in latest.values()]
    return dict(zip(latest, labels_for(members, ()), strict=True))


def result_of(loaded: LoadedGame) -> Result | None:
    """None for a game that was not played to its end."""
    state = loaded.table.state
    if state is None or state.outcome in (None, STOPPED):
        return None
    written = loaded.book.data if isinstance(loaded.book, Written) else None
    members = {seat.label: seat.member for seat in loaded.table.seats}
    players = [
        Showing(
            user=members[player.name].id,
            name=plain_name(members[player.name]),
            initial=initial_of(members[player.name]),
            side=LOVERS if couple.wins_only_as_lover(loaded.game, player) else player.side,
            won=player.name in state.winners,
            survived=player.alive,
        )
        for player in state.players
    ]
    return Result(
        book="libre" if written and written.names else state.settings.book,
        ended=loaded.now,
        rounds=state.phase.number,
        outcome=str(state.outcome),
        players=players,
        names=_names(written, state.outcome) if written else None,
    )


def _names(book: WrittenBook, outcome: str | None) -> WrittenBook:
    """A card that wins alone gives the outcome its name."""
    winning = (card for card in book.cards if card.id == outcome)
    cards = (WrittenCard(id=c.id, name=c.name, side=c.side, shipped=c.shipped) for c in winning)
    names = tuple(each for each in book.names if each.kind == "side" or each.id == outcome)
    return WrittenBook(base=book.base, sides=book.sides, cards=tuple(cards), names=names)
