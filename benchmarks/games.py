"""Games, played by the rules up to the moment that is measured."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import cycle, islice

from redis import Redis

from core.engine import deaths, pack, rooms
from core.engine.commands import Give, Tick
from core.engine.events import Refused
from core.engine.state import BLANK, NONE, Settings, Step
from core.engine.time.calendar import DAY, HOUR, PACES
from core.simulation.players.computer import ComputerPlayer
from core.store.connection import Transaction, commit_together
from core.store.unit_of_work import TABLES, UnitOfWork
from core.table import play, shown_prompts, signup
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat, Table
from core.table.outgoing import routing
from core.table.outgoing.types import News
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.members import ADMINISTRATOR, MEMBER
from tgbot.fake_telegram.users import User

BOOK = "ankh-morpork"
NAMES = [
    *("Ana", "Ben", "Cléo", "Dan", "Eve", "Finn", "Gus", "Hugo"),
    *("Iris", "Jade", "Karim", "Léa", "Milo", "Nora", "Oscar"),
]
MANY_NAMES = [*NAMES, *(f"{name}-Marie" for name in NAMES)]
NIGHT_ACTORS = [
    *("mort", "cavalier", "cavalier"),  # the book deals a pack of three to 15
    *("bibliothecaire", "veterini", "vampire", "jeanson"),
]
DECK = NIGHT_ACTORS + ["citoyen"] * (len(NAMES) - len(NIGHT_ACTORS))
ENDLESS = {"quiet_dawns": 30}
GRAVEYARD = 18
_DEALS = 20

Player = Callable[[LoadedGame, Seat], Sequence[Give]]


@dataclass
class Village:
    group: Chat
    users: list[User]
    candidates: Sequence[str] = ()  # whom anyone may vote against, with one tap

    @property
    def game(self) -> str:
        return f"g{-self.group.id % 10**7:07}"

    def members(self, model: LoadedGame, room: str) -> list[User]:
        names = next(each for each in model.book.rooms(model.game) if each.name == room).writers
        seats = zip(self.users, model.table.seats, strict=True)
        return [user for user, seat in seats if seat.label in names]


def village(telegram: FakeTelegram, names: Sequence[str] = NAMES) -> Village:
    """It has the bot for an admin, and everyone has started it: no update is left to handle."""
    users = [telegram.user(name) for name in names]
    for user in users:
        user.private.bot, user.known_to_bot = MEMBER, True
    group = telegram.group("Le Tambour", users[0], users[1:])
    group.bot, group.bot_was_inside = ADMINISTRATOR, True
    return Village(group, users)


def villages(telegram: FakeTelegram, count: int) -> list[Village]:
    return [village(telegram) for _ in range(count)]


def peaceful(loaded: LoadedGame, seat: Seat) -> list[Give]:
    """Answer every prompt and harm nobody, so that a tenth round still has 15 players."""
    return [
        Give(seat.label, prompt.offers[0].verb, (BLANK if prompt.manner == "ballot" else NONE,))
        for prompt in shown_prompts.open_prompts(loaded, seat).values()
        if prompt.owed
    ]


def ruthless(loaded: LoadedGame, seat: Seat) -> list[Give]:
    """Answer every prompt once. The pack and the council each agree on a plain citizen."""
    plain = (player.name for player in loaded.game.living if player.card == "citoyen")
    victim = next(name for name in plain if name not in loaded.game.state.couple)
    orders = []
    for prompt in shown_prompts.open_prompts(loaded, seat).values():
        if prompt.owed and prompt.choice == pack.CHOICE:
            orders += [Give(seat.label, "target", (victim,)), Give(seat.label, "validate")]
        elif prompt.owed and (prompt.manner == "ballot" or loaded.board().phase.kind == "night"):
            offer = prompt.offers[0]
            picks = [victim] if offer.verb == "vote" else [slot.options[0] for slot in offer.slots]
            orders.append(Give(seat.label, offer.verb, tuple(picks or [NONE])))
        elif prompt.owed:
            orders.append(Give(seat.label, prompt.offers[0].verb, (NONE,)))
    return orders


def _computer(loaded: LoadedGame, seat: Seat) -> list[Give]:
    mind = ComputerPlayer(seat.label, loaded.book, loaded.table.id)
    mind.hear(loaded.events)
    return mind.orders(shown_prompts.open_prompts(loaded, seat).values(), loaded.board())


def dealt(
    seed: str,
    start: float,
    deck: list[str] | None,
    rules: Settings | None = None,
    names: Sequence[str] = NAMES,
) -> LoadedGame:
    hour = datetime.fromtimestamp(start, UTC).time().isoformat()
    members = [Member(id=number, first_name=name) for number, name in enumerate(names, start=1)]
    calendar = {"hour": hour, "timezone": "UTC", "options": dict(ENDLESS)}
    table = Table(
        id=seed,
        chat=-1,
        title="Le Tambour",
        language="fr",
        created=start,
        stage="signup",
        host=members[0],
        settings=(rules or Settings(book=BOOK)).model_copy(update=calendar),
        deck=deck,
    )
    loaded = LoadedGame(table, start)
    for member in members:
        signup.join(loaded, member)
    signup.begin(loaded, seed)
    return loaded


def answer_prompts(loaded: LoadedGame, player: Player) -> None:
    for seat in loaded.table.seats:
        play.show_life(loaded, seat.member)
        for order in player(loaded, seat):
            try:
                play.give(loaded, seat, order.verb, order.picks)
            except Refused:  # an earlier order of the same seat has closed the prompt
                break


def play_until(loaded: LoadedGame, player: Player, is_there: Callable[[], bool]) -> LoadedGame:
    while not is_there():
        answer_prompts(loaded, player)
        if not is_there():
            loaded.now = loaded.wake() or loaded.now
            play.command(loaded, Tick())
    return loaded


def before_dawn(dawn: int, count: int) -> Iterator[LoadedGame]:
    """Forum games with the book's decks, whose first night ends at `dawn`, its orders given."""
    return _before(dawn, 2 * DAY, count, None, NAMES)


def before_nightfall(
    nightfall: int, count: int, deck: list[str] | None = None, names: Sequence[str] = NAMES
) -> Iterator[LoadedGame]:
    """Forum games whose first night falls at `nightfall`."""
    return _before(nightfall, DAY + PACES["forum"].eve, count, deck, names)


def _before(
    deadline: int, age: int, count: int, deck: list[str] | None, names: Sequence[str]
) -> Iterator[LoadedGame]:
    def game(seed: str) -> LoadedGame:
        loaded = dealt(seed, deadline - age, deck, names=names)
        return play_until(loaded, _computer, lambda: loaded.wake() == deadline)

    return islice(cycle(game(f"deal{number}") for number in range(_DEALS)), count)


def next_prompts(model: LoadedGame) -> list[int]:
    """How many prompts the next deadline sends to each seat."""
    loaded = LoadedGame(TABLES.load(TABLES.dump(model.table)), model.wake() or 0)
    play.command(loaded, Tick())
    sent = [chat for chat, letter in loaded.mail if isinstance(letter, News) and letter.panel]
    return [sent.count(seat.member.id) for seat in loaded.table.seats]


def with_a_graveyard(start: float) -> LoadedGame:
    """A table of 30, of whom 18 plain citizens are dead from the deal on."""
    deck = NIGHT_ACTORS + ["citoyen"] * (len(MANY_NAMES) - len(NIGHT_ACTORS))
    loaded = dealt("graveyard", int(start), deck, names=MANY_NAMES)
    game = loaded.game
    plain = [player.name for player in game.living if player.card == "citoyen"]
    single = [name for name in plain if name not in game.state.couple]
    deaths.kill(game, dict.fromkeys(single[:GRAVEYARD], deaths.BY_THE_MJ))
    rooms.let_in(game)
    routing.deliver(loaded, game.events)
    return loaded


def in_council(day: int, now: float) -> LoadedGame:
    """A forum game whose council opened an hour ago."""
    loaded = dealt("council", int(now) - HOUR - (3 * day - 1) * DAY, DECK)

    def is_there() -> bool:
        board = loaded.board()
        return board.phase.number == day and board.step is Step.COUNCIL

    return play_until(loaded, peaceful, is_there)


def store(redis: Redis, village: Village, model: LoadedGame, with_board: bool = False) -> None:
    if not _copy(redis, village, model, with_board).commit(redis):
        raise RuntimeError(f"game {village.game} exists already")


def store_all(redis: Redis, villages: Sequence[Village], models: Iterable[LoadedGame]) -> None:
    copies = (_copy(redis, *pair, False) for pair in zip(villages, models, strict=True))
    while some := list(islice(copies, 100)):
        if not all(commit_together(redis, some)):
            raise RuntimeError("a game exists already")


def _copy(redis: Redis, village: Village, model: LoadedGame, with_board: bool) -> Transaction:
    """A game, and its journal, for these people."""
    table = TABLES.load(TABLES.dump(model.table))
    table.id, table.chat, table.host.id = village.game, village.group.id, village.users[0].id
    for seat, user in zip(table.seats, village.users, strict=True):
        seat.member.id = user.id
    work = UnitOfWork(redis, model.now)
    loaded = work.create(table)
    loaded.events = model.events
    if with_board:
        routing.board(loaded, fresh=True)
    return work.seal()
