"""What is kept of the players' posts in the group: each as first written, with its edits."""

from core.engine.house_rules import POSTS
from core.engine.state import Phase, Record
from core.table.lines import Content, Version
from core.table.model import Table

MOST_LETTERS = 4_000_000  # in a game
SEATS_SHARE = 100_000  # past that, a seat still gets this far, so that a flood hides nobody else
LEAST_LETTERS = 200  # what a shorter text counts for
MOST_VERSIONS = 10


class Post(Record):
    number: int  # among those of its seat
    phase: Phase
    user: int  # who held the seat
    chat: int  # a group that becomes a supergroup numbers its messages anew
    message: int
    at: float
    versions: list[Version]  # none once it is removed
    is_forwarded: bool = False
    lacks_its_first: bool = False  # it is known only since an edit
    dropped: int = 0  # versions, between the first and the latest ones

    def revise(self, version: Version) -> None:
        self.versions[1:] = sorted([*self.versions[1:], version], key=lambda each: each.at)
        if len(self.versions) > MOST_VERSIONS:
            del self.versions[1]
            self.dropped += 1


class SeatIndex(Record):
    count: int = 0
    letters: int = 0
    days: dict[int, int] = {}  # the first post of each day, or else of the night after it
    pages: list[tuple[int, int]] = []  # the lowest and the highest message in each stored page
    full_since: float | None = None


class Index(Record):
    """Of a game's posts, by the place of each seat at the table."""

    seats: dict[int, SeatIndex] = {}

    def of(self, place: int) -> SeatIndex:
        return self.seats.setdefault(place, SeatIndex())

    def make_room(self, place: int, version: Version) -> bool:
        """False past the cap. A seat that has lost one text loses all that follow, and says so."""
        own, letters = self.of(place), _letters(version.content)
        in_all = sum(seat.letters for seat in self.seats.values())
        is_over = in_all + letters > MOST_LETTERS and own.letters + letters > SEATS_SHARE
        if is_over and own.full_since is None:
            own.full_since = version.at
        if own.full_since is None:
            own.letters += letters
        return own.full_since is None


def _letters(content: Content) -> int:
    return max(LEAST_LETTERS, len(content.html or content.text))


def are_kept(table: Table) -> bool:
    return bool(table.settings.options.get(POSTS.name, POSTS.default))


def place_of_author(table: Table, user: int, thread: int | None) -> int | None:
    """The place of their seat, if what this user writes there just now is to be kept."""
    if table.stage != "running" or thread != table.thread or not are_kept(table):
        return None
    return next((place for place, seat in enumerate(table.seats) if seat.member.id == user), None)
