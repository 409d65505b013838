"""Which of the bot's messages show which lines, so that a reply finds its room, and an edit them.

Each reader has a field for each page of lines, with an entry for each message and line. A line
may take several messages, and a message may hold several lines.

A field opens with its last message. An entry is a line's place in the page, then how far its
message is from the one before: three bytes, or seven if the message must be given whole.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script

_PER_PAGE = 256
_WHOLE = 0xFFFF  # in place of a distance: the message follows
_SENT_ANEW = 0  # in place of a message: the line's earlier ones are gone

_WRITE = """
if redis.call('EXISTS', KEYS[2]) == 0 then return end
%s
local left = redis.call('TTL', KEYS[2])
if left > 0 then redis.call('EXPIRE', KEYS[1], left) end
"""
_SET = _WRITE % "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])"
_ADD_ENTRIES = f"""
local stored = redis.call('HGET', KEYS[1], ARGV[1]) or struct.pack('<I4', 0)
local last, entries = struct.unpack('<I4', stored), stored:sub(5)
for at = 2, #ARGV, 2 do
    local place, message = tonumber(ARGV[at]), tonumber(ARGV[at + 1])
    if message >= last and message - last < {_WHOLE} then
        entries = entries .. struct.pack('<BH', place, message - last)
    else
        entries = entries .. struct.pack('<BHI4', place, {_WHOLE}, message)
    end
    last = message
end
redis.call('HSET', KEYS[1], ARGV[1], struct.pack('<I4', last) .. entries)
"""
_APPEND = _WRITE % _ADD_ENTRIES


@dataclass(frozen=True)
class Route:
    game: str
    messages: list[int]
    subject: int | str  # a line's number, or a room for a message that is no line
    replaces: bool = False


def save(pipeline: Redis, chat: int, *routes: Route) -> None:
    def write(script: str, game: str, name: str, *values: str | int) -> None:
        run_script(pipeline, script, [keys.routes(game), keys.game(game)], name, *values)

    added: dict[tuple[str, int], list[int]] = {}
    for route in routes:
        if isinstance(route.subject, str):
            for message in route.messages:
                write(_SET, route.game, f"{chat} #{message}", route.subject)
            continue
        page, place = divmod(route.subject, _PER_PAGE)
        for message in [_SENT_ANEW, *route.messages] if route.replaces else route.messages:
            added.setdefault((route.game, page), []).extend((place, message))
    for (game, page), entries in added.items():
        write(_APPEND, game, f"{chat} {page}", *entries)


def _entries(page: int, stored: bytes | None) -> Iterator[tuple[int, int]]:
    """Each as a message and a line."""
    at, message = 4, 0
    while stored and at < len(stored):
        place, distance = stored[at], int.from_bytes(stored[at + 1 : at + 3], "little")
        at, message = at + 3, message + distance
        if distance == _WHOLE:
            at, message = at + 4, int.from_bytes(stored[at : at + 4], "little")
        yield message, page * _PER_PAGE + place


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
