"""Format 1 kept a game's talk in its journal. It moves to the store for talk at the next commit."""

from redis import Redis

from core.engine.events import Event
from core.store import keys
from core.store.connection import Transaction, ask
from core.store.formats import Codec
from core.table.lines import Content, Line, Version
from core.table.loaded_game import LoadedGame

_SAID = b'"data":{"kind":"said"'


def move(redis: Redis, transaction: Transaction, loaded: LoadedGame, codec: Codec[Event]) -> None:
    table, key = loaded.table, keys.journal(loaded.table.id)
    journal = ask(redis, "LRANGE", key, 0, -1)
    for event in (codec.load(stored) for stored in journal if _SAID in stored):
        author, readers = str(event.fact["who"]), list(event.to)
        loaded.lines[table.lines] = Line(
            number=table.lines,
            phase=event.phase,
            room=str(event.fact["room"]),
            author=author,
            versions=[Version(at=event.at, content=Content(text=str(event.fact["text"])))],
            readers=readers if author else [],
            eavesdroppers=[] if author else readers,
        )
        table.lines += 1
    if loaded.lines:
        transaction.add("DEL", key)
        transaction.add_many(("RPUSH", key), [each for each in journal if _SAID not in each])
    table.talk_is_in_journal = False
