"""Which of the bot's messages show which lines, so that a reply finds its room, and an edit them.

Each reader has a field for each page of lines, with five bytes for each message and line. A line
may take several messages, and a message may hold several lines.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script

_PER_PAGE = 256
_ENTRY = struct.Struct("<IB")  # a message, and a line's place in its page
_SENT_ANEW = 0  # in place of a message: the line's earlier ones are gone

_APPEND = """
if redis.call('EXISTS', KEYS[2]) == 0 then return end
redis.call('HSET', KEYS[1], ARGV[1], (redis.call('HGET', KEYS[1], ARGV[1]) or '') .. ARGV[2])
local left = redis.call('TTL', KEYS[2])
if left > 0 then redis.call('EXPIRE', KEYS[1], left) end
"""


@dataclass(frozen=True)
class Route:
    game: str
    messages: list[int]
    subject: int | str  # a line's number, or a room for a message that is no line
    replaces: bool = False


def save(pipeline: Redis, chat: int, *routes: Route) -> None:
    added: dict[tuple[str, str], bytes] = {}
    for route in routes:
        if isinstance(route.subject, str):
            room = route.subject.encode()
            added |= {(route.game, f"{chat} #{message}"): room for message in route.messages}
            continue
        page, place = divmod(route.subject, _PER_PAGE)
        messages = [_SENT_ANEW, *route.messages] if route.replaces else route.messages
        where = route.game, f"{chat} {page}"
        added[where] = added.get(where, b"") + b"".join(_ENTRY.pack(m, place) for m in messages)
    for (game, name), value in added.items():
        run_script(pipeline, _APPEND, [keys.routes(game), keys.game(game)], name, value)


def _entries(page: int, stored: bytes | None) -> Iterator[tuple[int, int]]:
    return ((each, page * _PER_PAGE + place) for each, place in _ENTRY.iter_unpack(stored or b""))


def messages_of(redis: Redis, game_id: str, chat: int, line: int) -> list[int]:
    page = line // _PER_PAGE
    stored = ask(redis, "HGET", keys.routes(game_id), f"{chat} {page}")
    found: list[int] = []
    for message, number in _entries(page, stored):
        if number == line:
            found = [] if message == _SENT_ANEW else [*found, message]
    return found


def lines_in(redis: Redis, game_id: str, lines: int, chat: int, message: int) -> list[int]:
    """`lines`: how many the game has."""
    fields = [f"{chat} {page}" for page in range(lines // _PER_PAGE + 1)]
    held: dict[int, None] = {}
    for page, stored in enumerate(ask(redis, "HMGET", keys.routes(game_id), *fields)):
        for each, line in _entries(page, stored):
            if each == message:
                held[line] = None
            elif each == _SENT_ANEW:
                held.pop(line, None)
    return list(held)


def room_of(redis: Redis, game_id: str, chat: int, message: int) -> str | None:
    """For a message that is no line."""
    if room := ask(redis, "HGET", keys.routes(game_id), f"{chat} #{message}"):
        return str(room.decode())
    game, _, room = (ask(redis, "GET", keys.room_of_message(chat, message)) or b"").partition(b" ")
    return room.decode() if game.decode() == game_id else None
