"""A change to one table, in the making: all that one commit will write about it."""

from core.books import BOOKS
from core.engine import flow, views
from core.engine.book import Book
from core.engine.calendar import HOUR, Calendar
from core.engine.events import Event, Refused
from core.engine.game import Game
from core.table.letters import Heading, Letter
from core.table.table import Seat, Table


class Change:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.now = now
        self.events: list[Event] = []
        self.mail: list[tuple[int, Letter]] = []

    @property
    def book(self) -> Book:
        return BOOKS[self.table.settings.book]

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.table.settings)

    @property
    def game(self) -> Game:
        """For reading only, and only within `core`."""
        if self.table.state is None:
            raise Refused("not-begun")
        return Game(self.book, self.table.state, self.now)

    @property
    def heading(self) -> Heading:
        table = self.table
        return Heading(
            game=table.id,
            book=table.settings.book,
            title=table.title,
            language=table.language,
            timezone=table.settings.timezone,
            to_the_second=self.calendar.round < 2 * HOUR,
            thread=table.thread,
            roster=[seat.label for seat in table.seats],
        )

    @property
    def is_running(self) -> bool:
        return self.table.stage == "running"

    def board(self) -> views.Board:
        return views.board(self.game)

    def view(self, seat: Seat) -> views.PlayerView:
        return views.view_of(self.game, seat.label)

    def is_alive(self, seat: Seat) -> bool:
        return self.game[seat.label].alive

    def seated(self, user: int) -> Seat:
        if (seat := self.table.seat_of(user)) is None:
            raise Refused("not-seated")
        return seat

    def wake(self) -> float | None:
        """When a worker must next look at this table."""
        return flow.next_wake(self.game) if self.is_running else None

    def to_group(self, letter: Letter) -> None:
        self.mail.append((self.table.chat, letter))

    def to_seat(self, seat: Seat, letter: Letter) -> None:
        self.mail.append((seat.member.id, letter))
