"""The letters owed to each chat, in order, and the messages that later letters edit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter
from redis import Redis

from core.engine.state import Record
from core.store import keys
from core.store.connection import Transaction, ask, run_script
from core.store.formats import Codec
from core.table.letters import Letter

REPLIES_ROUTED_FOR = 14 * 24 * 3600

_RETIRE = """
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('SREM', KEYS[2], ARGV[1])
return 1
"""
_SETTLE = """
if redis.call('LINDEX', KEYS[1], 0) == ARGV[1] then redis.call('LTRIM', KEYS[1], ARGV[2], -1) end
"""
_MOVE = """
while redis.call('RPOPLPUSH', KEYS[1], KEYS[2]) do end
redis.call('DEL', KEYS[3])
"""


class Slot(Record):
    """A message of the bot's that it will come back to."""

    messages: list[int]
    head: str = ""  # the text that every edit keeps
    fingerprint: str = ""
    at: float = 0
    pinned: bool = False
    has_buttons: bool = False
    letters: list[Letter] = []  # refused by a group that shut the bot out, and still owed


@dataclass
class Receipt:
    """What the delivery of some letters leaves to remember."""

    slots: dict[str, Slot | None] = field(default_factory=dict)
    rooms: dict[int, tuple[str, str]] = field(default_factory=dict)  # message: game and room


LETTERS: Codec[Letter] = Codec("letter", TypeAdapter(Letter))
SLOTS = Codec("slot", TypeAdapter(Slot))


def post(transaction: Transaction, mail: Sequence[tuple[int, Letter]]) -> None:
    for chat, letter in mail:
        transaction.add("RPUSH", keys.outbox(chat), LETTERS.dump(letter))
    if chats := list(dict.fromkeys(chat for chat, _ in mail)):
        transaction.add("SADD", keys.WAITING_CHATS, *chats)
        transaction.add("RPUSH", keys.BELL, ",".join(map(str, chats)))


def waiting_chats(redis: Redis) -> list[int]:
    return [int(chat) for chat in ask(redis, "SMEMBERS", keys.WAITING_CHATS)]


def await_bell(redis: Redis, seconds: float) -> list[int]:
    """The chats that have had new letters, as soon as there are some."""
    first = ask(redis, "BLPOP", keys.BELL, seconds)
    rings = [first[1], *(ask(redis, "LPOP", keys.BELL, 1000) or [])] if first else []
    return [int(chat) for ring in rings for chat in ring.split(b",")]


def peek(redis: Redis, chat: int, most: int = 100) -> list[bytes]:
    letters: list[bytes] = ask(redis, "LRANGE", keys.outbox(chat), 0, most - 1)
    return letters


def retire(redis: Redis, chat: int) -> bool:
    """Note that a chat is owed nothing, unless a letter has just come."""
    return bool(run_script(redis, _RETIRE, [keys.outbox(chat), keys.WAITING_CHATS], chat))


def slots(redis: Redis, chat: int) -> Mapping[str, Slot]:
    stored = ask(redis, "HGETALL", keys.slots(chat))
    return {name.decode(): SLOTS.load(slot) for name, slot in stored.items()}


def settle(redis: Redis, chat: int, letters: Sequence[bytes], receipt: Receipt) -> None:
    """Remove the first letters of a chat, now delivered, unless they have been moved away."""
    with redis.pipeline(transaction=True) as pipeline:
        ask(pipeline, "EVAL", _SETTLE, 1, keys.outbox(chat), letters[0], len(letters))
        for name, slot in receipt.slots.items():
            if slot is None:
                ask(pipeline, "HDEL", keys.slots(chat), name)
            else:
                ask(pipeline, "HSET", keys.slots(chat), name, SLOTS.dump(slot))
        for message, place in receipt.rooms.items():
            key = keys.room_of_message(chat, message)
            ask(pipeline, "SET", key, " ".join(place), "EX", REPLIES_ROUTED_FOR)
        pipeline.execute()


def room_of_message(redis: Redis, chat: int, message: int) -> tuple[str, str] | None:
    stored = ask(redis, "GET", keys.room_of_message(chat, message))
    if stored is None:
        return None
    game, room = stored.decode().split()
    return game, room


def move(redis: Redis, old: int, new: int) -> None:
    """A group has a new id: its letters follow, and its old messages are out of reach."""
    with redis.pipeline(transaction=True) as pipeline:
        ask(pipeline, "EVAL", _MOVE, 3, keys.outbox(old), keys.outbox(new), keys.slots(old))
        ask(pipeline, "SADD", keys.WAITING_CHATS, new)
        ask(pipeline, "RPUSH", keys.BELL, new)
        pipeline.execute()
