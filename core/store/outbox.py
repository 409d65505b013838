"""The letters owed to each chat, in order, and the messages that later letters edit."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter
from redis import Redis

from core.engine.state import Record
from core.store import dead_letters, keys, line_messages
from core.store.connection import Transaction, ask, run_script
from core.store.formats import Codec, StoredDataError
from core.store.line_messages import Route
from core.store.prefetch import Read
from core.store.wakeups import Wakeup, channel
from core.table.outgoing.priority import Priority, priorities_of
from core.table.outgoing.types import Letter

HEARD = "heard"  # the slot that knows which rooms last wrote to a person
MISSED = "missed"  # the slot of a chat that takes no message: since when
STUCK = "stuck"  # the slot of the letters that fail while the chat's others pass
_FIRST_LETTERS = 100
_BAND = 1e10  # a chat's score is its priority times this, plus the real time of its first letter

_READ = """
local letters = redis.call('LRANGE', KEYS[1], 0, ARGV[2] - 1)
if #letters == 0 and redis.call('HEXISTS', KEYS[3], ARGV[3]) == 0 then
    redis.call('ZREM', KEYS[2], ARGV[1])
end
return {
    letters, redis.call('HGETALL', KEYS[3]), redis.call('GET', KEYS[4]),
    redis.call('SMEMBERS', KEYS[5]), redis.call('HEXISTS', KEYS[6], ARGV[1])
}
"""
_MARK_SENT = """
for index = 2, #ARGV do redis.call('LREM', KEYS[1], 1, ARGV[index]) end
if redis.call('EXISTS', KEYS[1]) == 1 then return 1 end
redis.call('ZREM', KEYS[2], ARGV[1])
return 0
"""
_REPLACE = """
for index = 2, #ARGV do redis.call('LINSERT', KEYS[1], 'BEFORE', ARGV[1], ARGV[index]) end
redis.call('LREM', KEYS[1], 1, ARGV[1])
"""
_LEAVE_WAITING = """
if math.min(redis.call('LLEN', KEYS[1]), ARGV[3]) <= tonumber(ARGV[2]) then
    redis.call('ZREM', KEYS[2], ARGV[1])
end
"""
_WAKE = """
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 1000)) do
    redis.call('ZREM', KEYS[1], chat)
    redis.call('ZADD', KEYS[2], 'LT', ARGV[2], chat)
    redis.call('PUBLISH', ARGV[3], chat .. ':' .. ARGV[4])
end
"""
_MOVE = """
while redis.call('RPOPLPUSH', KEYS[1], KEYS[2]) do end
redis.call('DEL', KEYS[3])
redis.call('ZADD', KEYS[4], 'LT', redis.call('ZSCORE', KEYS[4], ARGV[1]) or ARGV[3], ARGV[2])
redis.call('ZREM', KEYS[4], ARGV[1])
redis.call('PUBLISH', ARGV[4], ARGV[2] .. ':0')
"""


class SentMessage(Record):
    """A message of the bot's that it will come back to."""

    messages: list[int] = []
    head: str = ""  # the text that every edit keeps
    fingerprint: str = ""
    at: float = 0
    pinned: bool = False
    has_buttons: bool = False
    rooms: list[tuple[str, str, int]] = []  # a game, a room, and its last message
    letters: list[Letter] = []  # refused, and still owed
    lost: int = 0  # how many letters were given up, which the chat has yet to be told


@dataclass
class Receipt:
    """What the delivery of some letters leaves to remember."""

    slots: dict[str, SentMessage | None] = field(default_factory=dict)
    routes: list[Route] = field(default_factory=list)


@dataclass
class Owed:
    """A chat's letters, as stored and as read, with what it takes to send them."""

    stored: list[bytes]
    letters: list[Letter]
    slots: Mapping[str, SentMessage]
    ahead: Read  # its person's record, and their games
    is_stalled: bool


LETTERS: Codec[Letter] = Codec("letter", TypeAdapter(Letter))
SLOTS = Codec("slot", TypeAdapter(SentMessage))


def post(redis: Redis, transaction: Transaction, mail: Sequence[tuple[int, Letter]]) -> None:
    letters: dict[int, list[Letter]] = {}
    dumped: dict[int, bytes] = {}  # one letter may go to many
    for chat, letter in mail:
        if id(letter) not in dumped:
            dumped[id(letter)] = LETTERS.dump(letter)
        letters.setdefault(chat, []).append(letter)
    for chat, own in letters.items():
        transaction.add_many(("RPUSH", keys.outbox(chat)), [dumped[id(each)] for each in own])
    ranks = {chat: min(priorities_of(own, chat < 0)) for chat, own in letters.items()}
    if ranks:
        now = time.time()
        scores = [part for chat, rank in ranks.items() for part in (rank * _BAND + now, chat)]
        transaction.add_many(("ZADD", keys.OWED, "LT"), scores)
        message = " ".join(f"{chat}:{rank:d}" for chat, rank in ranks.items())
        transaction.add("PUBLISH", channel(redis, keys.OWED), message)


def wakeup(redis: Redis) -> Wakeup:
    return Wakeup(redis, keys.OWED)


def announced(wakeups: Sequence[bytes]) -> Iterator[tuple[int, Priority]]:
    """The chats for which these wake-up messages announce letters."""
    for entry in b" ".join(wakeups).split():
        chat, priority = entry.split(b":")
        yield int(chat), Priority(int(priority))


def owed(redis: Redis) -> list[tuple[int, Priority]]:
    """The most urgent first. A chat may since have been sent its most urgent letter."""
    chats: Any = redis.zrange(keys.OWED, 0, -1, withscores=True)
    return [(int(chat), Priority(int(float(score) // _BAND))) for chat, score in chats]


def waiting_chats(redis: Redis) -> list[int]:
    return [chat for chat, _ in owed(redis)]


def longest_wait(redis: Redis) -> float:
    """The real seconds for which a chat has been owed letters without a break."""
    now = oldest = time.time()
    for priority in Priority:
        band = (priority * _BAND, (priority + 1) * _BAND - 1)
        first: Any = redis.zrangebyscore(keys.OWED, *band, start=0, num=1, withscores=True)
        for _, score in first:
            oldest = min(oldest, float(score) % _BAND)
    return now - oldest


def read(redis: Redis, chat: int, is_whole: bool = True) -> Owed:
    """All of a chat's letters, or the first. With none, it is no longer owed any."""
    key, most = keys.outbox(chat), 0 if is_whole else _FIRST_LETTERS
    names = [key, keys.OWED, keys.slots(chat), keys.person(chat), keys.games_of(chat), keys.STALLED]
    stored, known, person, games, is_stalled = run_script(redis, _READ, names, chat, most, STUCK)
    letters = []
    for letter in stored:
        try:
            letters.append(LETTERS.load(letter))
        except StoredDataError as error:
            dead_letters.set_aside(redis, key, letter, error)
            ask(redis, "LREM", key, 1, letter)
    if len(letters) < len(stored):
        return read(redis, chat, is_whole)
    found = _loaded(dict(zip(known[::2], known[1::2], strict=True)))
    ahead = {keys.person(chat): person, keys.games_of(chat): games}
    return Owed(stored, letters, found, ahead, bool(is_stalled))


def slots(redis: Redis, chat: int) -> Mapping[str, SentMessage]:
    return _loaded(ask(redis, "HGETALL", keys.slots(chat)))


def _loaded(stored: Mapping[bytes, bytes]) -> Mapping[str, SentMessage]:
    found = {}
    for name, slot in stored.items():
        with suppress(StoredDataError):  # its message is then posted anew
            found[name.decode()] = SLOTS.load(slot)
    return found


def _write_receipt(redis: Redis, chat: int, receipt: Receipt) -> None:
    for name, slot in receipt.slots.items():
        if slot is None:
            ask(redis, "HDEL", keys.slots(chat), name)
        else:
            ask(redis, "HSET", keys.slots(chat), name, SLOTS.dump(slot))
    line_messages.save(redis, chat, *receipt.routes)


def plan_retry(redis: Redis, chat: int, moment: float) -> None:
    ask(redis, "ZADD", keys.RETRIES, repr(moment), chat)


def wake_retries(redis: Redis, now: float) -> None:
    """The chats whose time has come are owed their letters again."""
    score, owed_channel = Priority.ORDINARY * _BAND + time.time(), channel(redis, keys.OWED)
    names = [keys.RETRIES, keys.OWED]
    run_script(redis, _WAKE, names, repr(now), score, owed_channel, Priority.ORDINARY.value)


def leave_waiting(redis: Redis, chat: int, seen: int, receipt: Receipt) -> None:
    """A chat's letters stay until its retry, unless more have come than the `seen` just read."""
    with redis.pipeline(transaction=True) as pipeline:
        run_script(
            pipeline, _LEAVE_WAITING, [keys.outbox(chat), keys.OWED], chat, seen, _FIRST_LETTERS
        )
        _write_receipt(pipeline, chat, receipt)
        pipeline.execute()


def abandon(redis: Redis, chat: int) -> None:
    """Give up all of a chat's letters, and keep their number."""
    known = slots(redis, chat).values()
    waiting = ask(redis, "LLEN", keys.outbox(chat))
    lost = waiting + sum(slot.lost + len(slot.letters) for slot in known)
    with redis.pipeline(transaction=True) as pipeline:
        ask(pipeline, "LTRIM", keys.outbox(chat), waiting, -1)
        _write_receipt(pipeline, chat, Receipt({MISSED: SentMessage(lost=lost), STUCK: None}))
        pipeline.execute()


def put_missed_first(redis: Redis, chat: int, known: Mapping[str, SentMessage]) -> bool:
    """Format 1 took a shut chat's letters out of its outbox. False if there are none such."""
    if (missed := known.get(MISSED)) is None or not missed.letters:
        return False
    with redis.pipeline(transaction=True) as pipeline:
        ask(pipeline, "LPUSH", keys.outbox(chat), *map(LETTERS.dump, reversed(missed.letters)))
        _write_receipt(pipeline, chat, Receipt({MISSED: missed.model_copy(update={"letters": []})}))
        pipeline.execute()
    return True


def replace(redis: Redis, chat: int, stored: bytes, letters: Sequence[Letter]) -> None:
    run_script(redis, _REPLACE, [keys.outbox(chat)], stored, *map(LETTERS.dump, letters))


def mark_sent(redis: Redis, chat: int, letters: Sequence[bytes], receipt: Receipt) -> bool:
    """Remove these letters, unless they have been moved away. True if more wait."""
    with redis.pipeline(transaction=True) as pipeline:
        run_script(pipeline, _MARK_SENT, [keys.outbox(chat), keys.OWED], chat, *letters)
        _write_receipt(pipeline, chat, receipt)
        return bool(pipeline.execute()[0])


def move(redis: Redis, old: int, new: int) -> None:
    """A group has a new id: its letters follow, and its old messages are out of reach."""
    names = [keys.outbox(old), keys.outbox(new), keys.slots(old), keys.OWED]
    run_script(redis, _MOVE, names, old, new, time.time(), channel(redis, keys.OWED))
