"""A game as read from the store, with all that one commit will write about it."""

from core.books import book_of
from core.engine.book import Book
from core.engine.events import Audience, Event, Refused, Value
from core.engine.game import Game
from core.engine.move_log import Move
from core.engine.state import Phase
from core.engine.time import phases
from core.engine.time.calendar import HOUR, Calendar
from core.engine.views.board import Board, PlayerView, board_of, view_of
from core.table.lines import Line
from core.table.model import Seat, Table
from core.table.outgoing.types import Heading, Letter, News

SIGNUP_LIFETIME = 7 * 24 * HOUR  # with nobody joining


class LoadedGame:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.now = now
        self.update: int | None = None  # Telegram's number for the update being handled
        self.message = 0  # and for its message, if it is one
        self.events: list[Event] = []
        self.moves: list[Move] = []
        self.lines: dict[int, Line] = {}  # new or changed, by number
        self.is_playing = False  # the rules have been asked to do something
        self.mail: list[tuple[int, Letter]] = []
        self._game: Game | None = None

    @property
    def book(self) -> Book:
        return book_of(self.table.settings)

    @property
    def calendar(self) -> Calendar:
        return self.game.calendar if self.table.state else Calendar(self.table.settings)

    @property
    def game(self) -> Game:
        """For reading only, and only within `core`."""
        if self.table.state is None:
            raise Refused("not-begun")
        if not (self._game and self._game.state is self.table.state):
            self._game = Game(self.book, self.table.state, self.now)
        self._game.now = self.now
        return self._game

    @property
    def heading(self) -> Heading:
        table = self.table
        return Heading(
            game=table.id,
            book=table.settings.book,
            written=table.settings.written,
            theme=table.settings.theme,
            title=table.title,
            language=table.language,
            timezone=table.settings.timezone,
            to_the_second=self.calendar.is_live,
            thread=table.thread,
            roster=[seat.label for seat in table.seats],
            numbers=table.settings.options,
            cards=table.settings.cards,
        )

    @property
    def is_running(self) -> bool:
        return self.table.stage == "running"

    @property
    def phase(self) -> Phase:
        return self.table.state.phase if self.table.state else Phase()

    def board(self) -> Board:
        return board_of(self.game)

    def view(self, seat: Seat) -> PlayerView:
        return view_of(self.game, seat.label)

    def is_alive(self, seat: Seat) -> bool:
        return self.game[seat.label].alive

    @property
    def seats_in_play(self) -> list[Seat]:
        """The living, and the dead who still have a choice to make."""
        called = {call.player for call in self.game.state.calls}
        return [seat for seat in self.table.seats if self.is_alive(seat) or seat.label in called]

    def seated(self, user: int) -> Seat:
        if (seat := self.table.seat_of(user)) is None:
            raise Refused("not-seated")
        return seat

    def keep_order(self, seat: Seat, verb: str) -> None:
        """Updates may come out of order. Their numbers rise, except after a week of silence."""
        if self.update is not None:
            update, at = seat.latest.get(verb, (0, 0))
            if self.update < update and self.now < at + 48 * HOUR:
                raise Refused("overtaken")
            seat.latest[verb] = self.update, self.now

    def wake(self) -> float | None:
        """When a worker must next look at this table."""
        if self.table.is_gathering:
            return self.table.start.at if self.table.start else self.table.stirred + SIGNUP_LIFETIME
        is_held = self.table.fault is not None and self.table.fault.holds
        if is_held or not self.is_running:
            return None
        return self.table.exile.until if self.table.exile else phases.next_wake(self.game)

    def announce(self, kind: str, **fact: Value) -> None:
        """Something that befalls the table, and is no matter for the rules."""
        event = self.event(kind, **fact)
        self.events.append(event)
        self.to_group(News(heading=self.heading, events=[event]))

    def chronicle(self, kind: str, **fact: Value) -> None:
        self.events.append(self._event(kind, "chronicle", fact))

    def tell(self, seat: Seat, kind: str, **fact: Value) -> None:
        event = self._event(kind, [seat.label], fact)
        self.to_seat(seat, News(heading=self.heading, events=[event]))

    def tell_table(self, kind: str, **fact: Value) -> None:
        """In private, to everyone who is waiting on this game."""
        table = self.table
        letter = News(
            heading=self.heading, events=[self._event(kind, [], fact | {"title": table.title})]
        )
        waiting = [seat.member for seat in table.seats]
        waiting += table.mjs if table.state else []
        self.mail += [(member.id, letter) for member in waiting]

    def event(self, kind: str, **fact: Value) -> Event:
        """A public one, for its caller to deliver."""
        return self._event(kind, "public", fact)

    def _event(self, kind: str, to: Audience, fact: dict[str, Value]) -> Event:
        return Event(kind=kind, to=to, fact=fact, phase=self.phase, at=self.now)

    def to_group(self, letter: Letter) -> None:
        self.mail.append((self.table.chat, letter))

    def to_seat(self, seat: Seat, letter: Letter) -> None:
        self.mail.append((seat.member.id, letter))
