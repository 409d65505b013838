"""One unit of work: what an update or a deadline reads, and the one commit of all it changes."""

from collections.abc import Callable, Set
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter
from redis import Redis

from core.engine.events import Event
from core.engine.move_log import Move
from core.store import archive, books, inbox, journal_talk, keys, lines, outbox
from core.store.connection import Transaction, ask
from core.store.formats import Codec, StoredDataError
from core.store.prefetch import Read
from core.table import bookmarks
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.outgoing.types import Letter
from core.table.people import Group, Person

T = TypeVar("T")

TABLES = Codec("game", TypeAdapter(Table))
EVENTS = Codec("event", TypeAdapter(Event))
PERSONS = Codec("person", TypeAdapter(Person))
GROUPS = Codec("group", TypeAdapter(Group))


@dataclass
class _Entry:
    loaded: LoadedGame
    stored: bytes | None
    people: set[int]
    chat: int | None
    hashes: Set[str] = frozenset()  # of the book and the theme that it was stored with


class UnitOfWork:
    def __init__(self, redis: Redis, now: float, ahead: Read | None = None) -> None:
        self.redis = redis
        self._ahead = ahead or {}
        self.now = now
        self.transaction = Transaction()
        self._tables: dict[str, _Entry] = {}
        self._records: dict[str, tuple[Codec[Any], Any, bytes]] = {}
        self.mail: list[tuple[int, Letter]] = []
        self.game_ids: set[str] = set()  # all that were read, even before a rollback
        self.savepoint()

    @property
    def games(self) -> list[LoadedGame]:
        return [entry.loaded for entry in self._tables.values()]

    def table(self, game_id: str) -> LoadedGame | None:
        if game_id not in self._tables:
            revision, stored = self._get(keys.revision(game_id), keys.game(game_id))
            if stored is None:
                return None
            table = load_table(self.redis, stored)
            self.transaction.guard(keys.revision(game_id), revision)
            loaded = LoadedGame(table, self.now)
            if table.talk_is_in_journal:
                journal_talk.move(self.redis, self.transaction, loaded, EVENTS)
            self._adopt(
                _Entry(loaded, stored, table.people, table.chat, books.hashes(table.settings))
            )
        return self._tables[game_id].loaded

    def latest_in(self, chat: int) -> LoadedGame | None:
        """The group's game, or its last one."""
        game_id = self._read(keys.latest_game(chat))
        return self.table(game_id.decode()) if game_id else None

    def open_in(self, chat: int) -> LoadedGame | None:
        """The group's game, unless it is over."""
        loaded = self.latest_in(chat)
        return loaded if loaded and loaded.table.stage != "over" else None

    def game_ids_of(self, user: int) -> list[str]:
        key = keys.games_of(user)
        found = self._ahead[key] if key in self._ahead else ask(self.redis, "SMEMBERS", key)
        return sorted(game_id.decode() for game_id in found)

    def tables_of(self, user: int) -> list[LoadedGame]:
        games: list[LoadedGame] = []
        for game_id in self.game_ids_of(user):
            with suppress(StoredDataError):  # a damaged game must not shut them out of the others
                games += filter(None, [self.table(game_id)])
        return sorted(games, key=lambda loaded: loaded.table.created)

    def create(self, table: Table) -> LoadedGame:
        self.transaction.guard(keys.revision(table.id), None)
        table.journal_length = 0
        return self._adopt(_Entry(LoadedGame(table, self.now), None, set(), None))

    def person(self, user: int) -> Person:
        return self._record(keys.person(user), PERSONS, Person())

    def group(self, chat: int) -> Group:
        return self._record(keys.group(chat), GROUPS, Group())

    def count(self, key: str) -> None:
        """Add one to a counter. Of the works that do so at the same time, only one commits."""
        self._read(key)
        self.transaction.add("INCR", key)

    def erase(self, key: str) -> None:
        """A person's or a group's record, whatever this work has done to it."""
        self._records.pop(key, None)
        self.transaction.add("DEL", key)

    def send(self, chat: int, letter: Letter) -> None:
        self.mail.append((chat, letter))

    def mark_handled(self, update_id: int) -> bool:
        """Make this the work that handles an update. False if another already has."""
        is_new = inbox.mark_handled(self.transaction, update_id, self._read(keys.update(update_id)))
        self.savepoint()
        return is_new

    def savepoint(self) -> None:
        """What has been changed so far will outlast a `roll_back`."""
        self._saved_games = [
            (each, TABLES.dump(each.table), deepcopy((each.events, each.moves, each.lines)))
            for each in self.games
        ]
        self._saved_records = {
            key: (codec, codec.dump(record), before)
            for key, (codec, record, before) in self._records.items()
        }
        self._saved_lengths = len(self.mail), len(self.transaction.commands)

    def roll_back(self) -> None:
        """Undo all since the last savepoint. What was read meanwhile still guards the commit."""
        for loaded, table, additions in self._saved_games:
            loaded.table = TABLES.load(table)
            loaded.events, loaded.moves, loaded.lines = deepcopy(additions)
        kept = [loaded for loaded, _, _ in self._saved_games]
        self._tables = {key: entry for key, entry in self._tables.items() if entry.loaded in kept}
        self._records = {
            key: (codec, codec.load(record), before)
            for key, (codec, record, before) in self._saved_records.items()
        }
        letters, commands = self._saved_lengths
        del self.mail[letters:], self.transaction.commands[commands:]

    def commit(self) -> bool:
        return self.seal().commit(self.redis)

    def seal(self) -> Transaction:
        """All that has changed, ready to commit. Call it once."""
        for entry in self._tables.values():
            self._save(entry)
        for key, (codec, record, before) in self._records.items():
            if (after := codec.dump(record)) != before:
                self.transaction.add("SET", key, after)
        outbox.post(self.redis, self.transaction, self.mail)
        return self.transaction

    def _adopt(self, entry: _Entry) -> LoadedGame:
        entry.loaded.mail = self.mail  # one list, so that letters keep the order of their writing
        self._tables[entry.loaded.table.id] = entry
        self.game_ids.add(entry.loaded.table.id)
        return entry.loaded

    def _get(self, *names: str) -> list[bytes | None]:
        if all(name in self._ahead for name in names):
            return [self._ahead[name] for name in names]
        return list(ask(self.redis, "MGET", *names))

    def _read(self, key: str) -> bytes | None:
        (value,) = self._get(key)
        self.transaction.guard(key, value)
        return value

    def _record(self, key: str, codec: Codec[T], default: T) -> T:
        if key not in self._records:
            stored = self._read(key)
            try:
                record = default if stored is None else codec.load(stored)
            except StoredDataError:
                return default  # which is not saved, so the stored one is left as it is
            self._records[key] = (codec, record, codec.dump(record))
        found: T = self._records[key][1]
        return found

    def _save(self, entry: _Entry) -> None:
        loaded, add = entry.loaded, self.transaction.add
        table = loaded.table
        bookmarks.add(loaded, loaded.events)
        stored = TABLES.dump(table)
        if stored == entry.stored and not (loaded.events or loaded.lines):
            return
        add("SET", keys.game(table.id), stored)
        add("INCR", keys.revision(table.id))
        for taken in books.hashes(table.settings) - entry.hashes:
            books.save(self.transaction, taken)
        events = list(map(EVENTS.dump, loaded.events))
        self.transaction.add_many(("RPUSH", keys.journal(table.id)), events)
        lines.save(self.redis, self.transaction, table.id, loaded.lines)
        index(self.transaction, loaded)
        add("HDEL", keys.CLAIMS, table.id)
        if table.chat != entry.chat:
            add("SET", keys.latest_game(table.chat), table.id)
        for user in table.people - entry.people:
            add("SADD", keys.games_of(user), table.id)
        for user in entry.people - table.people:
            add("SREM", keys.games_of(user), table.id)
        archive.save(self.transaction, loaded, entry.people - table.people)


def load_table(redis: Redis, stored: bytes) -> Table:
    table = TABLES.load(stored)
    books.load(redis, table.settings)
    return table


def index(transaction: Transaction, loaded: LoadedGame) -> None:
    """List a game among the open ones, the chronicles to write and the deadlines, as it stands."""
    table, add = loaded.table, transaction.add
    add("SREM" if table.stage == "over" else "SADD", keys.OPEN_GAMES, table.id)
    if table.stage == "over" and table.chronicle_for:
        add("ZADD", keys.CHRONICLES, "NX", 0, table.id)
    if (wake := loaded.wake()) is None:
        add("ZREM", keys.DEADLINES, table.id)
    else:
        add("ZADD", keys.DEADLINES, repr(wake), table.id)


def transact(
    redis: Redis, now: float, action: Callable[[UnitOfWork], T], update: int | None = None
) -> T | None:
    """Run `action` until its commit meets no rival. For an update, do so once and for all."""
    while True:
        work = UnitOfWork(redis, now)
        if update is not None and not work.mark_handled(update):
            return None
        result = action(work)
        if work.commit():
            return result


def journal(redis: Redis, game_id: str) -> list[Event]:
    return [EVENTS.load(event) for event in ask(redis, "LRANGE", keys.journal(game_id), 0, -1)]


def history(redis: Redis, game_id: str) -> tuple[Table | None, list[Event], list[Move]]:
    """A game, its journal and its moves, as of one instant."""
    with redis.pipeline(transaction=True) as pipeline:
        pipeline.get(keys.game(game_id))
        pipeline.lrange(keys.journal(game_id), 0, -1)
        pipeline.lrange(keys.record(game_id), 0, -1)
        stored, events, moves = pipeline.execute()
    table = load_table(redis, stored) if stored else None
    return table, list(map(EVENTS.load, events)), list(map(archive.MOVES.load, moves))


def has_a_doubtful_journal(redis: Redis, game_id: str) -> bool:
    """It is empty, or has a line twice. Either may be right, and only a replay can tell."""
    lines = ask(redis, "LRANGE", keys.journal(game_id), 0, -1)
    return not lines or len(set(lines)) < len(lines)


def open_game_ids(redis: Redis) -> list[str]:
    return sorted(game_id.decode() for game_id in ask(redis, "SMEMBERS", keys.OPEN_GAMES))


def count_open_games(redis: Redis) -> int:
    return int(ask(redis, "SCARD", keys.OPEN_GAMES))
